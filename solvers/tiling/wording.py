"""A result in sentences, for the terminal and the workbench."""

from solvers.tiling.solver import Result

STOPPED = {
    "time": "Stopped at the time limit",
    "memory": "Stopped at the memory limit",
    "cancelled": "Cancelled",
}


def summary(result: Result) -> str:
    if result.reason:
        return f"No solution. {result.reason}"
    if result.solutions is None:
        found = "Found a solution."
    elif result.solutions == 0:
        found = "No solution was found so far; there may still be one."
    else:
        solutions = "1 solution" if result.solutions == 1 else f"{result.solutions:,} solutions"
        found = f"{'At least ' if result.stopped else ''}{solutions}, {result.distinct:,} distinct."
    if result.stopped:
        found = f"{STOPPED[result.stopped]}. {found}"
    if result.spare:
        cells = "1 cell" if result.spare == 1 else f"{result.spare:,} cells"
        found += f" There are spare pieces: {cells} more than the board has."
    return found
