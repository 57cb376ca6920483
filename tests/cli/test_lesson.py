"""lesson, and hint's PDF."""
import json
import re
import unittest
import xml.etree.ElementTree as ElementTree

from support import sat
from support.printed import fonts_embedded, marks_of, output_of, pictures_of, words_of
from support.program import CASES, SAMPLES, ProgramTest, lines, records, run

KINDS = ("sudoku", "diagonal", "jigsaw", "killer", "samurai", "calcudoku", "futoshiki", "doppelblock")
MARK_INKS = {(0x1f, 0x4e, 0x9e), (0x00, 0x66, 0x4b), (0xb8, 0x14, 0x14)}
DIGITS = ".123456789ABCDEFG"


def text_of(path):
    """Each page's words, with single spaces."""
    pages = output_of("pdftotext", "-raw", path, "-").decode().split("\f")[:-1]
    return [" ".join(page.split()) for page in pages]


def spot_of(name):
    row, column = map(int, re.findall(r"\d+", name))
    return row - 1, column - 1


def squares_of(line, size):
    """{(row, column): its character}, of a single grid. A line leaves out its squares if all are blank."""
    last = line.split(":")[-1]
    squares = last if re.fullmatch(rf"[.#\dA-G]{{{size * size}}}", last) else "." * size * size
    return {divmod(index, size): mark for index, mark in enumerate(squares)}


def mark_of(value):
    return "#" if value == "#" else DIGITS[value]


def hint_on(position):
    struck = ",".join(f"{square}={value}" for square, values in position["struck"].items() for value in values)
    game = json.dumps({"puzzle": position["puzzle"], "cells": position["cells"]})
    return records("hint", "-", "--all", *["--struck", struck] * bool(struck), stdin=game)[0]


class Listing(ProgramTest):
    def test_each_kind_lists_its_rules_and_then_its_techniques_by_level(self):
        levels = ["beginner", "easy", "medium", "hard"]
        for kind in KINDS:
            listed = records("lesson", "--kind", kind)
            self.assertEqual(listed[0]["name"], "rules")
            self.assertEqual([each["level"] for each in listed],
                             sorted((each["level"] for each in listed), key=levels.index))
            self.assertEqual(len({each["idea"] for each in listed}), len(listed))
            for each in listed:
                self.assertRegex(each["idea"], r"^[A-Z][^%]{60,}\.$", each["name"])
            self.assertEqual([line.split()[0] for line in lines("lesson", "--kind", kind)],
                             [each["name"] for each in listed])

    def test_completions_offer_every_lesson(self):
        offered = run("--print", "bash").stdout.replace('"', " ").replace("'", " ").split()
        for kind in KINDS:
            for each in records("lesson", "--kind", kind):
                self.assertIn(each["name"], offered)

    def test_what_cannot_be_taught_says_what_can_and_writes_nothing(self):
        pdf = ("-o", self.folder / "a.pdf")
        for words, said in ((("naked-pear", *pdf), "Did you mean naked-pair?"),
                            (pdf, "Choose from: rules, last-square"),
                            (("x-chain", *pdf), "stop short of chains"),
                            (("rule-of-45", *pdf), "--kind killer"),
                            (("x-wing", "--size", 4, *pdf), "Use --size"),
                            (("rules",), "-o rules.pdf"),
                            (("rules", "--count", 49, *pdf), "at most 48"),
                            (("rules", "--paper", "4x6in", *pdf), "too small"),
                            (("rules", "--kind", "killer", "--symbols", "fruit", *pdf), "--symbols does not apply")):
            self.assertIn(said, run("lesson", *words, status=2).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])


class Positions(ProgramTest):
    def assert_sound(self, lesson):
        """The step agrees with the one solution, the pictured marks allow it, and `hint` finds nothing easier."""
        self.assertEqual([position["role"] for position in lesson["positions"]], ["example"] + ["exercise"] * 4)
        for position in lesson["positions"]:
            step = position["step"]
            self.assertEqual(step["technique"], lesson["name"])
            told = hint_on(position)
            self.assertEqual({field: told[field] for field in step}, step)
            if lesson["kind"] == "samurai":
                continue
            solution = squares_of(position["solution"], lesson["size"])
            for spot, mark in squares_of(position["cells"], lesson["size"]).items():
                self.assertIn(mark, (".", solution[spot]))
            for square, values in position["pencil_marks"].items():
                self.assertIn(solution[spot_of(square)], map(mark_of, values))
            for lost in step["eliminate"]:
                self.assertNotEqual(solution[spot_of(lost["square"])], mark_of(lost["value"]))
                self.assertIn(lost["value"], position["pencil_marks"][lost["square"]])
            if step["place"]:
                self.assertEqual(solution[spot_of(step["place"]["square"])], mark_of(step["place"]["value"]))
            self.assertTrue(step["place"] or step["eliminate"])

    def test_a_lessons_step_is_sound_and_the_easiest_there_is(self):
        """The engine's test_teaching judges a position of every lesson; here, some of each family."""
        for kind, size, names in (
                ("sudoku", 9, "last-square hidden-single naked-single claiming hidden-pair xy-wing unique-rectangle"),
                ("diagonal", 6, "common-peer"), ("samurai", 9, "hidden-single"),
                ("killer", 6, "cage-last-square one-combination cage-combinations"),
                ("calcudoku", 6, "cage-last-square"), ("futoshiki", 5, "sign sign-chain sign-fork"),
                ("doppelblock", 6, "extreme-clue naked-single block-distance digit-sets what-if")):
            for name in names.split():
                with self.subTest(kind=kind, lesson=name):
                    (lesson,) = records("lesson", name, "--kind", kind, "--size", size, "--count", 1, "--seed", 1)
                    self.assert_sound(lesson)
                    walk = records("hint", "-", "--all", stdin=lesson["practice"][0]["puzzle"])
                    self.assertIn(name, {step["technique"] for step in walk})

    def test_threads_change_nothing(self):
        alone, together = (records("lesson", "naked-single", "--seed", 3, "--jobs", jobs) for jobs in (1, 3))
        self.assertEqual(alone, together)

    def test_the_solution_that_judges_a_position_is_the_only_one(self):
        for kind, name in (("killer", "cage-combinations"), ("futoshiki", "sign-chain"), ("jigsaw", "pointing")):
            (lesson,) = records("lesson", name, "--kind", kind, "--size", 6, "--count", 1, "--seed", 2)
            for position in lesson["positions"]:
                self.assertEqual(sat.solutions(position["puzzle"]), [position["solution"][-36:]])


class Handouts(ProgramTest):
    def write(self, *words):
        path = self.folder / "lesson.pdf"
        (lesson,) = records("lesson", *words, "--seed", 1, "-o", path, "--force")
        return lesson, path

    def assert_within_paper(self, path, width=595, height=842):
        for page in words_of(path):
            self.assertGreater(len(page), 8)
            for word in page:
                self.assertTrue(25 < word.left and word.right < width - 25 and word.bottom < height - 15, word)

    def test_every_kind_has_its_rules_each_with_a_wrong_example(self):
        counts = dict(zip(KINDS, (3, 4, 3, 5, 4, 7, 3, 4)))
        for kind in KINDS:
            with self.subTest(kind):
                lesson, path = self.write("rules", "--kind", kind, "--count", 1)
                pages = text_of(path)
                self.assertEqual(len(pages), lesson["pages"])
                self.assertRegex(pages[0], r"^Name Date How to play")
                self.assertEqual(" ".join(pages).count("Wrong:"), counts[kind])
                self.assertIn("For the teacher", pages[lesson["pupil_pages"]])
                self.assertNotIn("For the teacher", " ".join(pages[:lesson["pupil_pages"]]))
                self.assert_within_paper(path)

    def test_the_youngest_get_pictures_and_no_names_of_squares(self):
        _, path = self.write("rules", "--size", 4, "--symbols", "animals")
        text = " ".join(text_of(path))
        self.assertRegex(text, "Practice Cut out the pictures.")
        self.assertRegex(text, r"It needs the (cat|fish|elephant|butterfly)\.")
        self.assertNotRegex(text, r"r\dc\d")
        self.assertGreaterEqual(min(size for page in marks_of(path) for size in page.type_sizes), 11)

    def test_an_exercise_as_printed_is_its_position_with_its_pencil_marks(self):
        lesson, path = self.write("naked-pair")
        (page,) = [page for page in words_of(path) if page[0].text == "Your"]
        first_columns = [word for word in page if word.text == "c1"]
        first_rows = [word for word in page if word.text == "r1"]
        side = next(word for word in page if word.text == "c2").left - first_columns[0].left
        corners = sorted((round((row.top + row.bottom - side) / 2), (column.left + column.right - side) / 2)
                         for row in first_rows for column in first_columns
                         if 0 < column.left - row.left < 2 * side and 0 < row.top - column.top < 2 * side)
        for (top, left), position in zip(corners, lesson["positions"][1:], strict=True):
            printed = {}
            for word in page:
                row = ((word.top + word.bottom) / 2 - top) // side
                step = (word.right - word.left) / len(word.text)
                for index, mark in enumerate(word.text):
                    column = (word.left + (index + 0.5) * step - left) // side
                    if 0 <= row < 9 and 0 <= column < 9:
                        printed.setdefault((row, column), set()).add(mark)
            wanted = {spot: {mark} for spot, mark in squares_of(position["cells"], 9).items() if mark != "."}
            wanted |= {spot_of(square): set(map(str, values)) for square, values in position["pencil_marks"].items()}
            self.assertEqual(printed, wanted)

    def test_answers_are_on_the_teachers_pages_alone(self):
        lesson, path = self.write("pointing", "--title", "Class 7B")
        pages = text_of(path)
        pupils, teachers = (" ".join(part) for part in (pages[:lesson["pupil_pages"]], pages[lesson["pupil_pages"]:]))
        self.assertIn("Class 7B Pointing", pages[0])
        for position in lesson["positions"]:
            outcome = re.search(r"So r\d.*", position["step"]["text"])[0]
            self.assertIn(outcome, pupils if position["role"] == "example" else teachers)
        self.assertEqual(len(re.findall(r"So r\d", pupils)), 1)
        self.assertEqual(fonts_embedded(path), {"yes"})
        self.assertEqual(text_of(self.write("pointing", "--title", "Class 7B", "--no-answers")[1]),
                         pages[:lesson["pupil_pages"]])

    def test_type_stays_legible_in_crowded_grids_and_in_large_print(self):
        for words, smallest in ((("one-combination", "--kind", "killer"), 7),
                                (("naked-single", "--kind", "samurai"), 7),
                                (("pointing", "--size", 16), 7), (("block-distance", "--kind", "doppelblock"), 7),
                                (("naked-pair", "--large-print"), 16)):
            with self.subTest(words):
                _, path = self.write(*words, "--count", 1)
                self.assertGreaterEqual(min(size for page in marks_of(path) for size in page.type_sizes),
                                        smallest * 0.95)
                self.assert_within_paper(path)

    def test_a_total_is_worked_out_from_the_numbers_in_the_picture(self):
        for kind, name in (("killer", "rule-of-45"), ("killer", "innies-and-outies"), ("calcudoku", "line-sum"),
                           ("calcudoku", "line-product")):
            with self.subTest(name):
                text = " ".join(text_of(self.write(name, "--kind", kind, "--size", 6, "--count", 1)[1]))
                sums = re.findall(r"(?:to|for|need|leaves|of|is) ([(\d][\d()+−×÷ ]*) = (\d+)", text)
                self.assertEqual(len(sums), text.count("="))
                self.assertGreaterEqual(len(sums), 10)
                for working, result in sums:
                    self.assertEqual(eval(working.translate(str.maketrans("−×÷", "-*/"))), int(result), working)
                if name == "rule-of-45":
                    self.assertIn("where the total is 45; here it is 21.", text)

    def test_no_mark_covers_a_cages_clue(self):
        _, path = self.write("cage-last-square", "--kind", "calcudoku", "--count", 1)
        (picture,) = pictures_of(path, "-r", 3 * 72, "-l", 1, grey=False)
        clues = [word for word in words_of(path)[0] if re.fullmatch(r"\d+[+−×÷]", word.text)]
        self.assertGreater(len(clues), 20)
        for clue in clues:
            height = clue.bottom - clue.top
            box = (clue.left, clue.top + height * 0.15, clue.right - clue.left, height / 2)
            self.assertFalse(picture.colours_within(*(3 * length for length in box)) & MARK_INKS, clue)

    def test_ink_keeps_within_the_margins_and_clear_of_the_footer(self):
        _, path = self.write("pointing", "--count", 1)
        for picture, words in zip(pictures_of(path), words_of(path)):
            body = picture._replace(rows=picture.rows[:int(words[-1].top)])
            left, _, right, above_footer = body.ink_margins()
            self.assertGreaterEqual(min(left, right), 35)
            self.assertGreaterEqual(above_footer, 11)

    def test_grids_whose_squares_stand_apart_do_not_merge(self):
        lesson, path = self.write("rules", "--kind", "futoshiki")
        pictures = pictures_of(path)
        for picture, top in ((pictures[0], 215), (pictures[lesson["pupil_pages"] - 1], 130)):
            band = picture.rows[top:top + 140]
            is_white = "".join(" " if min(column) == 255 else "#" for column in zip(*band))
            self.assertRegex(is_white[100:400], r"# {20,}#")

    def test_other_files_get_the_practice_puzzles(self):
        book, text = self.folder / "a.xlsx", self.folder / "a.txt"
        (lesson,) = records("lesson", "Hidden Single", "--size", 6, "--count", 3, "-o", book, "-o", text)
        puzzles = [each["puzzle"] for each in lesson["practice"]]
        self.assertEqual((text.read_text().split(), lines("convert", book)), (puzzles, puzzles))

    def test_a_preview_draws_the_pages_that_there_are(self):
        (told,) = records("lesson", "rules", "--size", 4, "--preview", "2,99", "-o", self.folder / "a.pdf")
        self.assertEqual([picture["page"] for picture in told["pictures"]], [2])
        self.assertEqual([path.name for path in self.folder.iterdir()], ["a-page-2.svg"])
        self.assertGreater(len(list(ElementTree.parse(self.folder / "a-page-2.svg").iter())), 100)


class Walks(ProgramTest):
    def draw(self, *words, **options):
        path = self.folder / "steps.pdf"
        steps = records("hint", *words, "-o", path, "--force", **options)
        return steps, text_of(path)

    def test_a_walk_has_every_step_once_and_in_order_on_a_few_pages(self):
        for kind, most_pages in (("sudoku", 4), ("killer", 18), ("doppelblock", 9)):
            (puzzle,) = lines("generate", "--kind", kind, "--seed", 4)
            steps, pages = self.draw("-", "--all", stdin=puzzle)
            told = re.findall(r"Step (\d+): |(?<![a-z=] )(?<=\s)(\d+)\. (?=[A-Zr])", " ".join(pages))
            self.assertEqual([int(own or shared) for own, shared in told], list(range(1, len(steps) + 1)))
            self.assertLessEqual(len(pages), most_pages)

    def test_even_a_short_run_of_easy_steps_has_its_picture(self):
        (puzzle,) = lines("generate", "--size", 6, "--technique", "pointing", "--seed", 1)
        text = " ".join(self.draw("-", "--all", stdin=puzzle)[1])
        self.assertEqual(text.count("c1 r1"), len(re.findall(r"Steps? \d", text)))

    def test_a_sheets_grid_is_labelled_with_its_cells_and_reveal_is_honoured(self):
        steps, (answer,) = self.draw(CASES / "grey-givens.xlsx", "--reveal", "answer")
        place = steps[0]["place"]
        self.assertIn(f"Write {place['value']} in {place['square']}.", answer)
        self.assertRegex(answer, r"E 3 F G H I J 4 5 6 7 8")
        _, (how,) = self.draw(CASES / "grey-givens.xlsx")
        self.assertIn(f"only {place['square']} can hold", how)
        self.assertNotIn("Write", how)
        _, (where,) = self.draw(CASES / "grey-givens.xlsx", "--all", "--reveal", "where")
        self.assertEqual(where.count("Look at"), 20)
        self.assertNotRegex(where, r" is \d|can hold")

    def test_a_mistake_is_drawn_in_place_of_steps(self):
        _, (page,) = self.draw(SAMPLES / "half-played.xlsx", "--all", status=1)
        self.assertIn("N6 is wrong", page)
        self.assertNotIn("Step 1", page)

    def test_a_pages_options_need_a_pdf(self):
        self.assertIn("-o steps.pdf", run("hint", CASES / "titled.xlsx", "--paper", "a5", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
