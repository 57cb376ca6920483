"""Books that must not repeat themselves, or each other."""
import csv

from support.program import ROOT, SAMPLES, ProgramTest, lines, records, run

TWINS = ROOT / "tests" / "faults" / "near-twins.txt"


def solutions(*flags):
    return [puzzle["solution"] for puzzle in records("generate", "--seed", 2026, *flags)]


def shared(*files, **options):
    return [verdict["shares_solution_with"] for verdict in records("check", *files, **options)]


class Generating(ProgramTest):
    def test_different_requests_share_no_solution(self):
        requests = [("--level", level) for level in ("beginner", "easy", "medium", "hard")]
        requests += [("--level", "easy", *flags) for flags in (
            ("--clues", 40), ("--symmetry", "none"), ("--symmetry", "mirror"), ("--balanced",),
            ("--pattern", SAMPLES / "heart.txt"))]
        requests += [("--kind", "doppelblock", *flags) for flags in (
            ("--level", "beginner"), ("--level", "easy"), ("--level", "easy", "--clues", 10))]
        made = [line.split(":")[-1] for flags in requests for line in solutions("--count", 10, *flags)]
        self.assertEqual(len(set(made)), 10 * len(requests))

    def test_a_level_has_the_same_puzzles_in_any_list(self):
        self.assertEqual(solutions("--level", "easy:3,hard:5")[3:5], solutions("--level", "hard", "--count", 2))

    def test_each_volume_avoids_all_before_it_with_one_seed(self):
        avoided = []
        for number, level in enumerate(("easy", "easy", "easy", "beginner")):
            volume = self.folder / f"volume{number}.txt"
            flags = [word for path in avoided for word in ("--avoid", path)]
            run("generate", "--level", level, "--count", 5000, "--seed", 2026, *flags, "-o", volume)
            avoided.append(volume)
        self.assertEqual(len(set(lines("solve", *avoided))), 20000)
        self.assertNotRegex(run("check", *avoided).stdout, "repeats|shares")

    def test_the_solutions_of_avoided_puzzles_and_finished_grids_are_avoided(self):
        first = records("generate", "--size", 4, "--level", "beginner", "--count", 200, "--seed", 1)
        for field in "puzzle", "solution":
            avoided = self.file("avoided.txt", "\n".join(puzzle[field] for puzzle in first))
            rest = solutions("--size", 4, "--level", "easy", "--count", 88, "--avoid", avoided)
            self.assertEqual(len({puzzle["solution"] for puzzle in first} | set(rest)), 288)

    def test_it_says_when_solutions_must_repeat(self):
        words = ("generate", "--size", 4, "--level", "easy", "--seed", 1, "--count")
        self.assertEqual(run(*words, 288).stderr, "")
        self.assertIn("288 different solutions, so 12 puzzles have", run(*words, 300).stderr)

    def test_more_than_exist_are_refused_at_once(self):
        self.assertIn("only 1213", run("generate", "--size", 6, "--level", "medium", "--count", 5000, status=2).stderr)

    def test_an_untitled_book_keeps_the_order_of_its_levels(self):
        words = ("generate", "--level", "hard:3,easy:4,hard:2", "--seed", 1)
        book, listed = self.folder / "book.xlsx", self.folder / "book.txt"
        run(*words, "-o", book, "-o", listed)
        self.assertEqual(lines("convert", book), lines(*words))
        self.assertEqual(listed.read_text().split(), lines(*words))
        self.assertEqual([found["sheet"] for found in records("convert", book)],
                         ["Hard"] * 3 + ["Easy"] * 4 + ["Hard 2"] * 2)


class Checking(ProgramTest):
    def test_near_twins_are_named_and_are_no_fault(self):
        self.assertEqual(shared(TWINS), [None, {"file": str(TWINS), "line": 1}])
        report = self.folder / "report.csv"
        said = lines("check", TWINS, "-o", report)
        self.assertEqual(["shares its solution with the one at line 1" in line for line in said], [False, True])
        with open(report, newline="") as table:
            self.assertEqual([(row["repeat_of"], row["shares_solution_with"]) for row in csv.DictReader(table)],
                             [("", ""), ("", f"1 {TWINS}")])

    def test_twins_are_found_shuffled_and_across_files(self):
        first, second = TWINS.read_text().split()
        book = self.folder / "book.xlsx"
        run("convert", "-", "-o", book, stdin=first)
        *own, twin = shared(book, "-", stdin=run("shuffle", "-", "--seed", 1, stdin=second).stdout)
        self.assertEqual((own, twin["file"]), ([None, None], str(book)))

    def test_twins_of_every_size_and_kind(self):
        for flags in [("--size", size) for size in (4, 6, 8, 12, 16)] + [("--kind", "doppelblock")]:
            with self.subTest(flags=flags):
                puzzle, other = records("generate", "--level", "easy", "--count", 2, "--seed", 1, *flags)
                fewer_clues = ("--clues", 8) if "--kind" in flags else ()
                twin = run("mask", "-", "--level", "beginner", "--seed", 1, *fewer_clues, stdin=puzzle["solution"])
                self.assertEqual(shared("-", stdin=f"{puzzle['puzzle']}\n{other['puzzle']}\n{twin.stdout}"),
                                 [None, None, {"file": "-", "line": 1}])

    def test_an_answer_and_an_ambiguous_puzzle_share_nothing(self):
        puzzle = records("generate", "--seed", 1)[0]
        text = "\n".join((puzzle["puzzle"], puzzle["solution"], "1" + "." * 80, "12" + "." * 79))
        self.assertEqual(set(shared("-", stdin=text, status=1)), {None})
