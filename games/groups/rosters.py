"""A roster as teachers paste it: a column, rows from a register, or names with commas between."""

import re
from dataclasses import dataclass

from games.wordlists.reader.outline import strip_markers

HEADING = re.compile(
    r"((first|last|full|given|family|pupil|student|member)\W*)?names?|surname|forename|pupils?|students?|members?",
    re.IGNORECASE,
)
# What a register has beside a name: a number, a date or an email address.
NOT_A_NAME = re.compile(r"[\d\s./-]+|\S+@\S+")


@dataclass(frozen=True)
class Roster:
    names: list[str]
    left_out: list[str]


def read_roster(text: str) -> Roster:
    """A line is one person, even `Smith, Ann`. Only a single line is split at its commas."""
    lines = [line.strip() for line in text.lstrip("\ufeff").splitlines() if line.strip()]
    if len(lines) == 1:
        lines = [name.strip() for name in re.split(r"[,;，、،]", lines[0]) if name.strip()]
    rows = [[cell.strip(' "') for cell in re.split(r"[\t;]", line)] for line in strip_markers(lines)]
    left_out = []
    if len(rows) > 1 and any(HEADING.fullmatch(cell.strip(" :")) for cell in re.split(r"[\t;,]", lines[0])):
        left_out.append(" ".join(rows.pop(0)))
    names = []
    for cells in rows:
        # Pupils may go by numbers alone.
        others = [cell for cell in cells if NOT_A_NAME.fullmatch(cell)] if len(cells) > 1 else []
        kept = [cell for cell in cells if cell and cell not in others]
        left_out += others
        if kept:
            names.append(" ".join(kept))
    return Roster(names, left_out)
