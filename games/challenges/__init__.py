"""Homework and "beat my score": a game that people play alone, at their own time, until it closes."""
