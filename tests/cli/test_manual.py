"""Every command that the manual shows runs, and every link in it leads somewhere."""
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from support.program import PROGRAM, ROOT, SAMPLES, ProgramTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


class Manual(ProgramTest):
    def test_each_pages_commands_run_in_order(self):
        environment = {**os.environ, "PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}"}
        count = 0
        for page in PAGES:
            folder = self.folder / page.stem
            shutil.copytree(SAMPLES, folder / "samples")
            text = page.read_text(encoding="utf-8").replace("\\\n", "")
            for command in re.findall(r"^    ((?:sheetdoku|cp|echo|mkdir) .*)$", text, flags=re.M):
                done = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, env=environment,
                                      capture_output=True, text=True, stdin=subprocess.DEVNULL)
                # 1 says that a sample has a fault, as some are meant to.
                finds_faults = re.match(r"sheetdoku (check|hint|mark) ", command)
                self.assertIn(done.returncode, (0, 1) if finds_faults else (0,), f"{command}\n{done.stderr}")
                count += 1
        self.assertGreater(count, 20)

    def test_links_lead_to_files(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
                self.assertTrue((page.parent / target).exists(), f"{page.name} links to {target}")

    def test_the_readme_lists_every_page(self):
        for page in PAGES[1:]:
            self.assertIn(f"(docs/{page.name})", PAGES[0].read_text(encoding="utf-8"))


if __name__ == "__main__":
    unittest.main()
