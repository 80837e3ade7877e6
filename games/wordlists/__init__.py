"""Word lists: the reader, its form fields and the stored lists. The names here need no Django."""

from games.wordlists.reader.pipeline import read_words
from games.wordlists.reader.structures import ALL_COLUMNS, MAX_BYTES, Column, NoWordsError, Reading
