"""Whose a returned file is, and what the gradebook says of one that did not count."""
import csv
import shutil

import openpyxl

from support.classroom import (ClassTest, board_cells, entries, filled, key_rows, values_only, with_lines_inserted,
                               without_names)
from support.program import ROOT, records, run

CLASS = "Ada Sample\nBen Tester\nCy Muster\n"


SAVINGS = [lambda book: book, without_names, values_only, with_lines_inserted]


class MarkingTest(ClassTest):
    def send(self, book, name="work.xlsx"):
        (self.returned / name).parent.mkdir(parents=True, exist_ok=True)
        book.save(self.returned / name)

    def titled(self, pupil, title):
        book = filled(self.week, pupil)
        book.active["B1"] = title
        return book

    def statuses(self):
        return [mark["status"] for mark in self.marks()]

    def told(self, status=1):
        return self.mark(status=status).stdout.splitlines()

    def edit_key(self, column, *texts):
        book = openpyxl.load_workbook(self.week / "key.xlsx")
        for cell, text in zip(book["Key"][column][1:], texts):
            cell.value = text
        book.save(self.week / "key.xlsx")

    def make_key_as_release_1_did(self):
        book = openpyxl.load_workbook(self.week / "key.xlsx")
        del book["Book settings"]
        book.save(self.week / "key.xlsx")


class Names(MarkingTest):
    def test_a_code_that_has_passed_to_another_pupil(self):
        for pupils in ["Ada Sample", "Cy Muster", "Ben Tester"], ["Ada Sample", "Ben Beispiel", "Cy Muster"]:
            for save in SAVINGS:
                with self.subTest(pupils=pupils, save=save):
                    self.hand_out(CLASS)
                    self.send(save(filled(self.week, "Ben Tester")))
                    self.edit_key("B", *pupils)
                    if "Ben Tester" not in pupils:
                        self.make_key_as_release_1_did()
                    self.assertEqual(self.statuses(), ["missing"] * 3)
                    self.assertIn(f'not marked: it bears the name "Ben Tester", but the key gives its puzzles to '
                                  f"{pupils[1]}. If the class was set again", self.mark(status=1).stderr)

    def test_a_pupil_who_was_renamed_in_the_key(self):
        self.hand_out("Ada Sample\nJhon\nMax Muster\nMax Muster\n")
        for name in "Ada Sample", "Jhon", "Max Muster 2":
            shutil.copy(self.week / "pupils" / f"{name}.xlsx", self.returned)
        self.edit_key("B", "Ada Smith", "John", "Max Muster", "Max Probe")
        ada, john, first, second = self.told()
        for line, name in (ada, "Ada Sample"), (john, "Jhon"), (second, "Max Muster"):
            self.assertRegex(line, f'unstarted, .*; the file bears the name "{name}"')
        self.assertNotIn("unstarted", first)

    def test_a_folder_that_is_only_called_like_a_pupil(self):
        self.hand_out("Ada\nMay\nTom\n")
        for names in ["Ada"], ["Ada", "May"], ["1", "2", "3"], ["Ada - 12 May", "May - 12 May", "Tom - 12 May"]:
            shutil.rmtree(self.returned)
            for pupil, name in zip(("Ada", "May", "Tom"), names):
                self.send(self.titled(pupil, None if name == "3" else pupil), f"12 May/{name}.xlsx")
            marks = self.marks()
            self.assertEqual([mark["status"] for mark in marks[:len(names)]], ["solved"] * len(names))
            self.assertEqual([mark["overall"]["notes"] for mark in marks[:2]], ["", ""], names)

    def test_the_same_in_format_1(self):
        shutil.copy(ROOT / "tests" / "format-1" / "pupil-returned.xlsx", self.returned)
        self.week.mkdir()
        shutil.copy(ROOT / "tests" / "format-1" / "key.xlsx", self.week)
        self.assertEqual(self.statuses(), ["solved", "unstarted", "missing", "missing"])
        self.edit_key("B", "Pupil B", "Pupil B", "Pupil A", "Pupil A")
        self.assertEqual(self.statuses(), ["missing"] * 4)
        self.assertRegex(self.told()[1], "^Pupil A: not marked; .*pupil-returned.xlsx did not count")

    def test_a_name_that_was_typed_again(self):
        self.hand_out(CLASS)
        for title, note in [("tester, BEN ", ""), ("Bén Tester", ""), ("Ben", '; the file bears the name "Ben"'),
                            ("Ben Tester 5b", '; the file bears the name "Ben Tester 5b"'),
                            (None, "; the file bears no name"), (" ", "; the file bears no name")]:
            for save in SAVINGS[:3]:
                self.send(save(self.titled("Ben Tester", title)))
                self.assertRegex(self.told()[1], rf"^Ben Tester: solved, \d+ of \d+ right{note}$")

    def test_a_doubt_is_said_beside_json_too(self):
        self.hand_out("Ada Sample\n")
        self.send(self.titled("Ada Sample", None))
        self.assertIn("the file bears no name", self.mark("--json", status=0).stderr)

    def test_a_name_that_is_or_could_be_anothers(self):
        self.hand_out("Ann Sample\nAnn Tester\nAnn Marie Sample\n")
        for title in "Ann", "Anna Sample", "Ann Marie Sample", "Batman":
            self.send(self.titled("Ann Sample", title))
            self.assertEqual(self.statuses(), ["missing"] * 3, title)

    def test_a_friends_file_with_ones_own_name_typed_in(self):
        self.hand_out(CLASS)
        self.send(filled(self.week, "Ada Sample"), "1.xlsx")
        self.send(self.titled("Ada Sample", "Ben Tester"), "2.xlsx")
        ada, ben, cy = self.told()
        self.assertRegex(ada, r"^Ada Sample: solved, \d+ of \d+ right$")
        self.assertRegex(ben, "^Ben Tester: not marked; .*2.xlsx did not count: .* gives its puzzles to Ada Sample$")
        self.assertEqual(cy, "Cy Muster: missing")

    def test_a_friends_file_in_ones_own_folder(self):
        self.hand_out(CLASS)
        self.send(filled(self.week, "Ada Sample"), "Ben Tester_17_assignsubmission_file/Ada Sample.xlsx")
        ada, ben, _ = self.told()
        self.assertRegex(ada, "^Ada Sample: solved, .*; the file or its folder is named after Ben Tester$")
        self.assertRegex(ben, "^Ben Tester: not marked; .* did not count: it holds the work of Ada Sample$")
        for own in "Ada Sample.xlsx", "work.xlsx":
            shutil.copy(self.week / "pupils" / "Ada Sample.xlsx", self.returned / own)
            self.assertRegex(self.told()[0], "^Ada Sample: unstarted, .*more than one file; not marked: .*Ben")
            (self.returned / own).unlink()

    def test_a_friends_file_with_the_name_cleared(self):
        self.hand_out(CLASS)
        self.send(self.titled("Ada Sample", None), "Ben Tester.xlsx")
        self.assertEqual(self.statuses(), ["missing"] * 3)

    def test_a_code_of_another_key_needs_the_pupils_name(self):
        self.hand_out(CLASS)
        named, nameless = filled(self.week, "Ada Sample"), self.titled("Ada Sample", None)
        self.edit_key("A", "BBBBB-1")
        for book, status in (named, "solved"), (nameless, "missing"):
            self.send(book)
            self.assertEqual(self.statuses()[0], status)

    def test_namesakes_are_told_by_their_codes(self):
        self.hand_out("Ada Sample\nAda Sample\n")
        shutil.copy(self.week / "pupils" / "Ada Sample 2.xlsx", self.returned)
        first, second = (row[0].split("-")[0] for row in key_rows(self.week))
        self.assertRegex("\n".join(self.told()), rf"^Ada Sample: missing; the one with {first}\n"
                                                 rf"Ada Sample: unstarted, 0 of \d+ right; the one with {second}$")

    def test_a_key_without_names_marks_by_codes(self):
        self.hand_out(CLASS)
        self.send(filled(self.week, "Ada Sample"))
        self.edit_key("B", None, None, None)
        self.assertEqual(self.statuses(), ["solved", "missing", "missing"])


class Puzzles(MarkingTest):
    def test_the_same_code_beside_another_puzzle(self):
        others = [("sudoku", 6, "--seed", 2), ("sudoku", 6, "--level", "beginner"), ("sudoku", 4), ("sudoku", 9),
                  ("doppelblock", 6), ("doppelblock", 6, "--seed", 2), ("doppelblock", 5)]
        puzzles = [records("generate", "--kind", kind, "--size", size, *flags,
                           *([] if "--seed" in flags else ["--seed", 3]))[0]["puzzle"] for kind, size, *flags in others]
        for kind in "sudoku", "doppelblock":
            self.hand_out("Ada Sample\n", "--kind", kind)
            code, _, _, own, solution = key_rows(self.week)[0][:5]
            books = [save(filled(self.week, "Ada Sample")) for save in SAVINGS[:3]]
            easier = [own.replace(".", solution[own.index(".")], 1)] if kind == "sudoku" else []
            for puzzle in puzzles + easier:
                self.edit_key("D", puzzle)
                for saving, book in enumerate(books):
                    with self.subTest(kind=kind, puzzle=puzzle, saving=saving):
                        self.send(book)
                        self.assertRegex(self.told()[0], "^Ada Sample: not marked; .* but (another puzzle|no board)")

    def test_one_other_puzzle_spoils_the_file(self):
        self.hand_out("Ada Sample\n", "--count", 2)
        self.send(filled(self.week, "Ada Sample"))
        self.edit_key("D", key_rows(self.week)[0][3], run("generate", "--size", 6, "--seed", 9).stdout.strip())
        self.assertEqual(self.statuses(), ["missing"] * 2)

    def test_a_solution_pasted_a_line_off_however_the_file_was_saved(self):
        for kind, size in ("sudoku", 4), ("sudoku", 9), ("doppelblock", 6):
            self.hand_out("Ada Sample\n", "--kind", kind, size=size)
            solution = key_rows(self.week)[0][4].split(":")[-1]
            for shift in 1, -1, size, -size:
                pasted = solution[shift:] + solution[:shift]
                for saving, save in enumerate(SAVINGS):
                    book = filled(self.week, "Ada Sample")
                    for cell, value in zip(board_cells(book), entries(pasted)):
                        cell.value = value
                    self.send(save(book))
                    mark, = self.marks()
                    with self.subTest(kind=kind, size=size, shift=shift, saving=saving):
                        self.assertEqual((mark["status"], mark["cells"].split(":")[-1]), ("wrong", pasted))

    def test_an_erased_given_counts_and_is_named(self):
        self.hand_out("Ada Sample\n")
        book = filled(self.week, "Ada Sample")
        given = next(cell for cell, mark in zip(board_cells(book), key_rows(self.week)[0][3]) if mark != ".")
        given.value = None
        self.send(book)
        self.assertRegex(self.told(0)[0], f"solved, .*; erased givens in puzzle 1: {given.coordinate}$")

    def test_work_in_the_fresh_board_is_pointed_out(self):
        self.hand_out("Ada Sample\n")
        book = openpyxl.load_workbook(self.week / "pupils" / "Ada Sample.xlsx")
        fresh = book.active[book.defined_names["Fresh"].attr_text.split("!")[1].replace("$", "")]
        for cell, value in zip(sum(fresh, ()), entries(key_rows(self.week)[0][4]), strict=True):
            cell.value = value
        self.send(book)
        self.assertRegex(self.told(0)[0], "unstarted, .*; entries in the fresh board of puzzle 1 were not marked$")

    def test_work_in_a_copy_of_the_puzzle_is_pointed_out(self):
        self.hand_out("Ada Sample\n")
        for place in "Mine!C40:H45", "'Puzzle 1'!C40:H45":
            book = openpyxl.load_workbook(self.week / "pupils" / "Ada Sample.xlsx")
            sheet = book.create_sheet("Mine") if "Mine" in place else book.active
            for square, value in enumerate(entries(key_rows(self.week)[0][4])):
                sheet.cell(40 + square // 6, 3 + square % 6, value)
            self.send(book)
            self.assertRegex(self.told(0)[0], f"unstarted, .*; entries in a copy of puzzle 1, at {place}, were not")

    def test_namesakes_are_told_apart(self):
        self.hand_out(self.file("class.csv", "Name,Email\nMax Sample,one@example.org\nMax Sample,two@example.org\n"
                                             "Ada Sample,ada@example.org\n"))
        self.assertEqual(self.told(1), ["Max Sample: missing; the one with one@example.org",
                                        "Max Sample: missing; the one with two@example.org", "Ada Sample: missing"])

    def test_letters_in_format_1_are_read_and_that_is_said(self):
        path = ROOT / "tests" / "faults" / "letters-for-10-to-12.xlsx"
        self.hand_out("Pa\n", size=12)
        self.edit_key("D", records("check", path)[0]["puzzle"])
        shutil.copy(path, self.returned)
        self.assertEqual(self.told(0), ["Pa: solved, 80 of 80 right; letters in puzzle 1 were read with A as 10"])


class OwnSheets(MarkingTest):
    def test_a_pupils_own_sheets_block_nothing(self):
        self.hand_out(CLASS)
        own, friends = (row[0] for row in key_rows(self.week)[:2])
        for name in "key", "Key", "Answers", "Marks", "Solution":
            for text in "red means wrong", f"ask Ben about {friends}", own, "Ben Tester":
                for position in 0, 1:
                    book = filled(self.week, "Ada Sample")
                    book.create_sheet(name, position)["A1"] = text
                    self.send(book)
                    self.assertEqual(self.statuses(), ["solved", "missing", "missing"], (name, text))

    def test_the_teachers_files_are_nobodys_work(self):
        for roster in "Ada Sample\n", CLASS:
            self.hand_out(roster)
            shutil.copy(self.week / "key.xlsx", self.returned)
            self.assertEqual(set(self.statuses()), {"missing"})

    def test_of_two_sheets_with_one_puzzle_the_other_is_named(self):
        self.hand_out("Ada Sample\n")
        book = filled(self.week, "Ada Sample")
        book.copy_worksheet(book.active).title = "Neat"
        board_cells(book)[key_rows(self.week)[0][3].index(".")].value = None
        self.send(book)
        self.assertRegex(self.told(0)[0], "solved, .*; sheets that were not marked: Puzzle 1$")


class FilesThatDidNotCount(MarkingTest):
    def damage(self, name):
        (self.returned / name).parent.mkdir(parents=True, exist_ok=True)
        (self.returned / name).write_bytes((self.week / "key.xlsx").read_bytes()[:900])

    def test_every_form_of_the_gradebook_lists_them(self):
        self.hand_out(CLASS)
        shutil.copy(self.week / "pupils" / "Ada Sample.xlsx", self.returned)
        self.damage("Ben Tester.xlsx")
        (self.returned / "scan.txt").write_text("no workbook")
        paths = [self.folder / f"marks.{ending}" for ending in ("xlsx", "csv", "txt")]
        self.mark(*(word for path in paths for word in ("-o", path)), status=2)
        self.assert_sound(paths[0])
        book = openpyxl.load_workbook(paths[0])
        rows = list(book["Marks"].values)[1:]
        self.assertEqual([(row[2], row[3], row[5]) for row in rows],
                         [("unstarted", 0, 0), ("not marked", None, None), ("missing", None, None)])
        self.assertRegex(rows[1][7], "Ben Tester.xlsx did not count: it could not be read: .*damaged")
        listed = list(book["Files not marked"].values)[1:]
        self.assertEqual([row[:2] for row in listed], [(str(self.returned / "Ben Tester.xlsx"), "Ben Tester"),
                                                       (str(self.returned / "scan.txt"), None)])
        self.assertTrue(all(row[2].startswith("it could not be read: ") for row in listed))

        with open(paths[1], encoding="utf-8", newline="") as table:
            rows = list(csv.DictReader(table))
        self.assertEqual([(row["pupil"], row["status"], row["percentage"]) for row in rows], [
            ("Ada Sample", "unstarted", "0"), ("Ben Tester", "missing", ""), ("Cy Muster", "missing", ""),
            ("", "", "")])
        self.assertIn("Ben Tester.xlsx did not count", rows[1]["notes"])
        self.assertIn("scan.txt did not count", rows[3]["notes"])
        self.assertRegex(paths[2].read_text(), "(?s)Ben Tester: not marked; .*Cy Muster: missing\n.*scan.txt did not")
        self.assertEqual([[file["file"] for file in mark["unmarked_files"]] for mark in self.marks(2)],
                         [[], [str(self.returned / "Ben Tester.xlsx")], []])

    def test_whose_a_damaged_file_probably_is(self):
        self.hand_out("Ada\nAda Sample\nJörg O'Muster\nBen Tester\nCy Tester\n")
        self.edit_key("F", "ada@example.org", "x77@example.org")
        key = openpyxl.load_workbook(self.week / "key.xlsx")
        key["Key"]["F1"], key["Key"]["G1"], key["Key"]["G5"] = "Email", "ID", "S1234"
        key.save(self.week / "key.xlsx")
        for name, pupils in [("Ada.xlsx", ["Ada"]), ("Ada Sample - Sudoku.xlsx", ["Ada Sample"]),
                             ("sampleada_12_345_work.xlsx", ["Ada Sample"]),
                             ("jorg o muster/Week 12/Version 1/work.xlsx", ["Jörg O'Muster"]),
                             ("TESTER_Ben.xlsx", ["Ben Tester"]), ("ben homework.xlsx", ["Ben Tester"]),
                             ("x77.xlsx", ["Ada Sample"]), ("s1234 (1).xlsx", ["Ben Tester"]),
                             ("Tester.xlsx", []), ("Adam.xlsx", [])]:
            shutil.rmtree(self.returned)
            self.damage(name)
            self.assertEqual([mark["pupil"] for mark in self.marks(2) if mark["unmarked_files"]], pupils, name)


class Outputs(MarkingTest):
    def test_only_earlier_marks_are_replaced(self):
        self.hand_out("Ada\n")
        self.send(filled(self.week, "Ada"))
        (self.returned / "damaged.xlsx").write_text("PK")
        for path in self.week / "key.xlsx", self.week / ".." / "returned" / "work.xlsx", self.returned / "damaged.xlsx":
            before = path.read_bytes()
            self.assertIn("is not replaced", self.mark("-o", path, "--force", status=2).stderr)
            self.assertEqual(path.read_bytes(), before)
        (self.returned / "damaged.xlsx").unlink()
        for _ in range(2):
            self.mark("-o", self.returned / "marks.xlsx", "-o", self.returned / "marks.csv", "--force", status=0)


class Records(MarkingTest):
    def setUp(self):
        super().setUp()
        self.hand_out(CLASS, "--count", 2)

    def with_one_mistake(self, pupil):
        """A workbook whose only entry is wrong, and that entry's square."""
        book = openpyxl.load_workbook(self.week / "pupils" / f"{pupil}.xlsx")
        puzzle, solution = next(row[3:5] for row in key_rows(self.week) if row[1] == pupil)
        square = entries(puzzle).index(None)
        board_cells(book)[square].value = entries(solution)[square] % 6 + 1
        return book, square

    def test_a_blank_copy_never_takes_the_place_of_work(self):
        self.send(self.with_one_mistake("Ada Sample")[0], "m.xlsx")
        for name in "a.xlsx", "z.xlsx":
            shutil.copy(self.week / "pupils" / "Ada Sample.xlsx", self.returned / name)
        mark = self.marks()[0]
        self.assertEqual((mark["status"], mark["correct"], mark["file"]), ("wrong", 0, str(self.returned / "m.xlsx")))

    def test_a_board_is_untouched_until_anything_is_typed(self):
        book, square = self.with_one_mistake("Ada Sample")
        board_cells(book)[square].value = "no idea"
        self.send(book)
        shutil.copy(self.week / "pupils" / "Ben Tester.xlsx", self.returned)
        self.assertEqual([mark["untouched"] for mark in self.marks()], [False, True, True, True, False, False])

    def test_each_record_has_its_pupils_row_of_the_csv(self):
        self.send(self.with_one_mistake("Ada Sample")[0])
        self.send(filled(self.week, "Ben Tester"), "ben.xlsx")
        self.mark("-o", self.folder / "marks.csv", status=1)
        with open(self.folder / "marks.csv", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        overall = [{key: "" if value is None else str(value) for key, value in mark["overall"].items()}
                   for mark in self.marks()]
        self.assertEqual(overall, [row for row in rows for _ in range(2)])
        self.assertEqual([row["status"] for row in rows], ["wrong", "solved", "missing"])

    def test_a_drawing_names_its_squares_as_the_mistakes_do(self):
        book, square = self.with_one_mistake("Ada Sample")
        typed = board_cells(book)[square].value
        self.send(with_lines_inserted(book))
        marks = records("mark", self.returned, "--key", self.week / "key.xlsx", "--drawing", status=1)
        squares = marks[0]["drawing"]["squares"]
        self.assertEqual([squares[square]["name"]], marks[0]["mistakes"])
        self.assertEqual((squares[square]["value"], squares[square]["given"]), (typed, False))
        self.assertEqual([book.active[drawn["name"]].value or 0 for drawn in squares],
                         [drawn["value"] for drawn in squares])
        self.assertIsNone(marks[-1]["drawing"])
        self.assertIn("--json", self.mark("--drawing", status=2).stderr)
