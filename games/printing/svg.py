"""Drawing pages as one SVG, each under the last. Its text is set in the fonts of whoever opens it."""

from collections.abc import Sequence
from html import escape

from games.printing import wording
from games.printing.layout import lay_out
from games.printing.page import Box, Page, Style, Text
from games.printing.typesetter import Typesetter
from solvers.letters import is_rtl
from solvers.wordsearch import WordSearch

_FONTS = "FiraGO, 'Fira Sans', Helvetica, Arial, 'Noto Sans', sans-serif"
_ANCHORS = {"left": "start", "center": "middle", "right": "end"}


def to_svg(puzzles: Sequence[WordSearch], style: Style) -> str:
    return draw_pages(lay_out(puzzles, style, Typesetter(puzzles, style)), wording.title_of(style))


def draw_pages(pages: Sequence[Page], title: str) -> str:
    width, height = pages[0].width, pages[0].height
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}pt" height="{len(pages) * height:g}pt" '
        f'viewBox="0 0 {width:g} {len(pages) * height:g}" font-family="{_FONTS}" role="img">',
        f"<title>{escape(title)}</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
    ]
    for index, page in enumerate(pages):
        lines.append(f'<g transform="translate(0 {index * height:g})">')
        lines += (_text(mark) if isinstance(mark, Text) else _box(mark) for mark in page.marks)
        lines.append("</g>")
    return "\n".join([*lines, "</svg>\n"])


def _text(mark: Text) -> str:
    # An isolate sets the line's direction without swapping the meaning of the anchor, as `direction` would.
    text = f"\u2067{mark.text}\u2069" if len(mark.text) > 1 and is_rtl(mark.text) else mark.text
    weight = ' font-weight="bold"' if mark.bold else ""
    return (
        f'<text x="{mark.x:.2f}" y="{mark.baseline:.2f}" font-size="{mark.size:.2f}" '
        f'text-anchor="{_ANCHORS[mark.align]}" fill="{_colour(mark.grey)}"{weight}>{escape(text)}</text>'
    )


def _box(box: Box) -> str:
    turn = f' transform="rotate({box.angle:.1f} {box.x:.2f} {box.y:.2f})"' if box.angle else ""
    return (
        f'<rect x="{box.x - box.width / 2:.2f}" y="{box.y - box.height / 2:.2f}" width="{box.width:.2f}" '
        f'height="{box.height:.2f}" rx="{box.radius:.2f}" fill="{_colour(box.fill)}" '
        f'stroke="{_colour(box.stroke)}" stroke-width="{box.thickness:.2f}"{turn}/>'
    )


def _colour(grey: int | None) -> str:
    return "none" if grey is None else "#" + f"{grey:02x}" * 3
