"""Returned files in a zip, as platforms and operating systems make them."""
import io
import os
import shutil
import subprocess
import zipfile

from support.classroom import ClassTest, filled
from support.program import PROGRAM, records, run

PUPILS = ["Ada Sample", "Jörg Muster", "Cy Tester"]


def saved(book):
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return stream.getvalue()


class Zips(ClassTest):
    def setUp(self):
        super().setUp()
        self.hand_out("\n".join(PUPILS), size=4)
        self.work = saved(filled(self.week, "Ada Sample"))
        self.blanks = [(self.week / "pupils" / f"{pupil}.xlsx").read_bytes() for pupil in PUPILS]
        self.zip = self.folder / "5b.zip"

    def marks_of(self, data, *flags, status):
        self.zip.write_bytes(data)
        return records("mark", self.zip, "--key", self.week, *flags, status=status)

    def refusal_of(self, data):
        self.zip.write_bytes(data)
        return run("mark", self.zip, "--key", self.week, status=2).stderr

    def test_a_zip_has_the_marks_of_its_folder(self):
        entries = {"Student Work/Submitted files/Ada Sample/Week 1/Version 2/work.xlsx": self.work,
                   "Student Work/Submitted files/Ada Sample/Week 1/Version 1/work.xlsx": self.blanks[0],
                   "Jörg Muster_17_assignsubmission_file/mine.zip": zipped({"a/work.xlsx": self.blanks[1]}),
                   "testercy_12_345_photo.jpg": b"\xff\xd8\xff photo", "empty/": b"",
                   "__MACOSX/._work.xlsx": b"fork", "x/.DS_Store": b"", "x/~$work.xlsx": b"lock", "Thumbs.db": b""}
        zipfile.ZipFile(io.BytesIO(zipped(entries))).extractall(self.returned)
        expected = self.mark("--json", status=2)
        for names in entries, {name.replace("/", "\\"): data for name, data in entries.items()}:
            self.zip.write_bytes(zipped(names))
            done = run("mark", self.zip, "--key", self.week / "key.xlsx", "--json", status=2)
            self.assertEqual([text.replace(str(self.zip), str(self.returned)) for text in (done.stdout, done.stderr)],
                             [expected.stdout, expected.stderr])
        self.assertEqual([mark["overall"]["status_text"] for mark in self.marks(2)],
                         ["solved", "unstarted", "not marked"])

    def test_names_that_are_not_flagged_as_utf_8(self):
        for name, encoding, flags in [("Jörg", "utf-8", []), ("Jörg", "cp850", []),
                                      ("表示", "cp932", ["--encoding", "CP932"])]:
            raw = name.encode(encoding)
            data = zipped({"#" * len(raw) + "\\work.xlsx": self.work})
            mark = self.marks_of(data.replace(b"#" * len(raw) + b"\\work", raw + b"\\work"), *flags, status=1)[0]
            self.assertEqual(mark["file"], f"{self.zip}/{name}/work.xlsx")
        self.assertIn("--encoding nonsense is not known", self.mark("--encoding", "nonsense", status=2).stderr)

    def test_two_files_of_one_name_are_both_read(self):
        data = zipped({"work.xlsx": self.work, "wor#.xlsx": self.blanks[1]}).replace(b"wor#.xlsx", b"work.xlsx")
        self.assertEqual([mark["file"] for mark in self.marks_of(data, status=1)],
                         [f"{self.zip}/work.xlsx", f"{self.zip}/work (2).xlsx", None])

    def test_a_bad_entry_is_reported_and_the_rest_are_marked(self):
        sound = zipped({"Cy Tester.xlsx": self.blanks[2], "work.xlsx": self.work}, zipfile.ZIP_STORED)
        listed = sound.index(b"PK\x01\x02", sound.rindex(b"Cy Tester.xlsx") - 46)
        for at, value, reason in [(500, sound[500] ^ 1, "damaged within the zip"), (listed + 8, 1, "a password"),
                                  (listed + 10, 9, "an unusual way"), (listed + 27, 5, "limit of 64 MiB")]:
            ada, _, cy = self.marks_of(sound[:at] + bytes([value]) + sound[at + 1:], status=2)
            self.assertEqual((ada["status"], cy["status"]), ("solved", "missing"))
            self.assertIn(reason, cy["unmarked_files"][0]["reason"])

    def test_what_cannot_be_opened_says_why(self):
        nested = self.work
        for name in "work.xlsx", "a.zip", "b.zip", "c.zip":
            nested = zipped({name: nested})
        self.assertIn("a.zip: could not be read: it is a zip within 3 others", self.refusal_of(nested))
        stored = zipped({"a.xlsx": self.blanks[1], "b.xlsx": self.work, "c.xlsx": self.blanks[2]}, zipfile.ZIP_STORED)
        for data in stored[:-2000], zipped({}), b"<html>Sign in</html>":
            self.assertIn("the zip is empty, cut short or damaged", self.refusal_of(data))
        self.assertIn("limit of 20000 files",
                      self.refusal_of(zipped({str(number): b"" for number in range(20001)}, zipfile.ZIP_STORED)))

    def test_the_contents_count_and_not_the_ending(self):
        self.assertEqual(self.marks_of(self.work, status=1)[0]["status"], "solved")
        (self.returned / "download").write_bytes(zipped({"work": self.work}))
        self.assertEqual(self.marks()[0]["status"], "solved")
        done = subprocess.run([PROGRAM, "mark", "-", "--key", self.week], input=zipped({"work.xlsx": self.work}),
                              capture_output=True)
        self.assertIn(b"Ada Sample: solved", done.stdout)

    def test_nothing_is_unpacked_to_the_disk(self):
        shutil.rmtree(self.returned)
        self.zip.write_bytes(zipped({"../work.xlsx": self.work, "/b.zip": zipped({"c.xlsx": self.blanks[1]})}))
        before = sorted(self.folder.rglob("*"))
        marks = records("mark", self.zip, "--key", self.week, status=1, cwd=self.week,
                        env={**os.environ, "TMPDIR": str(self.returned)})
        self.assertEqual([mark["status"] for mark in marks], ["solved", "unstarted", "missing"])
        self.assertEqual(sorted(self.folder.rglob("*")), before)
