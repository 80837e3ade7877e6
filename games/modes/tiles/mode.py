"""The site's half of the tile race."""

from django.utils.safestring import SafeString

from games.modes.base import Description, SiteMode
from games.modes.tiles.forms import TilesForm
from solvers.modes.base import Json
from solvers.modes.tiles import TilesOptions
from solvers.tiling.classics import CLASSICS
from solvers.tiling.drawing import puzzle_svg, tilings_svg
from solvers.tiling.shapes import extent
from solvers.tiling.stored import from_stored

LIMITS = {
    (True, True): "",
    (True, False): "; no flipping",
    (False, True): "; no turning",
    (False, False): "; no turning or flipping",
}


class TilesSiteMode(SiteMode[TilesOptions]):
    form = TilesForm
    goal_noun = "piece"
    goal_verb = "placed"

    def material(self, options: TilesOptions) -> None:
        return None

    def describe(self, options: TilesOptions, puzzle: Json) -> Description:
        tiles = from_stored(puzzle).puzzle
        height, width = extent(tiles.board)
        marks = ", marks to match" if len({colour for _, colour in tiles.board}) > 1 else ""
        summary = (
            f"{len(tiles.pieces)} pieces for {height}×{width}{marks}{LIMITS[tiles.rotate, tiles.reflect]}"
        )
        return Description(options.title or _title(options), summary)

    def drawing(self, puzzle: Json, *, answers: bool) -> SafeString:
        solved = from_stored(puzzle)
        # Both escape the only text that they hold, the cells' characters.
        return SafeString(
            tilings_svg(solved.puzzle, [solved.tiling]) if answers else puzzle_svg(solved.puzzle)
        )

    def practice(self, options: TilesOptions, puzzle: Json, keys: list[str]) -> None:
        return None


def _title(options: TilesOptions) -> str:
    if options.puzzle is not None:
        return "Tile race"
    return CLASSICS[options.classic].title if options.classic else f"{options.level.capitalize()} tiles"


SITE_MODE = TilesSiteMode()
