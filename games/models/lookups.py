"""`iexact` and `icontains` on folded text, with the same answers on both databases.

Django's own ignore the case of A to Z alone on SQLite, and on PostgreSQL follow the database's locale. These
take their place, so every search has them, the admin's too. They compare with a value, not a column.
"""

import functools
from typing import Any

from django.db.models import CharField, Lookup, TextField

from solvers.folding import fold, fold_case

CASED_CHARACTERS_END = 0x20000


@functools.cache
def _foldings() -> dict[str, str]:
    characters = map(chr, range(CASED_CHARACTERS_END))
    return {char: folded for char in characters if (folded := fold_case(char)) != char}


class _Folded(Lookup):
    prepare_rhs = False
    templates: dict[str, str]

    def as_sqlite(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        """The back end provides `fold`. It calls Python, which ASCII text can do without."""
        text, params = self.process_lhs(compiler, connection)
        is_ascii = f"length({text}) = length(CAST({text} AS BLOB))"
        folded = f"CASE WHEN {is_ascii} THEN lower({text}) WHEN {text} NOTNULL THEN fold({text}) END"
        return self.templates["sqlite"].format(folded), [*params] * 5 + [fold(str(self.rhs))]

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        """It has no case folding before version 18, so it is told how to fold the letters that matter."""
        text, given = self.process_lhs(compiler, connection)
        sought = fold(str(self.rhs))
        letters = set(sought)
        foldings = {old: new for old, new in _foldings().items() if not new or letters.intersection(new)}
        simple = {old: new for old, new in foldings.items() if len(new) == 1}
        folded = f"translate(normalize({text}, NFKC), %s, %s)"
        params = [*given, "".join(simple), "".join(simple.values())]
        for old in sorted(foldings.keys() - simple.keys()):
            folded = f"replace({folded}, %s, %s)"
            params += [old, foldings[old]]
        return self.templates["postgresql"].format(folded), [*params, sought]


class FoldedExact(_Folded):
    lookup_name = "iexact"
    templates = {"sqlite": "{} = %s", "postgresql": "{} = %s"}


class FoldedContains(_Folded):
    lookup_name = "icontains"
    templates = {"sqlite": "instr({}, %s) > 0", "postgresql": "strpos({}, %s) > 0"}


def register() -> None:
    for field in CharField, TextField:
        field.register_lookup(FoldedExact)
        field.register_lookup(FoldedContains)
