import sys

import pytest

from solvers import modes
from tests.support.crossword import rules, site


@pytest.fixture
def crossword(monkeypatch, settings, tmp_path):
    """Adds a fourth game in the way that docs/architecture.md describes."""
    monkeypatch.setitem(sys.modules, "solvers.modes.crossword", rules)
    monkeypatch.setitem(sys.modules, "games.modes.crossword.mode", site)
    monkeypatch.setattr(modes, "MODE_NAMES", [*modes.MODE_NAMES, "crossword"])
    for path in "js/modes/crossword/widget.js", site.SITE_MODE.icon:
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).touch()
    settings.STATICFILES_DIRS = [*settings.STATICFILES_DIRS, tmp_path]
    modes.all_modes.cache_clear()
    yield
    modes.all_modes.cache_clear()
