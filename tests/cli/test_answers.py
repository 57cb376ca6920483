"""Answers that are swapped or repeated never pass for right, in a list or under any ordinary label."""
from random import Random

from support.drawing import BARE, BOXED, Book, any_puzzle, line_of
from support.program import ProgramTest, records, run

IN_ORDER, SWAPPED, REPEATED = (0, 1, 2), (0, 2, 1), (0, 0, 2)


class AnswerTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.puzzles = [any_puzzle(Random(seed)) for seed in range(3)]

    def assert_judged(self, path, order):
        """The answers out of their place are wrong, and no others."""
        astray = sum(number != place for place, number in enumerate(order))
        statuses = [verdict["status"] for verdict in records("check", path, status=int(astray > 0))]
        self.assertEqual((statuses.count("wrong"), statuses.count("solved")), (astray, len(order) - astray))


class Lists(AnswerTest):
    def test_the_row_outranks_content(self):
        layouts = {"puzzle first": lambda givens, answer: [line_of(givens), line_of(answer)],
                   "answer first": lambda givens, answer: ["easy", line_of(answer), "note", line_of(givens)],
                   "a cell to a square": lambda givens, answer: [*givens, None, *answer]}
        for name, row_of in layouts.items():
            for order in IN_ORDER, SWAPPED, REPEATED:
                with self.subTest(name, order=order):
                    book = Book()
                    book.sheet().table(1, 0, [row_of(puzzle.givens, self.puzzles[number].solution)
                                              for puzzle, number in zip(self.puzzles, order)])
                    self.assert_judged(book.save(self.folder / "list.xlsx"), order)

    def test_several_puzzles_in_a_row_take_the_answers_in_order(self):
        for order in IN_ORDER, SWAPPED:
            row = [puzzle.givens for puzzle in self.puzzles] + [self.puzzles[number].solution for number in order]
            book = Book()
            book.sheet().table(0, 0, [map(line_of, row)])
            self.assert_judged(book.save(self.folder / "row.xlsx"), order)


class Labels(AnswerTest):
    def book(self, puzzle_label, answer_label, order, sheet_name="Back", look=BOXED):
        """A bar in a label begins another cell."""
        book = Book()
        front, back = book.sheet("Front"), book.sheet(sheet_name)
        for place, number in enumerate(order):
            for sheet, label, values in ((front, puzzle_label, self.puzzles[place].givens),
                                         (back, answer_label, self.puzzles[number].solution)):
                texts = label.format(place + 1).split("|")
                sheet.table(11 * place, 1, [[int(text) if text.isdigit() else text for text in texts]])
                sheet.paint(11 * place + 1, 1, values, (3, 3), look)
        return book.save(self.folder / "book.xlsx")

    def assert_believed(self, *labels, **options):
        with self.subTest(labels=labels):
            self.assertEqual(run("locate", self.book(*labels, IN_ORDER, **options)).stderr, "")
            self.assert_judged(self.book(*labels, SWAPPED, **options), SWAPPED)

    def test_words_of_several_languages(self):
        for labels in (("Rätsel {}", "Lösung {}"), ("RÄTSEL Nr. {}", "LÖSUNG ZU RÄTSEL {}"),
                       ("Sudoku {}", "Solución del sudoku {}"), ("Grille n° {}", "Corrigé de la grille n° {}"),
                       ("Jogo nº {}", "Solução {}"), ("Schema {}", "Soluzione {}"), ("Puzzel {}", "Oplossing {}")):
            self.assert_believed(*labels)

    def test_mere_numbers_and_labels_in_two_cells(self):
        for labels in (("No. {}", "Solution to No. {}"), ("{}", "Answer {}"), ("{}. Easy", "Answer {}"),
                       ("Puzzle|{}", "Answer|{}"), ("No.|{}", "Lösung||{}")):
            self.assert_believed(*labels)
            self.assert_believed(*labels, look=BARE)

    def test_the_name_of_the_sheet_makes_answers(self):
        for label, name in ("#{}", "Solutions"), ("Puzzle {}", "Answer key"), ("{}", "Lösungen"):
            self.assert_believed(label, label, sheet_name=name)

    def test_numbers_that_content_contradicts_are_named(self):
        for label in "#{}", "Puzzle {}":
            self.assertEqual(run("locate", self.book(label, label, IN_ORDER)).stderr, "")
            done = run("check", self.book(label, label, SWAPPED), status=1)
            self.assertIn("Back!B13:J21 is numbered 2, but its digits belong to puzzle 3 (Front!B24:J32)", done.stderr)

    def test_notes_with_numbers_are_no_labels(self):
        for note in "{} stars", "Step {}", "1/{}/2020":
            self.assertEqual(run("locate", self.book(note, note, SWAPPED, "Solutions")).stderr, "")
