#!/usr/bin/env python3
"""Time a tick under each built-in layout, on Freedoom's maps and Undercroft's floors.

Run from the project's root, on an idle machine. Needs: freedoom.

A place is a map (E1M1, MAP01) or a floor (1 to 8); the default is all of them. The layouts take
turns, and each keeps its best round. Exits 1 if any takes more than 1.3 times what `single` does.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

LAYOUTS = ["single", "dual", "wide"]
LIMIT = 1.3
PLACES = [f"E{episode}M{number}" for episode in range(1, 5) for number in range(1, 10)]
PLACES += [f"MAP{number:02}" for number in range(1, 33)]
PLACES += [str(floor) for floor in range(1, 9)]


def options_for(place: str) -> list[str]:
    if place.isdigit():
        return ["--seed", "1", "--floor", place]
    pack = "freedoom2.wad" if place.upper().startswith("MAP") else "freedoom1.wad"
    return ["--iwad", pack, "--map", place]


def time_layouts(command: list[str], rounds: int, home: str) -> dict[str, float]:
    """Return each layout's best milliseconds a tick."""
    best: dict[str, float] = {}
    hashes = set()
    for turn in range(rounds * len(LAYOUTS)):
        layout = LAYOUTS[(turn + turn // len(LAYOUTS)) % len(LAYOUTS)]
        done = subprocess.run(
            [*command, "--layout", layout],
            env=os.environ | {"XDG_DATA_HOME": home},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            sys.exit(done.stderr.strip())
        result = json.loads(done.stdout)
        hashes.add(result["hash"])
        best[layout] = min(result["ms_per_tick"], best.get(layout, result["ms_per_tick"]))
    if len(hashes) > 1:
        sys.exit(f"the layouts ended in different states: {' '.join(command)}")
    return best


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("places", nargs="*", default=PLACES, metavar="PLACE")
    parser.add_argument("--stoa", type=Path, default="build/stoa")
    parser.add_argument("--ticks", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    sim = [str(args.stoa.resolve()), "sim", "--json", "--god", "--input", "random:1"]
    sim += ["--until", str(args.ticks)]
    worst = dict.fromkeys(LAYOUTS[1:], (0.0, ""))
    print(f"{'place':8}{'single, us':>12}" + "".join(f"{layout:>8}" for layout in worst))
    with tempfile.TemporaryDirectory() as home:
        for place in args.places:
            best = time_layouts(sim + options_for(place), args.rounds, home)
            row = f"{place:8}{best['single'] * 1000:12.1f}"
            for layout in worst:
                ratio = best[layout] / best["single"]
                worst[layout] = max(worst[layout], (ratio, place))
                row += f"{ratio:8.2f}"
            print(row, flush=True)
    for layout, (ratio, place) in worst.items():
        print(f"{layout} takes at most {ratio:.2f} times single, on {place}")
    sys.exit(max(worst.values())[0] > LIMIT)


if __name__ == "__main__":
    main()
