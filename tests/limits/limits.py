"""Gives the program an input at each stated limit, and one just past it, under caps on memory and
processor time. The first must work, and the second be refused or warned of by name.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from cases import CASES, Case


@dataclass(frozen=True)
class Outcome:
    status: int  # Negative for a signal.
    output: str
    seconds: float
    megabytes: int


def attempt(case: Case, amount: int, given: argparse.Namespace) -> Outcome:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (given.megabytes << 20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (given.seconds,) * 2)

    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        os.chdir(folder)
        command = [str(given.program), *case.make(amount).split()]
        process = subprocess.Popen(command, stdout=output, stderr=output, preexec_fn=cap)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        return Outcome(
            process.returncode,
            output.read().decode(errors="replace"),
            usage.ru_utime + usage.ru_stime,
            usage.ru_maxrss >> 10,
        )


def try_case(case: Case, given: argparse.Namespace) -> bool:
    at, past = (attempt(case, amount, given) for amount in (case.most, case.most + 1))
    faults = []
    if at.status != 0 or case.words in at.output:
        faults.append(f"at the limit, status {at.status}: {at.output[-400:]}")
    if past.status not in (0, 1, 2) or case.words not in past.output:
        faults.append(f"past the limit, status {past.status}: {past.output[-400:]}")
    print(
        f"{case.make.__name__:24} {case.most:13,} {max(at.seconds, past.seconds):8.2f}"
        f" {max(at.megabytes, past.megabytes):10}  {'FAILED' if faults else 'holds'}",
        *faults,
        sep="\n    ",
        flush=True,
    )
    return not faults


def main() -> int:
    by_name = {case.make.__name__: case for case in CASES}
    built = Path(__file__).resolve().parents[2] / "build/stoa"
    parser = argparse.ArgumentParser(prog="tests/limits/run", description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(by_name))
    parser.add_argument("--program", type=lambda path: Path(path).resolve(), default=built)
    parser.add_argument("--megabytes", type=int, default=4096, help="the cap on memory")
    parser.add_argument("--seconds", type=int, default=60, help="the cap on each run's CPU time")
    given = parser.parse_args()
    if unknown := set(given.cases) - set(by_name):
        parser.error(f"no case is called {', '.join(unknown)}")
    print(f"{'case':24} {'limit':>13}  seconds  megabytes")
    held = [try_case(by_name[name], given) for name in given.cases or by_name]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
