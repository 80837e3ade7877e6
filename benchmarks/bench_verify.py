"""The verifier on everyday questions, beside plain backtracking with a letter count; and on hard ones."""

import json
import random
from collections import Counter
from functools import partial

from benchmarks.report import CORPUS, cpu_seconds, row
from solvers.boggle import find_words
from solvers.lexicon import english, everyday_english
from solvers.verify import trace_word

STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def backtracking(board, word, diagonals):
    supply = Counter(letter for cells in board for letter in cells)
    if any(supply[letter] < count for letter, count in Counter(word).items()):
        return False
    height, width, steps = len(board), len(board[0]), STRAIGHT + DIAGONAL if diagonals else STRAIGHT

    def visit(row, column, index):
        if not (0 <= row < height and 0 <= column < width) or board[row][column] != word[index]:
            return False
        if index == len(word) - 1:
            return True
        board[row][column] = ""
        found = False
        for down, right in steps:
            if found := visit(row + down, column + right, index + 1):
                break
        board[row][column] = word[index]
        return found

    return any(visit(row, column, 0) for row in range(height) for column in range(width))


def everyday_questions(size, diagonals, dice):
    """Words that are on the board, and as many that are picked at random."""
    words = everyday_english()
    letters = "".join(words)
    questions = []
    for _ in range(150):
        board = [dice.choices(letters, k=size) for _ in range(size)]
        present = sorted(find_words(board, english(), diagonals=diagonals))
        chosen = dice.sample(present, min(5, len(present)))
        questions += [(board, word) for word in chosen + dice.sample(words, len(chosen))]
    return questions


def answers(solver, questions, diagonals):
    return [solver(board, word, diagonals=diagonals) for board, word in questions]


def run():
    dice = random.Random(1)
    for size in (4, 5, 6):
        for diagonals in (False, True):
            questions = everyday_questions(size, diagonals, dice)
            ours, plain = (
                partial(answers, solver, questions, diagonals) for solver in (trace_word, backtracking)
            )
            if [trace.found for trace in ours()] != plain():
                raise SystemExit("the verifier and plain backtracking disagree")
            mine, theirs = (cpu_seconds(work, repeats=7) / len(questions) * 1e6 for work in (ours, plain))
            row(f"{size}×{size}, {8 if diagonals else 4} neighbours, against backtracking",
                f"{mine:.1f} µs / {theirs:.1f} µs = {mine / theirs:.2f}", "<= 1", mine <= theirs)  # fmt: skip
    if not CORPUS.is_dir():
        row("hard cases", "skipped: ../shared/corpus is absent")
        return
    for case in json.loads((CORPUS / "verify.json").read_text()):
        time_case(case)


def time_case(case):
    traces = []
    seconds = cpu_seconds(
        lambda: traces.append(trace_word(case["rows"], case["word"], seconds=30)), repeats=1
    )
    found = traces[0].found
    measured = f"{'undecided' if found is None else str(found).lower()} in {seconds:.3f} s"
    if case["open"]:
        row(f"{case['name']} (open)", measured, "not wrong", found in (None, case["expected"]))
    else:
        row(case["name"], measured, "<= 0.5 s", found == case["expected"] and seconds <= 0.5)
