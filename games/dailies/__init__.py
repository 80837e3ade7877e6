"""One puzzle a day for each game, played alone and once."""
