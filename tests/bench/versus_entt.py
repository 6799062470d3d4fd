#!/usr/bin/env python3
"""Times build/ecs_bench beside entt_bench.cpp, in turns, and prints our time over EnTT's.

The head of entt_bench.cpp says how to build it. Exits 1 if a target is missed.
"""

import argparse
import json
import subprocess
import sys

Timings = dict[str, dict[str, float]]  # Nanoseconds, by entity count and case.

TARGET_COUNT = "100000"
# The kind of EnTT storage that each case is held against, and the highest ratio allowed.
TARGETS: dict[str, tuple[str, float]] = {
    "iterate": ("group", 0.75),
    "join": ("group", 0.75),
    "join_churned": ("group", 0.75),
    "tick": ("group", 0.75),
    "add_remove": ("group", 0.75),
    "destroy": ("group", 0.75),
    "create": ("group", 1.3),
    "get": ("view", 1.5),
}


def keep_best(best: Timings, program: str) -> None:
    output = subprocess.run([program], check=True, capture_output=True, text=True).stdout
    for count, cases in json.loads(output).items():
        for case, time in cases.items():
            best.setdefault(count, {})[case] = min(time, best.get(count, {}).get(case, time))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("entt_bench", help="the built entt_bench.cpp")
    parser.add_argument("--ours", default="build/ecs_bench")
    parser.add_argument("--rounds", type=int, default=5, help="keeps the best of this many")
    arguments = parser.parse_args()
    ours: Timings = {}
    theirs: Timings = {}
    for _ in range(arguments.rounds):
        keep_best(ours, arguments.ours)
        keep_best(theirs, arguments.entt_bench)

    missed = False
    print(f"{'entities':>8} {'case':<13}{'Stoa ns':>8}{'view':>8}{'group':>8}{'ratio':>7}  target")
    for count, cases in ours.items():
        for case, (kind, limit) in TARGETS.items():
            view, group = theirs[count][f"view.{case}"], theirs[count][f"group.{case}"]
            ratio = cases[case] / theirs[count][f"{kind}.{case}"]
            verdict = ""
            if count == TARGET_COUNT:
                missed |= ratio > limit
                verdict = f"  {limit} of {kind}: {'met' if ratio <= limit else 'MISSED'}"
            figures = f"{cases[case]:8.2f}{view:8.2f}{group:8.2f}{ratio:7.2f}"
            print(f"{count:>8} {case:<13}{figures}{verdict}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
