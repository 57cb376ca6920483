"""What a person at a terminal sees: drawn grids, suggestions, help, the man page and completion."""
import os
import pty
import re
import select
import subprocess
import unittest

from support.program import CASES, PROGRAM, SAMPLES, ProgramTest, run

PLAYED = SAMPLES / "half-played.xlsx"
RED = "\033[1;97;41m"


def on_terminal(*words, **environment):
    reader, writer = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    subprocess.run([PROGRAM, *map(str, words)], stdout=writer, stderr=writer, env=environment, check=False)
    os.write(writer, b"\0")
    seen = b""
    while not seen.endswith(b"\0"):
        seen += os.read(reader, 65536)
    os.close(reader)
    os.close(writer)
    return seen.decode()


def flags_in(text):
    return set(re.findall(r"--[a-z-]+", text)) - {"--help"}


class Terminal(ProgramTest):
    def test_no_progress_bar_is_drawn_over_what_is_typed(self):
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        process = subprocess.Popen([PROGRAM, "roster", "-"], stdin=terminal, stdout=subprocess.DEVNULL, stderr=terminal)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        # The bar would come after a second.
        self.assertEqual(select.select([keyboard], [], [], 2)[0], [])

    def test_faults_are_drawn_in_colour_on_a_terminal_alone(self):
        for command in "check", "hint":
            self.assertEqual(on_terminal(command, PLAYED).count(RED), 1)
            plain = on_terminal(command, PLAYED, NO_COLOR="1")
            self.assertEqual((plain.count("\033"), len(re.findall(r" \d!", plain))), (0, 1))
            self.assertNotIn("+---", run(command, PLAYED, status=1).stdout)
            piped = run(command, PLAYED, "--pretty", status=1).stdout
            self.assertEqual(("+---" in piped, "\033" in piped), (True, False))

    def test_a_hint_shows_its_square_unless_it_only_says_where(self):
        self.assertIn("\033[30;42m", on_terminal("hint", CASES / "titled.xlsx"))
        self.assertNotIn("\033[30;42m", on_terminal("hint", CASES / "titled.xlsx", "--reveal", "where"))

    def test_a_batch_of_grades_ends_with_a_histogram(self):
        self.assertRegex(on_terminal("grade", SAMPLES / "puzzles.txt"), r"easy +4 #+\r\nmedium +4 #+")
        self.assertEqual(run("grade", SAMPLES / "puzzles.txt").stderr, "")

    def test_a_slip_gets_the_nearest_word(self):
        for words, nearest in ((["genrate"], "generate"), (["generate", "--cuont", "3"], "--count"),
                               (["generate", "--level", "esay"], "easy"), (["template", "endles"], "endless")):
            self.assertIn(f"Did you mean {nearest}?", run(*words, status=2).stderr)

    def test_a_flag_that_does_not_apply_is_an_error(self):
        for words in (["check", PLAYED, "--level", "easy"], ["generate", "--per-page", "2"], ["generate", "--force"],
                      ["generate", "--minimal"], ["generate", "--pretty", "--json"],
                      ["generate", "--plain", "-o", self.folder / "book.pdf"]):
            self.assertRegex(run(*words, status=2).stderr, "does not apply|applies only")

    def test_help_man_page_and_completion_have_the_same_flags(self):
        man, bash, zsh = (run("--print", form).stdout for form in ("man", "bash", "zsh"))
        subprocess.run(["zsh", "-n"], input=zsh, text=True, check=True)
        commands = re.findall(r"^  (\w+) +[A-Z]", run("--help").stdout, flags=re.M)
        self.assertEqual(len(commands), 18)
        for command in commands:
            flags = flags_in("\n".join(re.findall(r"^  (?:-\w, )?--[a-z-]+", run(command, "--help").stdout, re.M)))
            script = f'{bash}\nCOMP_WORDS=(sheetdoku {command} --) COMP_CWORD=2; _sheetdoku; echo "${{COMPREPLY[@]}}"'
            offered = subprocess.run(["bash"], input=script, capture_output=True, text=True, check=True).stdout
            self.assertEqual(flags_in(offered), flags)
            self.assertEqual(flags_in(re.search(rf"\.SS {command} .*?\.nf", man, re.S)[0].replace("\\", "")), flags)
            section = re.search(rf"  {command}\) .*?;;", zsh, re.S)[0]
            self.assertEqual(set(re.findall(r"'\*?(--[a-z-]+)\[", section)), flags)


if __name__ == "__main__":
    unittest.main()
