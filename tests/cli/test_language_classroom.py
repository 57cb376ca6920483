"""Classes in other languages: rosters, each pupil's own language, what the key stores, and marks."""
import shutil
import unittest

import openpyxl

from support import made_up
from support.book_text import pages_of
from support.classroom import ClassTest, board_cells, entries, feedback_of, fill_in, key_rows
from support.one_file import picker
from support.program import ProgramTest, lines, records, run

NAMES = "Ada", "Ben", "Cy"


def shown_text(path):
    """All that a reader meets in a workbook, as the program has calculated it."""
    texts = []
    for sheet in openpyxl.load_workbook(path, data_only=True).worksheets:
        if sheet.sheet_state != "visible":
            continue
        hidden = {column for run_ in sheet.column_dimensions.values() if run_.hidden
                  for column in range(run_.min, run_.max + 1)}
        texts += [sheet.title, *(rule.error or "" for rule in sheet.data_validations.dataValidation)]
        texts += [cell.value for row in sheet.rows for cell in row if isinstance(cell.value, str)
                  and cell.column not in hidden and not sheet.row_dimensions[cell.row].hidden]
    return "\n".join(texts)


def is_made_up(text):
    return made_up.OPENS in text


class LanguagesOfClasses(ClassTest):
    def setUp(self):
        super().setUp()
        self.words = self.file("words.po", made_up.catalogue())

    def make(self, roster, *flags):
        return self.hand_out(self.file("roster.csv", roster), "--level", "beginner", *flags, size=4)

    def hand_in(self):
        """Ada makes no mistake, Ben makes two, and Cy hands nothing in."""
        for row, mistakes in zip(key_rows(self.week), (0, 2)):
            is_shared = (self.week / "class.xlsx").exists()
            book = openpyxl.load_workbook(self.week / ("class.xlsx" if is_shared else f"pupils/{row[1]}.xlsx"))
            if is_shared:
                picker(book).value = row[1]
            fill_in(book, int(is_shared), row, mistakes)
            book.save(self.returned / f"{row[1]}.xlsx")

    def figures(self, *flags):
        fields = "pupil", "code", "level", "status", "correct", "total", "mistakes", "cells"
        marks = records("mark", self.returned, "--key", self.week, *flags, status=1)
        return [[mark[field] for field in fields] for mark in marks]

    def assert_no_english(self, text, *allowed):
        self.assertTrue(is_made_up(text) and made_up.is_whole(text), text)
        codes = " ".join(row[0] for row in key_rows(self.week))
        own = made_up.english_in(" ".join([codes, str(self.returned), "xlsx week", *NAMES, *allowed]))
        self.assertEqual(made_up.english_in(text, own), [])

    def test_no_english_is_left_and_the_key_keeps_the_words(self):
        done = self.make("Name,Level\nAda,\nBen,\nCy,\nTotal,\n", "--words", self.words)
        self.assert_no_english(done.stderr, "sheetdoku roster csv pupils Name Level Total name column paper seed")
        self.words.unlink()
        self.hand_in()
        for name in "key.xlsx", "pupils/Ada.xlsx":
            self.assert_no_english(shown_text(self.week / name))
        shutil.copy(self.week / "key.xlsx", self.returned)
        gradebook = self.returned / "marks.xlsx"
        for _ in "written", "known as a gradebook, and replaced":
            self.assert_no_english(self.mark("-o", gradebook, "--force", status=1).stdout, "key")
        self.assert_no_english(shown_text(gradebook), "key")
        self.assertIn("Ada: solved", self.mark("-o", gradebook, "--force", "--language", "en", status=1).stdout)
        self.assertFalse(is_made_up(shown_text(gradebook)))

    def test_a_term_and_one_file_run_from_right_to_left(self):
        self.words.write_text(made_up.catalogue("fa"), encoding="utf-8")
        self.make("Name\nAda\nBen\nCy\n")
        earlier = self.week.rename(self.folder / "week 1")
        done = self.make("Name,Language\nAda,\nBen,en\nCy,fa\n", "--one-file", "--words", self.words,
                         "--messages", "en", "--title", "2", "--symmetry", "none")
        self.assertIn('Only printed sheets and feedback are in another for "Ben".', done.stderr)
        self.assert_no_english(shown_text(self.week / "class.xlsx"))
        self.hand_in()
        gradebook = self.folder / "marks.xlsx"
        done = run("mark", self.returned, "--key", earlier, "--key", self.week, "-o", gradebook, status=1)
        self.assert_no_english(done.stdout + shown_text(gradebook))
        self.assert_sound(gradebook, self.week / "class.xlsx", self.week / "key.xlsx")
        for path, turned in (gradebook, [True] * 4 + [False] * 2), (self.week / "class.xlsx", [True, False]):
            sheets = openpyxl.load_workbook(path).worksheets
            self.assertEqual([bool(sheet.sheet_view.rightToLeft) for sheet in sheets], turned)
        marks = openpyxl.load_workbook(gradebook).worksheets[1]
        for cell in *marks[1][2:7], *marks[2][2:4]:
            longest_word = max(map(len, cell.value.split()))
            self.assertGreaterEqual(marks.column_dimensions[cell.column_letter].width, longest_word, cell.value)
        self.assertEqual([mark[3] for mark in self.figures("--language", "en")], ["solved", "wrong", "missing"])

    def test_a_class_of_mixed_languages_marks_as_the_english_one(self):
        self.make("Name\nAda\nBen\nCy\n")
        self.hand_in()
        english = self.figures()
        self.assertEqual([(mark[3], len(mark[6])) for mark in english], [("solved", 0), ("wrong", 2), ("missing", 0)])
        self.make("Name,Language\nAda,English\nBen,\nCy,Arabic\n", "--words", self.words)
        self.hand_in()
        for flags in (), ("--language", "en"), ("--language", "ja"):
            self.assertEqual(self.figures(*flags), english)

    def test_letters_and_digits_count_as_any_keyboard_gives_them(self):
        for flags, typed in (("--symbols", "W,O,R,D"), "ｗＯｒＤ"), ((), "１٢３٤"):
            self.make("Name\nAda\n", *flags)
            [row] = key_rows(self.week)
            book = openpyxl.load_workbook(self.week / "pupils" / "Ada.xlsx")
            for cell, value in zip(board_cells(book), entries(row[4]), strict=True):
                cell.value = cell.value or typed[value - 1]
            book.save(self.returned / "Ada.xlsx")
            self.assertEqual([mark["status"] for mark in self.marks()], ["solved"])

    def test_each_pupil_keeps_their_language_without_a_flag(self):
        self.make("Name,Language\nAda,qps\nBen,\n", "--language", "en", "--words", self.words)
        self.words.unlink()
        run("class", self.file("new.csv", "Name,Language\nCy,QPS\n"), "--add", "-o", self.week)
        (self.week / "pupils" / "Ada.xlsx").unlink()
        run("class", self.folder / "new.csv", "--pupil", "Ada", "--language", "en", "-o", self.week)
        self.assertEqual([is_made_up(shown_text(self.week / "pupils" / f"{name}.xlsx")) for name in NAMES],
                         [True, False, True])
        self.assertFalse(is_made_up(shown_text(self.week / "key.xlsx")))
        for name, expected in ("sheets", [True, False, True]), ("newcomers", [True]), ("reprints/Ada", [True]):
            self.assertEqual(list(map(is_made_up, pages_of(self.week / f"{name}.pdf"))), expected)
        self.hand_in()
        self.mark("--feedback", self.folder / "back", "--language", "de", status=1)
        self.assertEqual([is_made_up(feedback_of(self.folder / "back" / f"{name}.pdf")[0]) for name in NAMES[:2]],
                         [True, False])

    def test_a_new_language_for_the_class_leaves_earlier_pupils_theirs(self):
        self.make("Name\nAda\n")
        run("class", self.file("new.csv", "Name\nBen\n"), "--add", "--language", "de", "-o", self.week)
        run("class", self.file("new.csv", "Name\nCy\n"), "--add", "--words", self.words, "-o", self.week)
        self.assertEqual([mark["language"] for mark in self.marks()], ["en", "de", "de"])

    def test_a_heading_that_is_another_in_english_leaves_the_key_readable(self):
        self.words.write_text('msgctxt "heading"\nmsgid "Code"\nmsgstr "ID"\n')
        self.make("Name\nAda\nBen\nCy\n", "--words", self.words)
        self.hand_in()
        self.assertEqual([(mark["status"], mark["pupil_id"]) for mark in self.marks()],
                         [("solved", None), ("wrong", None), ("missing", None)])


class LanguagesOfRosters(ProgramTest):
    def pupils(self, text, *fields, name="roster.csv", **options):
        rows = records("roster", self.file(name, text), **options)
        return [tuple(row[field] for field in fields) for row in rows if row["status"] == "pupil"]

    def test_the_spellings_of_a_language(self):
        spellings = {"de": ["de", "DE", "de-CH", "german", "DEUTSCH", "Allemand", "GER", "ドイツ語", "ｄｅ"],
                     "es": ["Español", "espanol", "SPA", "Spanisch", "es_419"],
                     "pt": ["Portuguese (Brazil)", "pt_BR", "português"],
                     "ja": ["日本語", "Japanese", "日语"], "zh": ["中文", "Mandarin", "中文（简体）"],
                     "ar": ["العربية", "Arabisch", "ar\u200f"], "en": ["English", "الإنجليزية"], None: ["", "-", "n/a"]}
        cells = [(text, code) for code, texts in spellings.items() for text in texts]
        roster = "".join(f"Ada {number},{text}\n" for number, (text, _) in enumerate(cells))
        for heading in "Language", "SPRACHE", "Idioma (opcional)", "Taal", "言語", "اللغة":
            self.assertEqual(self.pupils(f"Name,{heading}\n{roster}", "language", "unknown_language"),
                             [(code, None) for _, code in cells])
        pasted = self.file("a.txt", "Name, Language\nAda, Dutch\n")
        self.assertEqual(lines("roster", pasted)[1], "row 2: Ada; language nl")

    def test_a_language_that_is_lacking_gives_way_to_the_class_and_is_said(self):
        roster = "Name,Language\nAda,Somali\nBen,English\nCy,tr\nDi,auto\n"
        self.assertEqual(self.pupils(roster, "language", "unknown_language"),
                         [(None, "Somali"), ("en", None), (None, "tr"), (None, "auto")])
        said = run("class", self.folder / "roster.csv", "-o", self.folder / "week").stderr
        for part in ('row 2 has the language "Somali" in B2; row 4 has the language "tr" in B4', "ja, zh or ar",
                     "gets the class's language", "--words"):
            self.assertIn(part, said)
        self.assertEqual(len(list((self.folder / "week").rglob("*Ada*.xlsx"))), 1)

    def test_other_columns_about_language_are_not_taken(self):
        for heading, cells, is_said in (("Home language", ("Spanish", "Somali"), False),
                                        ("Language", ("7", "B+"), True), ("Taal", ("goed", "voldoende"), True)):
            path = self.file("roster.csv", f"Name,{heading}\nAda,{cells[0]}\nBen,{cells[1]}\n")
            done = run("roster", path)
            self.assertEqual(done.stdout.splitlines()[1:], ["row 2: Ada", "row 3: Ben"])
            self.assertEqual("was not read as the pupils' languages" in done.stderr, is_said)

    def test_headings_and_levels_in_each_language(self):
        levels = "beginner", "easy", "medium", "hard", "expert"
        for header, words in (("Name,Stufe", "Anfänger leicht mittel schwer Experte"),
                              ("Nombre,Nivel", "principiante fácil medio difícil experto"),
                              ("Nom,Niveau", "débutant facile moyen difficile expert"),
                              ("Nome,Nível", "iniciante fácil médio difícil especialista"),
                              ("Alunno,Livello", "principiante facile medio difficile esperto"),
                              ("Naam,Niveau", "beginner makkelijk gemiddeld moeilijk expert"),
                              ("生徒氏名（漢字）,レベル", "入門 初級 中級 上級 難問"),
                              ("学生姓名,难度", "入门 简单 中等 困难 专家"),
                              ("اسم الطالب,المستوى", "مبتدئ سهل متوسط صعب خبير")):
            roster = "".join(f"Ada {number},{word}\n" for number, word in enumerate(words.split()))
            self.assertEqual(self.pupils(f"{header}\n{roster}", "name", "level"),
                             [(f"Ada {number}", level) for number, level in enumerate(levels)])

    def test_names_in_parts_keep_their_languages_order(self):
        for roster, name in (("出席番号,名,姓\n1,太郎,山田\n,,合計", "山田 太郎"), ("名字,名前\n山田,太郎", "山田 太郎"),
                             ("序号,姓,名字,家长姓名\n1,王,小明,王大明", "王 小明"),
                             ("اسم العائلة,الاسم الأول,اسم الأب,اسم ولي الأمر\nالمثال,ليلى,سمير,سمير",
                              "ليلى سمير المثال")):
            self.assertEqual(self.pupils(roster, "name"), [(name,)])

    def test_names_and_other_cells_are_not_taken_for_those_words(self):
        names = ["Ada Lang", "طالب", "سهل", "سهى", "أسماء", "中", "容易", "达人", "名", "はな", "ばな"]
        self.assertEqual(self.pupils("\n".join(["Ada", *names]), "name", "reason")[1:],
                         [(name, None) for name in names])
        self.assertEqual(self.pupils("الاسم,المرحلة\nليلى,متوسط\nسمير,متوسط\n", "level"), [(None,)] * 2)
        self.assertEqual(self.pupils("الاسم,الحجم,العدد\nليلى,٦×٦,٣\n", "size", "count"), [(6, 3)])
        self.assertEqual(self.pupils("氏名,拡大文字\n山田,○\n田中,×\n", "large_print"), [(True,), (False,)])
        self.assertEqual(self.pupils("姓名，难度\n王小明，简单\n", "name", "level", name="a.txt"), [("王小明", "easy")])


if __name__ == "__main__":
    unittest.main()
