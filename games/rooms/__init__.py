"""The core: rooms, seats, rounds and moves. It imports no feature."""
