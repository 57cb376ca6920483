"""What a program that plays a puzzle asks after a move, and for a hint, in the largest and hardest games."""
from measure import measure
from support.program import PROGRAM, lines

GAMES = {
    "9x9 expert": ("--level", "expert"),
    "16x16 expert": ("--level", "expert", "--size", 16),
    "10x10 Doppelblock, hard": ("--level", "hard", "--kind", "doppelblock", "--size", 10),
}
PUZZLES = 5


def slowest(paths, *flags):
    return max(measure(PROGRAM, "hint", path, "--json", *flags, repeat=5) for path in paths)


def run(report, folder):
    for name, flags in GAMES.items():
        paths = [folder / f"{number}.txt" for number in range(PUZZLES)]
        for path, puzzle in zip(paths, lines("generate", "--count", PUZZLES, "--seed", 1, *flags)):
            path.write_text(puzzle)
        move = report.add(f"a move, {name}", slowest(paths, "--options"))
        report.add(f"a hint, {name}", slowest(paths))
        report.target(f"milliseconds for a move, {name}", 1000 * move.cpu, at_most=50)
