import random

from solvers.errors import InputError
from solvers.modes.base import Award, Duplicate, Goal, Options, Refusal, Rules
from solvers.modes.word_lists import WordListOptions


class CrosswordOptions(WordListOptions, Options):
    pass


class CrosswordRules(Rules):
    exclusive = False

    def __init__(self, entries, seconds):
        self.entries, self.seconds = entries, seconds

    def cells(self, row):
        return [[row, column] for column in range(len(self.entries[row]["answer"]))]

    def shown(self):
        return {
            "rows": [{"clue": it["clue"], "cells": self.cells(row)} for row, it in enumerate(self.entries)]
        }

    def secrets(self):
        return [form for entry in self.entries for form in (entry["answer"], list(entry["answer"]))]

    def judge(self, move, held):
        row, answer = move.get("row"), move.get("answer")
        if type(row) is not int or not 0 <= row < len(self.entries) or not isinstance(answer, str):
            return Refusal("malformed", "A move is a row and its answer.")
        if answer.upper() != self.entries[row]["answer"]:
            return Refusal("wrong", "That is not the answer.")
        detail = {"answer": answer.upper(), "cells": self.cells(row)}
        return Duplicate(str(row)) if str(row) in held else Award(str(row), len(answer), detail)

    def is_complete(self, held):
        return len(held) == len(self.entries)

    def cancelled(self, sides):
        return set()

    def goals(self):
        return [
            Goal(str(row), f"{row + 1} across", {"row": row, "answer": entry["answer"]})
            for row, entry in enumerate(self.entries)
        ]

    def answers(self):
        return [{"key": goal.key, **goal.move} for goal in self.goals()]


class CrosswordMode:
    name = "crossword"
    title = "Crossword"
    tagline = "Answer the clues."
    options = CrosswordOptions

    def generate(self, options, material, seed):
        chosen = random.Random(seed).sample(material.entries, min(options.sample or 4, len(material.entries)))
        entries = [{"answer": it.text.upper(), "clue": it.clue or f"{len(it.text)} letters"} for it in chosen]
        return {"version": 1, "entries": entries}

    def rules(self, puzzle, options):
        if puzzle.get("version") != 1 or "entries" not in puzzle:
            raise InputError("This is not a crossword.")
        return CrosswordRules(puzzle["entries"], options.seconds)


def print_clues(puzzle, style, kind):
    return "\n".join(entry["answer" if style.key else "clue"] for entry in puzzle["entries"]).encode()


MODE = CrosswordMode()
