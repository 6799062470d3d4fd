#!/usr/bin/env python3
"""Runs build/mixed_bench over sizes and seeds, and prints its times over those of plain arrays.

Exits 1 if a target is missed.
"""

import argparse
import json
import statistics
import subprocess
import sys

Ratios = dict[str, float]  # By case.

JOINS = ("joins", "without", "optional")
# The highest ratio allowed, by entity count and case.
TARGETS: dict[int, Ratios] = {
    4_000: dict.fromkeys(JOINS, 2.5),
    100_000: {**dict.fromkeys(JOINS, 1.5), "churn": 4},
    1_000_000: dict.fromkeys(JOINS, 1.5),
}
SEEDS = range(1, 11)


def measure(rounds: int, *arguments: object) -> Ratios:
    command = ["build/mixed_bench", *map(str, arguments)]
    runs = [json.loads(subprocess.check_output(command)) for _ in range(rounds)]
    return {
        case: min(run[case][0] for run in runs) / min(run[case][1] for run in runs)
        for case in runs[0]
    }


def show(label: str, ratios: Ratios, targets: Ratios) -> bool:
    """Returns whether a target is missed."""
    missed = [case for case, limit in targets.items() if ratios[case] > limit]
    figures = "".join(f"{case:>10} {ratio:5.2f}" for case, ratio in ratios.items())
    print(f"{label:<32}{figures}{'  MISSED: ' if missed else ''}{', '.join(missed)}", flush=True)
    return bool(missed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="keeps the best of this many")
    rounds = parser.parse_args().rounds
    missed = False
    for count, targets in TARGETS.items():
        missed |= show(f"{count}, the usual kinds", measure(rounds, count), targets)
        seeded = [measure(rounds, count, seed) for seed in SEEDS]
        median = {case: statistics.median(one[case] for one in seeded) for case in seeded[0]}
        worst = {case: max(one[case] for one in seeded) for case in seeded[0]}
        show(f"{count}, ten seeds: median", median, {})
        missed |= show(f"{count}, ten seeds: worst", worst, targets)
        show(f"{count}, churn in a system", measure(rounds, count, "--in-system"), {})
        show(f"{count}, 1000 kinds", measure(rounds, count, 1, 1000), {})
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
