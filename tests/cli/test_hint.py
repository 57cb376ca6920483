"""hint."""
import re
import unittest

import openpyxl

from support.program import CASES, SAMPLES, ProgramTest, lines, records, run


def square_of(name):
    row, column = map(int, re.findall(r"\d+", name))
    return (row - 1) * 9 + column - 1


class Hint(ProgramTest):
    def test_a_mistake_comes_first_and_alone(self):
        (told,) = records("hint", SAMPLES / "half-played.xlsx", status=1)
        self.assertEqual((told["technique"], told["place"]), ("mistake", None))
        self.assertIn("N6 is wrong", told["text"])

    def test_it_starts_from_the_players_position_in_the_sheets_addresses(self):
        (step,) = records("hint", CASES / "grey-givens.xlsx")
        sheet = openpyxl.load_workbook(CASES / "grey-givens.xlsx").active
        self.assertIsNone(sheet[step["place"]["square"]].value)
        self.assertEqual(len(records("hint", CASES / "grey-givens.xlsx", "--all")), 20)

    def test_reveal_says_how_much_is_given_away(self):
        place = records("hint", CASES / "titled.xlsx", "--reveal", "where")[0]["place"]
        where, how, answer = (run("hint", CASES / "titled.xlsx", "--reveal", what).stdout
                              for what in ("where", "how", "answer"))
        self.assertRegex(where, r"^Hidden single: Look at (row|column|box) \d \(\w+:\w+\)\.$")
        self.assertIn(f"only {place['square']} can hold", how)
        self.assertEqual(answer, f"{how.strip()} Write {place['value']} in {place['square']}.\n")

    def test_all_walks_to_the_solution_with_a_sentence_for_every_step(self):
        techniques = set()
        for puzzle in records("generate", "--level", "hard:25,expert:25", "--seed", 1):
            grid = list(puzzle["puzzle"])
            for step in records("hint", "-", "--all", stdin=puzzle["puzzle"]):
                techniques.add(step["technique"])
                for option in step["eliminate"] or [step["place"]]:
                    self.assertIn(option["square"], step["text"])
                if step["place"]:
                    grid[square_of(step["place"]["square"])] = str(step["place"]["value"])
            self.assertEqual("".join(grid), puzzle["solution"])
        self.assertGreaterEqual(len(techniques), 17)

    def test_it_goes_on_through_eliminations_until_a_digit_is_placed(self):
        puzzle = lines("generate", "--level", "medium", "--seed", 2)[0]
        grid = list(puzzle)
        for step in records("hint", "-", "--all", stdin=puzzle):
            if not step["place"]:
                break
            grid[square_of(step["place"]["square"])] = str(step["place"]["value"])
        steps = records("hint", "-", stdin="".join(grid))
        self.assertGreater(len(steps), 1)
        self.assertEqual([bool(step["place"]) for step in steps], [False] * (len(steps) - 1) + [True])

    def test_a_single_says_when_it_rests_on_earlier_steps(self):
        easy, hard = lines("generate", "--level", "easy,hard", "--seed", 3)
        self.assertNotIn("earlier step", run("hint", "-", "--all", stdin=easy).stdout)
        self.assertIn("earlier step", run("hint", "-", "--all", stdin=hard).stdout)

    def test_options_come_with_warnings(self):
        told = records("hint", "-", "--options", stdin="12....3....4....", status=1)[-1]
        self.assertEqual(told["options"]["r1c4"], [])
        self.assertEqual(told["options"]["r1c3"], [4])
        self.assertIn("r1c4 has no option.", told["warnings"])
        self.assertIn("3 has no place in row 1.", told["warnings"])

    def test_a_copy_holds_the_explanation_and_the_next_replaces_it(self):
        first, second = self.folder / "first.xlsx", self.folder / "second.xlsx"
        text = run("hint", CASES / "titled.xlsx", "-o", first).stdout
        run("hint", first, "--reveal", "where", "-o", second)
        self.assert_sound(first, second, foreign=True)
        sheets = [openpyxl.load_workbook(path, data_only=True).active for path in (first, second)]
        beside = [" ".join(cell.value for cell in sheet["P"] if cell.value) for sheet in sheets]
        self.assertEqual(beside[0], text.strip())
        self.assertRegex(beside[1], r"^Hidden single: Look at [^.]*\.$")
        square = records("hint", first)[0]["place"]["square"]
        self.assertIn(square, [str(rule.sqref) for rule in openpyxl.load_workbook(first).active.conditional_formatting])


if __name__ == "__main__":
    unittest.main()
