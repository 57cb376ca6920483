"""Each pupil's own size, kind, count and print; lists of levels; and the teacher's own puzzles."""
from support.classroom import ClassTest, filled, key_rows
from support.program import lines, records, run


class Needs(ClassTest):
    def work(self, roster, *flags, **options):
        """What was said, and the level and puzzle of each pupil's tasks."""
        said = self.hand_out(self.file("class.csv", roster), *flags, **options).stderr
        work = {}
        for row in key_rows(self.week):
            work.setdefault(row[1], []).append((row[2].lower(), row[3]))
        return said, work

    def read(self, roster, status=0):
        pupils = records("roster", self.file("class.csv", roster), status=status)[1:]
        return [(pupil["name"], pupil["size"], pupil["kind"], pupil["count"], pupil["large_print"]) for pupil in pupils]


class Columns(Needs):
    def test_values_as_teachers_type_them(self):
        for header in "Kind,Pupil,SIZE,Count,Large print", "Puzzle type;Name;Grid size;How many?;large-print (y/n)":
            rows = "Killer Sudoku,Ada,6x6,2,✓\n,Ben,4 × 4,,TRUE\nclassic,Cy,9,3.0,n\n-,Di,,,\n"
            self.assertEqual(self.read(f"{header}\n" + rows.replace(",", ";" if ";" in header else ",")),
                             [("Ada", 6, "killer", 2, True), ("Ben", 4, None, None, True),
                              ("Cy", 9, "sudoku", 3, False), ("Di", None, None, None, None)])

    def test_an_unknown_value_names_its_cell(self):
        for heading, good, bad in ("Size", 6, "6x4"), ("Kind", "", "chess"), ("Count", 1, 51), ("Large print", "", "?"):
            roster = self.file("class.csv", f"Name,{heading}\nAda,{good}\nBen,{bad}\n")
            self.assertRegex(self.hand_out(roster, status=2).stderr, f'row 3 has the {heading.lower()} ".*" in B3')
            self.assertFalse(self.week.exists())
            unknown = "unknown_" + heading.lower().replace(" ", "_")
            self.assertEqual(records("roster", roster, status=1)[2][unknown], str(bad))
        self.assertIn('row 2 ("Ada") has the size 7',
                      self.hand_out(self.file("class.csv", "Name,Size\nAda,7\n"), status=2).stderr)

    def test_a_column_about_something_else_is_not_read(self):
        nothing = [(name, None, None, None, None) for name in ("Ada", "Ben")]
        for roster, is_said in [("Name,Size\nAda,M\nBen,\n", True), ("Name,Size\nAda,34\nBen,36\n", True),
                                ("Name,Shoe size\nAda,4\nBen,6\n", False), ("Kind,Klasse\nAda,3b\nBen,3b\n", False),
                                ("Name,Type\nAda,Student\nBen,Student\n", False)]:
            with self.subTest(roster):
                self.assertEqual(self.read(roster), nothing)
                self.assertEqual("was not read as" in run("roster", self.folder / "class.csv").stderr, is_said)

    def test_a_comma_in_a_name_among_levels(self):
        pupils = records("roster", self.file("names.txt", "Ada, hard\nO'Brien, Pat\nLi, Ben, easy\n"))
        self.assertEqual([(pupil["name"], pupil["level"]) for pupil in pupils],
                         [("Ada", "hard"), ("O'Brien, Pat", None), ("Li, Ben", "easy")])
        for unsure in "Ada, Hard\nBen, Tricky\n", "Ada, hard\nBen, tricky\n":
            self.assertIn("has the level", run("roster", self.file("names.txt", unsure), status=1).stderr)

    def test_each_gets_their_own_and_the_rest_are_as_without_them(self):
        said, work = self.work("Name,Size,Kind,Count\nAda,,,\nBen,4,,\nCy,,killer,\nDi,,,1\n", "--count", 2)
        self.assertEqual([[len(puzzle) for _, puzzle in work[name]] for name in ("Ada", "Ben", "Di")],
                         [[36, 36], [16, 16], [36]])
        self.assertTrue(work["Cy"][0][1].startswith("killer:6"))
        for name in "Ada", "Ben", "Di":
            filled(self.week, name).save(self.returned / f"{name}.xlsx")
        self.assertEqual([mark["status"] for mark in self.marks()], ["solved"] * 4 + ["missing"] * 2 + ["solved"])
        self.assertEqual(self.work("Name\nAda\n", "--count", 2)[1]["Ada"], work["Ada"])

    def test_what_a_pupil_cannot_take_is_said(self):
        said, work = self.work("Name,Size,Kind\nAda,,\nBen,4,\nCy,6,killer\n", "--level", "hard",
                               "--symbols", "letters", size=9)
        self.assertRegex(said, 'For "Ben": no hard 4x4 .* nearest level')
        self.assertRegex(said, 'For "Cy": .* has digits')
        self.assertEqual([work[name][0][0] for name in ("Ada", "Ben")], ["hard", "medium"])

    def test_a_technique_for_those_who_can_have_it(self):
        said = self.work("Name,Level\nAda,\nBen,beginner\n", "--technique", "naked-pair", size=9)[0]
        self.assertRegex(said, 'For "Ben": .* is made without')
        run("class", self.file("late.txt", "Cy\n"), "--add", "-o", self.week)
        grades = records("grade", self.file("all.txt", "\n".join(row[3] for row in key_rows(self.week))))
        self.assertEqual(["naked-pair" in grade["techniques"] for grade in grades], [True, False, True])

    def test_a_list_of_levels(self):
        roster = "Name,Level,Count\nAda,,\nBen,beginner,\nCy,,1\nDi,,4\n"
        work = self.work(roster, "--level", "beginner:2,easy")[1]
        self.assertEqual({name: "".join(level[0] for level, _ in tasks) for name, tasks in work.items()},
                         {"Ada": "bbe", "Ben": "bbb", "Cy": "b", "Di": "bbee"})


class OwnPuzzles(Needs):
    def setUp(self):
        super().setUp()
        self.puzzles = lines("generate", "--size", 6, "--level", "beginner:2,easy:2", "--seed", 5)
        self.own = self.file("own.txt", "\n".join(self.puzzles))

    def given(self, roster, *flags):
        said, work = self.work(roster, "--puzzles", self.own, *flags)
        return said, {name: [self.puzzles.index(puzzle) for _, puzzle in tasks] for name, tasks in work.items()}

    def test_all_get_them_and_each_their_own_mark(self):
        self.assertEqual(self.given("Name\nAda\nBen\n")[1], {"Ada": [0, 1, 2, 3], "Ben": [0, 1, 2, 3]})
        self.own.unlink()
        run("class", self.file("late.txt", "Cy\n"), "--add", "-o", self.week)
        self.assertEqual([row[3] for row in key_rows(self.week)[8:]], self.puzzles)
        filled(self.week, "Ben").save(self.returned / "work.xlsx")
        self.assertEqual([mark["status"] for mark in self.marks()][::4], ["missing", "solved", "missing"])

    def test_needs_pick_among_them(self):
        said, work = self.given("Name,Level,Size,Count\nAda,easy,,\nBen,hard,,\nCy,,4,\nDi,,,3\n", "--count", 1)
        self.assertEqual(work, {"Ada": [2], "Ben": [0], "Cy": [0], "Di": [0, 1, 2]})
        self.assertRegex(said, '(?s)"Ben": .* none at their level.*"Cy": .* none of their kind and size')

    def test_same_shuffles_them(self):
        work = self.work("Name\nAda\nBen\n", "--puzzles", self.own, "--same", "--count", 1)[1]
        puzzles = [tasks[0][1] for tasks in work.values()]
        ids = {record["id"] for record in records("grade", self.file("all.txt", "\n".join(puzzles + self.puzzles[:1])))}
        self.assertEqual((len(set(puzzles)), len(ids)), (2, 1))

    def test_refusals(self):
        faulty = self.file("faulty.txt", self.puzzles[0] + "\n12" + "." * 34)
        for flags, said in [((faulty,), "1 faulty puzzle"), ((self.own, "--count", 5), "has only 4"),
                            ((self.own, "--symmetry", "none"), "only to new puzzles")]:
            self.assertIn(said, self.hand_out("Ada\n", "--puzzles", *flags, status=2).stderr)
            self.assertFalse(self.week.exists())
