"""Long runs: streaming, stopping, and the progress bar."""
import os
import pty
import signal
import subprocess
import unittest

from support.program import PROGRAM, ProgramTest, heed_interrupts, lines, run


def on_terminal(*words, until):
    """Starts the program with a terminal for its messages, and reads those up to a text."""
    reader, writer = pty.openpty()
    process = subprocess.Popen([PROGRAM, *map(str, words)], stderr=writer, stdout=subprocess.DEVNULL,
                               preexec_fn=heed_interrupts)
    os.close(writer)
    seen = b""
    while until not in seen:
        seen += os.read(reader, 1000)
    return process, reader, seen


class Streaming(ProgramTest):
    def test_generate_ends_when_its_reader_does(self):
        with subprocess.Popen([PROGRAM, "generate", "--level", "easy", "--count", "1000000000", "--seed", "1"],
                              stdout=subprocess.PIPE) as process:
            self.assertEqual(len(process.stdout.readline()), 82)
            process.stdout.close()
        self.assertEqual(process.returncode, -signal.SIGPIPE)

    def test_solve_answers_before_its_input_ends(self):
        puzzles = run("generate", "--level", "easy", "--count", 300, "--seed", 2).stdout
        with subprocess.Popen(["yes", puzzles.strip()], stdout=subprocess.PIPE) as endless:
            with subprocess.Popen([PROGRAM, "solve", "-"], stdin=endless.stdout, stdout=subprocess.PIPE) as process:
                first = process.stdout.readline().decode().strip()
                process.stdout.close()
            endless.stdout.close()
        self.assertEqual(first, lines("solve", "-", stdin=puzzles)[0])

    def test_a_terminal_gets_an_estimate_and_ctrl_c_leaves_no_file(self):
        process, reader, seen = on_terminal("generate", "--level", "hard", "--count", 90000, "-o",
                                            self.folder / "book.xlsx", until=b"left")
        self.assertEqual(len(list(self.folder.iterdir())), 1)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), -signal.SIGINT)
        os.close(reader)
        self.assertRegex(seen.decode(), r"\[#* +\] +\d+%  about \d+:\d\d left")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_any_number_of_jobs_gives_the_same_results(self):
        puzzles = run("generate", "--level", "easy:400,hard:100", "--seed", 3).stdout
        for command in "solve", "grade", "check":
            self.assertEqual(*(lines(command, "-", "--jobs", jobs, stdin=puzzles) for jobs in (1, 4)))


if __name__ == "__main__":
    unittest.main()
