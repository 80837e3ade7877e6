"""A board of letter tiles as inline SVG. It needs no stylesheet: it takes the surrounding text's colour."""

from collections.abc import Sequence

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

CELL = 40
CAPTION_HEIGHT = 20
MAX_NUMBERED = 99
PATH_COLOR = "#f7ab31"
PATH_INK = "#1b1b2f"


def draw_board(
    grid: Sequence[Sequence[str]], path: Sequence[Sequence[int]], *, label: str, caption: str = ""
) -> SafeString:
    on_path = {tuple(cell) for cell in path}
    cells = [
        (column * CELL, row * CELL, letter, (row, column) in on_path)
        for row, letters in enumerate(grid)
        for column, letter in enumerate(letters)
    ]
    tiles = (
        (x + 3, y + 3, *((PATH_COLOR, 1) if lit else ("currentColor", "0.08"))) for x, y, _, lit in cells
    )
    letters = ((x + 20, y + 20, PATH_INK if lit else "currentColor", letter) for x, y, letter, lit in cells)
    rings = ((column * CELL + 20, row * CELL + 20) for row, column in path[:1])
    steps = (
        (column * CELL + 9, row * CELL + 11, step)
        for step, (row, column) in enumerate(path if len(path) <= MAX_NUMBERED else (), start=1)
    )
    width, height = len(grid[0]) * CELL, len(grid) * CELL
    return format_html(
        '<svg class="drawing" viewBox="0 0 {width} {height}" role="img" aria-label="{label}">{tiles}'
        '<polyline points="{points}" fill="none" stroke="{color}" stroke-width="10" stroke-linejoin="round"/>'
        '<g fill="none" stroke="{ink}">{rings}</g><g font-size="17" font-weight="800" text-anchor="middle">'
        '{letters}<g font-size="6" fill="{ink}">{steps}</g>'
        '<text x="{middle}" y="{baseline}" font-size="9" fill="currentColor">{caption}</text></g></svg>',
        width=width,
        height=height + CAPTION_HEIGHT * bool(caption),
        label=label,
        tiles=format_html_join(
            "", '<rect x="{}" y="{}" width="34" height="34" rx="8" fill="{}" fill-opacity="{}"/>', tiles
        ),
        points=" ".join(f"{column * CELL + 20},{row * CELL + 20}" for row, column in path),
        color=PATH_COLOR,
        rings=format_html_join("", '<circle cx="{}" cy="{}" r="12"/>', rings),
        ink=PATH_INK,
        steps=format_html_join("", '<text x="{}" y="{}">{}</text>', steps),
        letters=format_html_join("", '<text x="{}" y="{}" dy="0.36em" fill="{}">{}</text>', letters),
        middle=width // 2,
        baseline=height + 13,
        caption=caption,
    )
