from django.utils.html import format_html

from games import workers
from games.modes.base import Description, OptionsForm, SiteMode, Wording
from games.wordlists.forms import WordListFields
from games.wordlists.material import material_for
from tests.support.crossword.rules import print_clues


class CrosswordForm(WordListFields, OptionsForm):
    def options(self):
        return self.word_options()


class CrosswordWording(Wording):
    goal = "Entry"
    goals = "Entries"
    goals_found = "Entries solved"
    found = "Solved"
    found_by = "Solved by"


class CrosswordSiteMode(SiteMode):
    form = CrosswordForm
    icon = "img/modes/crossword.svg"
    wording = CrosswordWording()
    worksheet = staticmethod(print_clues)

    def material(self, options):
        return material_for(options, lane=workers.puzzles)

    def describe(self, options, puzzle):
        return Description(options.title or "Crossword", f"{len(puzzle['entries'])} clues")

    def drawing(self, puzzle, *, answers):
        text = ", ".join(entry["answer" if answers else "clue"] for entry in puzzle["entries"])
        return format_html('<svg class="drawing"><text>{}</text></svg>', text)


SITE_MODE = CrosswordSiteMode()
