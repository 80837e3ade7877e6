"""What is stored. A room has seats and plays rounds; a round plays a puzzle; seats make moves."""

from games.discovery import collect
from games.models.players import Player
from games.models.puzzles import Puzzle
from games.models.rooms import Event, Presence, Room, Seat, SeatToken
from games.models.rounds import Claim, Move, Round, Standing
from games.models.wordlists import WordList

collect(__name__, "")

__all__ = [
    "Claim",
    "Event",
    "Move",
    "Player",
    "Presence",
    "Puzzle",
    "Room",
    "Round",
    "Seat",
    "SeatToken",
    "Standing",
    "WordList",
]
