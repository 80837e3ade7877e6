"""Worksheets as PDF, SVG and plain text. Nothing here needs Django, so it all runs in worker processes."""

from collections.abc import Sequence

from games.printing.page import PAPERS, Style
from games.printing.plain import to_text
from solvers.wordsearch import WordSearch

__all__ = ["CONTENT_TYPES", "PAPERS", "Style", "render"]

CONTENT_TYPES = {"pdf": "application/pdf", "svg": "image/svg+xml", "txt": "text/plain; charset=utf-8"}


def render(puzzles: Sequence[WordSearch], style: Style, kind: str) -> bytes:
    """A sheet for each puzzle, then any keys, as one of `CONTENT_TYPES`. Raises InputError if fonts lack."""
    # The font libraries take a third of a second to load, which only those who print should pay.
    if kind == "pdf":
        from games.printing.pdf import to_pdf

        return to_pdf(puzzles, style)
    if kind == "svg":
        from games.printing.svg import to_svg

        return to_svg(puzzles, style).encode()
    return to_text(puzzles, style).encode()
