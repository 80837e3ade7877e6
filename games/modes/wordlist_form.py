"""The path at which a release documented these fields."""

from games.wordlists.forms import WordListFields as WordListFields
