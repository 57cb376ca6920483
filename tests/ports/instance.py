"""Runs jobs in one instance of the WebAssembly module, as the page does."""
import json
import subprocess
from pathlib import Path
from typing import NamedTuple

DRIVER = Path(__file__).resolve().with_name("wasm-jobs.js")


class Job(NamedTuple):
    """An option's value is True for a switch, and a list if it is given several times. Each Path is read."""
    name: str
    options: dict
    inputs: list = []

    def settings(self):
        return [(name, value) for name, values in self.options.items()
                for value in (values if isinstance(values, list) else [values])]

    def words(self):
        """The same job for the command line."""
        flags = [f"--{name}" if value is True else f"--{name}={value}" for name, value in self.settings()]
        return [self.name, *flags, *self.inputs]

    def request(self):
        return {"job": self.name, "inputs": list(map(str, self.inputs)),
                "options": [(name, "yes" if value is True else str(value)) for name, value in self.settings()],
                "files": [str(path) for path in [*self.inputs, *self.options.values()] if isinstance(path, Path)]}


def run_in_one_instance(jobs, fonts):
    """Returns what wasm-jobs.js says of each job. `fonts` is a folder."""
    request = {"fonts": sorted(map(str, fonts.iterdir())), "jobs": [job.request() for job in jobs]}
    done = subprocess.run(["node", DRIVER], input=json.dumps(request), stdout=subprocess.PIPE, text=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]
