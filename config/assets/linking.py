"""Joins a script or stylesheet to all that it imports, so that a browser asks for one file and not thirty.

It stands in for a bundler, which would need Node.js and a build step. It reads statements that start a line,
as Biome lays them out. A file that needs more than that is left as it is, for the browser to resolve.
"""

import contextlib
import graphlib
import posixpath
import re
from collections.abc import Mapping

COMMENT = re.compile(r"^ */\*(?s:.*?)\*/\n?|^ *//.*\n", re.MULTILINE)
SHEET_IMPORT = re.compile(r'^@import "(\.[^"]+)";', re.MULTILINE)
IMPORT = re.compile(r'^(import|export) \{([\w\s,$]*)\} from "(\.[^"]+)";', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:async )?(?:function\*?|class|const) ([\w$]+))", re.MULTILINE)
# Any other import or export, an import() by a relative address, or a top-level await.
NEEDS_A_MODULE = re.compile(r"""^(import|export)\b|\bimport\(["'`]\.|^(\S.*)?\bawait\b""", re.MULTILINE)


class _CannotLink(Exception):
    pass


def link(path: str, files: Mapping[str, bytes]) -> bytes:
    """What to serve for `files[path]`. Paths are from the static folder."""
    with contextlib.suppress(_CannotLink, graphlib.CycleError):
        if path.endswith(".js"):
            return _link_script(path, files).encode()
        if path.endswith(".css"):
            return _link_sheet(path, files).encode()
    return files[path]


def _link_sheet(path: str, files: Mapping[str, bytes]) -> str:
    def imported(statement: re.Match[str]) -> str:
        sheet = _link_sheet(_resolve(statement[1], path), files)
        if "url(" in sheet or "@import" in sheet:  # These would not mean the same in another file.
            raise _CannotLink
        return sheet

    return SHEET_IMPORT.sub(imported, _read(path, files))


def _link_script(entry: str, files: Mapping[str, bytes]) -> str:
    """Each module becomes a function that runs once on a page, however many of the page's scripts hold it."""
    modules: dict[str, _Module] = {}
    waiting = [entry]
    while waiting:
        if (path := waiting.pop()) not in modules:
            modules[path] = _Module(path, _read(path, files))
            waiting += modules[path].imports
    graphlib.TopologicalSorter({path: module.imports for path, module in modules.items()}).prepare()
    root = posixpath.relpath(".", posixpath.dirname(entry) or ".")
    return "\n".join(
        [
            f'const $root = new URL("{root}/", import.meta.url), $ran = (globalThis.linkedModules ??= {{}});',
            "const $import = (path) => ($ran[path] ??= $modules[path]());",
            "const $modules = {",
            *(f'"{path}"() {{\n{module.body}}},' for path, module in modules.items()),
            "};",
            f'export const {{ {", ".join(modules[entry].exports)} }} = $import("{entry}");\n',
        ]
    )


class _Module:
    def __init__(self, path: str, source: str) -> None:
        self.imports: list[str] = []
        self.exports: list[str] = EXPORT.findall(source)
        head = ""
        for keyword, names, address in IMPORT.findall(source):
            self.imports.append(_resolve(address, path))
            head += f'const {{{names.replace(" as ", ": ")}}} = $import("{self.imports[-1]}");\n'
            if keyword == "export":
                self.exports += [name.split()[-1] for name in names.split(",") if name.strip()]
        rest = EXPORT.sub("", IMPORT.sub("", source)).replace("import.meta.url", f'($root + "{path}")')
        if NEEDS_A_MODULE.search(rest):
            raise _CannotLink
        self.body = f"{head}{rest.strip()}\nreturn {{ {', '.join(self.exports)} }};\n"


def _read(path: str, files: Mapping[str, bytes]) -> str:
    if path not in files:
        raise _CannotLink
    return COMMENT.sub("", files[path].decode().replace("\r\n", "\n"))


def _resolve(address: str, importer: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), address))
