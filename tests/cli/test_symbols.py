"""Sets of pictures, shapes and the user's own PNG files, in print and read back; and the font for dyslexia."""
import itertools
import os
import struct
import zipfile
import zlib
from pathlib import Path

import openpyxl

from support.edited_book import Edited
from support.pictures import grey_rows, png_chunk, tool
from support.printed import objects_of, pictures_of, transparency_in
from support.program import ROOT, ProgramTest, lines, records, run

SETS = {"animals": "🐱🐠🐘🦋🐌🦆🐍🐧🐙", "fruit": "🍎🍌🍇🍐🍉🍒🍍🍓🍋", "vehicles": "🚗⛵🚂🚲✈🚀🚌🚁🚜", "shapes": "●☐▲✩✖♡➜☾☀"}
OLD_SHAPES = "●■▲◆"
MINI = "generate", "--size", 4, "--level", "beginner", "--seed", 1
PUZZLE = "1234341221434320"
RED = 200, 0, 0

# In dots: a square, the white around the grid, and how far inside a square its walls cannot reach.
SQUARE, RIM, INSET = 100, 8, 7
DARK = 0xa0


def png_where(is_inked, side=240, colour=RED):
    """It has the colour where is_inked(x, y) holds, with both from -1 to 1, and is transparent elsewhere."""
    steps = [(2 * at + 1) / side - 1 for at in range(side)]
    ink = bytes([*colour, 255])
    rows = b"".join(b"\0" + b"".join(ink if is_inked(x, y) else bytes(4) for x in steps) for y in steps)
    return (b"\x89PNG\r\n\x1a\n" + png_chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0))
            + png_chunk(b"IDAT", zlib.compress(rows)) + png_chunk(b"IEND", b""))


def is_in_ring(x, y):
    return 0.4 < x * x + y * y < 0.9


OWN = {"bar": png_where(lambda x, y: abs(x) < 0.5 and 0.5 < y < 0.75),
       "cross": png_where(lambda x, y: min(abs(x), abs(y)) < 0.2),
       "ring": png_where(is_in_ring),
       "wedge": png_where(lambda x, y: x < y)}


def spelt(line, symbols):
    return "".join(symbols[int(mark) - 1] if mark in "123456789" else "." for mark in line)


def box_of(dots):
    """Its width and height, and how far its middle is from the square's."""
    across, down = ([dot[axis] for dot in dots] for axis in (0, 1))
    return (max(across) - min(across) + 1, max(down) - min(down) + 1,
            max(abs(max(values) + min(values) + 1 - SQUARE) / 2 for values in (across, down)))


class SymbolTest(ProgramTest):
    def run_here(self, *words, **options):
        return run(*words, cwd=self.folder, **options)

    def assert_refused(self, cause, *words, **options):
        before = sorted(self.folder.iterdir())
        self.assertIn(cause, self.run_here(*words, "-o", "refused.pdf", status=2, **options).stderr)
        self.assertEqual(sorted(self.folder.iterdir()), before)

    def inks(self, size, symbols, ending="svg"):
        """The dark dots of each value's square, in the first row of an answer."""
        puzzle = lines("generate", "--size", size, "--level", "beginner", "--seed", 1)[0]
        self.run_here("convert", "-", "--symbols", symbols, "-o", f"a.{ending}", "--force", stdin=puzzle)
        rows = grey_rows(self.folder / f"a-answer.{ending}", size * SQUARE + 2 * RIM)
        inside = range(INSET, SQUARE - INSET)
        first_row = lines("solve", "-", stdin=puzzle)[0][:size]
        return [{(x, y) for y in inside for x in inside
                 if rows[RIM + y][RIM + first_row.index(str(value)) * SQUARE + x] < DARK}
                for value in range(1, size + 1)]

    def fonts(self, name):
        rows = tool("pdffonts", self.folder / name).decode().splitlines()[2:]
        return {row.split()[0].split("+")[-1] for row in rows}

    def images(self, name):
        """The type, colour and object of each distinct image."""
        rows = [row.split() for row in tool("pdfimages", "-list", self.folder / name).decode().splitlines()[2:]]
        return {(row[2], row[5], row[10]) for row in rows}

    def without_fonts(self):
        plain = Path(tool("fc-match", "--format", "%{file}", "Liberation Sans").decode()).parent
        cache = self.folder / "cache"
        cache.mkdir()
        settings = self.file("fonts.conf", f"<fontconfig><dir>{plain}</dir><cachedir>{cache}</cachedir></fontconfig>")
        return {**os.environ, "FONTCONFIG_FILE": str(settings)}

    def symbols_in(self, name):
        return {cell.value for sheet in openpyxl.load_workbook(self.folder / name) for row in sheet for cell in row}


class Sets(SymbolTest):
    def test_each_is_large_centred_and_unlike_the_others(self):
        for name in SETS:
            with self.subTest(name):
                inks = self.inks(9, name, "png" if name == "fruit" else "svg")
                for width, height, offset in map(box_of, inks):
                    self.assertAlmostEqual(max(width, height), 68 if name == "shapes" else 82, delta=4)
                    self.assertLess(offset, 4)
                for first, second in itertools.combinations(inks, 2):
                    self.assertLess(len(first & second) / len(first | second), 0.7)

    def test_a_book_has_them_as_outlines_of_one_font(self):
        self.run_here(*MINI, "--symbols", "animals", "--title", "Zoo", "-o", "b.pdf", "--cover", "c.pdf")
        for name in "b.pdf", "c.pdf":
            self.assertIn("Symbola", self.fonts(name))
            self.assertEqual(self.images(name), set())
            self.assertLess((self.folder / name).stat().st_size, 100_000)

    def test_pictures_of_several_sets_can_be_listed(self):
        self.run_here(*MINI, "--symbols", "🍌\ufe0f,🐱,🚗,✈\ufe0f", "-o", "b.xlsx")
        self.assertIn("Symbols: 🍌 🐱 🚗 ✈ (banana, cat, car, plane)", self.symbols_in("b.xlsx"))

    def test_a_grid_that_is_too_large_for_a_set_is_refused(self):
        self.assert_refused("has 9 pictures in this set, but a 12x12", "generate", "--size", 12, "--symbols", "fruit")

    def test_a_missing_font_is_named_only_where_it_is_needed(self):
        environment = self.without_fonts()
        self.assert_refused("fonts-symbola", *MINI, "--symbols", "fruit", env=environment)
        self.assert_refused("fonts-opendyslexic", *MINI, "--font", "dyslexic", env=environment)
        self.run_here(*MINI, "--symbols", "fruit", "-o", "b.xlsx", env=environment)
        self.assert_refused("fonts-symbola", "convert", "b.xlsx", env=environment)

    def test_the_font_for_dyslexia_sets_the_whole_book(self):
        for name in "dyslexic", "OpenDyslexic":
            self.run_here(*MINI, "--font", name, "--title", "Ours", "-o", "b.pdf", "--force")
            self.assertEqual({font.split("-")[0] for font in self.fonts("b.pdf")}, {"OpenDyslexic"})


class ReadBack(SymbolTest):
    def test_a_book_is_read_and_made_again_in_its_set(self):
        for (name, symbols), size in zip(SETS.items(), (4, 6, 9, 9)):
            with self.subTest(name):
                self.run_here("generate", "--size", size, "--level", "beginner", "--symbols", name, "--force",
                              "-o", "b.xlsx", "-o", "b.txt")
                self.assertEqual(lines("convert", self.folder / "b.xlsx"), lines("convert", self.folder / "b.txt"))
                self.run_here("convert", "b.xlsx", "-o", "again.xlsx", "--force")
                self.assertLessEqual(set(symbols[:size]), self.symbols_in("again.xlsx"))
                with zipfile.ZipFile(self.folder / "b.xlsx") as package:
                    self.assertIn(b">1<" if name == "shapes" else b">3<", package.read("docProps/custom.xml"))

    def test_an_entry_may_be_a_number_or_have_a_selector(self):
        self.run_here("convert", "-", "--symbols", "animals", "--no-answers", "-o", "b.xlsx", stdin=PUZZLE)
        self.assertIn(" cat ", self.run_here("hint", "b.xlsx").stdout)
        for entry, is_right in (1, True), ("1", True), ("🐱\ufe0f", True), (2, False), (5, False), ("🐶", False):
            with self.subTest(entry), Edited(self.folder / "b.xlsx", self.folder / "played.xlsx") as book:
                book.label("Puzzle 1").offset(4, 3).value = entry
            said = self.run_here("check", "played.xlsx", status=(0, 1)).stdout
            self.assertEqual(": solved" in said, is_right, (entry, said))

    def test_a_list_of_digits_keeps_its_own_meaning(self):
        self.run_here("convert", "-", "--symbols", "4,3,2,1", "--no-answers", "-o", "b.xlsx", stdin=PUZZLE)
        with Edited(self.folder / "b.xlsx") as book:
            book.label("Puzzle 1").offset(4, 3).value = 4
        self.assertIn(": solved", self.run_here("check", "b.xlsx").stdout)

    def test_text_and_csv_are_read_in_a_named_set(self):
        wanted = lines("convert", "-", stdin=PUZZLE)
        for name, symbols in ("vehicles", SETS["vehicles"]), ("shapes", SETS["shapes"]), ("shapes", OLD_SHAPES):
            for ending, gap in ("txt", ""), ("txt", " "), ("csv", ","):
                with self.subTest(symbols, gap=gap):
                    marks = list(spelt(PUZZLE, symbols))
                    marks[1] += "\ufe0f"
                    if symbols != OLD_SHAPES and gap != " ":
                        marks[2] = "3.0" if gap else "3"
                    rows = [gap.join(marks[at:at + 4]) for at in range(0, 16, 4)]
                    path = self.file(f"a.{ending}", ("\n" if gap else "").join(rows) + "\n")
                    self.assertEqual(lines("convert", path, "--symbols", name), wanted)

    def test_a_workbook_in_the_old_shapes_keeps_them(self):
        old = ROOT / "tests" / "format-1" / "shapes.xlsx"
        self.assertEqual(records("check", old, "--drawing", "--symbols", "shapes")[0]["drawing"]["squares"],
                         records("check", old, "--drawing")[0]["drawing"]["squares"])
        self.run_here("convert", old, "-o", "again.xlsx")
        self.assertLessEqual(set(OLD_SHAPES), self.symbols_in("again.xlsx"))
        with Edited(self.folder / "again.xlsx") as book:
            book.change_recipe(lambda recipe: recipe.update(symbols="shapes"))
        self.run_here("convert", "again.xlsx", "-o", "third.xlsx")
        self.assertLessEqual(set(OLD_SHAPES), self.symbols_in("third.xlsx"))


class OwnPictures(SymbolTest):
    def setUp(self):
        super().setUp()
        self.pets = self.folder / "pets"
        self.pets.mkdir()
        for name, content in OWN.items():
            (self.pets / f"{name}.png").write_bytes(content)

    def test_they_fill_their_squares_in_their_own_proportions(self):
        bar, cross, ring, wedge = self.inks(4, "pets")
        width, height, offset = box_of(bar)
        self.assertAlmostEqual(width, 82, delta=3)
        self.assertAlmostEqual(height, width / 4, delta=2)
        self.assertLess(offset, 2)
        self.assertEqual([(50, 50) in ink for ink in (cross, ring)], [True, False])
        self.assertEqual([dot in wedge for dot in ((20, 80), (80, 20))], [True, False])

    def test_a_list_gives_their_order_and_a_folder_its_names(self):
        self.run_here(*MINI, "--symbols", "pets/wedge.png, pets/bar.png,pets/ring.png,pets/cross.png,", "-o", "a.xlsx")
        self.assertIn("Symbols: wedge bar ring cross", self.symbols_in("a.xlsx"))
        for old, new in ("bar", "10 bar.PNG"), ("cross", "2 red cross.png"), ("ring", "9-ring.png"):
            (self.pets / f"{old}.png").rename(self.pets / new)
        (self.pets / "._wedge.png").write_bytes(b"not a picture")
        (self.pets / "photo.jpg").write_bytes(b"\xff\xd8\xff")
        self.assertIn("1 other was left out", self.run_here(*MINI, "--symbols", "pets/", "-o", "b.xlsx").stderr)
        self.assertIn("Symbols: red-cross ring bar wedge", self.symbols_in("b.xlsx"))
        (self.pets / "wedge.png").rename(self.pets / "IMG_0042.png")
        self.run_here(*MINI, "--symbols", "pets", "-o", "c.xlsx")
        self.assertIn("Symbols: 1 2 3 4", self.symbols_in("c.xlsx"))

    def test_each_is_embedded_once_and_a_printer_gets_them_grey_and_opaque(self):
        self.run_here(*MINI, "--count", 3, "--symbols", "pets", "-o", "b.pdf")
        self.assertEqual(sorted(image[:2] for image in self.images("b.pdf")),
                         [("image", "rgb")] * 4 + [("smask", "gray")] * 3, "the bar has no transparency left")
        self.assertIn('"/SMask"', transparency_in(objects_of(self.folder / "b.pdf")))
        self.run_here(*MINI, "--count", 24, "--per-page", 1, "--symbols", "pets", "--title", "Pets", "--paper", "6x9in",
                      "--printer", "kdp", "-o", "k.pdf", "--cover", "c.pdf")
        self.assertEqual([image[:2] for image in self.images("k.pdf")], [("image", "gray")] * 4)
        self.assertEqual({image[:2] for image in self.images("c.pdf")}, {("image", "rgb")})
        self.assertEqual(transparency_in(objects_of(self.folder / "k.pdf")), [])

    def test_a_book_is_made_again_without_their_files(self):
        self.file("plan.csv", "Size,Level,Count,Symbols\n4,beginner,1,\n6,easy,1,fruit\n")
        self.run_here(*MINI, "--symbols", "pets", "-o", "a.pdf", "-o", "a.xlsx")
        self.run_here("book", "plan.csv", "--symbols", "pets", "-o", "b.pdf", "-o", "b.xlsx")
        self.pets.rename(self.folder / "moved")
        for name in "a", "b":
            self.run_here("convert", f"{name}.xlsx", "-o", "again.pdf", "--force")
            self.assertEqual(*(pictures_of(self.folder / file) for file in ("again.pdf", f"{name}.pdf")))
        texts = ",".join(OWN)
        for flags in ("a.xlsx", "--puzzle", 1), ("a.xlsx", "--symbols", texts), ("b.xlsx", "--symbols", "moved"):
            self.run_here("convert", *flags, "-o", "again.pdf", "--force")
            self.assertEqual([image[0] for image in self.images("again.pdf")].count("image"), 4, flags)

    def test_stored_pictures_that_are_damaged_are_refused(self):
        self.run_here(*MINI, "--symbols", "pets", "-o", "a.xlsx")
        for damage, cause in (lambda text: text[:-200], "cut short"), (lambda text: text[:30], "are damaged"):
            with Edited(self.folder / "a.xlsx", self.folder / "b.xlsx") as book:
                book.change_recipe(lambda recipe: recipe.update(pictures=damage(recipe["pictures"])))
            self.assert_refused(cause, "convert", "b.xlsx")

    def test_poor_pictures_are_warned_of(self):
        self.assertNotIn("--symbols", self.run_here(*MINI, "--symbols", "pets", "-o", "b.pdf").stderr)
        for content, warning in ((OWN["ring"], "pets/ring.png and pets/wedge.png are the same picture"),
                                 (png_where(is_in_ring, colour=(0, 100, 0)), "look alike in black and white"),
                                 (png_where(lambda x, y: x < y, side=32), "pets/wedge.png may print blurred")):
            (self.pets / "wedge.png").write_bytes(content)
            self.assertIn(warning, self.run_here(*MINI, "--symbols", "pets", "-o", "b.pdf", "--force").stderr)

    def test_what_cannot_be_used_is_named(self):
        self.assert_refused("lists 4 pictures, but a 6x6", "generate", "--size", 6, "--symbols", "pets")
        self.assert_refused("has 1 PNG picture,", *MINI, "--symbols", "pets/bar.png")
        self.assert_refused("no such folder", *MINI, "--symbols", "my/pets")
        self.assert_refused("a.png: cannot be opened", *MINI, "--symbols", "a.png,b.png,c.png,d.png")
        self.file("plan.csv", "Size,Count,Symbols\n4,1,pets\n")
        self.assert_refused("a plan cannot name", "book", "plan.csv")
        huge = OWN["bar"][:16] + struct.pack(">II", 20000, 20000) + OWN["bar"][24:]
        for content, cause in ((OWN["bar"][:-30], "the picture is cut short"), (b"", "it is empty"),
                               (b"\xff\xd8\xff\xe0", "it is a JPEG"), (huge, "it has 20000 by 20000"),
                               (png_where(is_in_ring, 20, (255, 255, 255)), "it is blank")):
            (self.pets / "ring.png").write_bytes(content)
            self.assert_refused(f"--symbols pets/ring.png: {cause}", *MINI, "--symbols", "pets")
        (self.pets / "fifth.png").write_bytes(OWN["bar"])
        self.assert_refused("has 5 PNG pictures", *MINI, "--symbols", "pets")
