#!/usr/bin/env python3
"""Has the bot play Freedoom's campaign maps, or runs of Undercroft, and prints how each ended.

Exits 1 if it finishes fewer than --least of them.
"""

import argparse
import collections
import json
import resource
import subprocess
import sys

TICKS_A_MINUTE = 35 * 60
EPISODE_MAPS = [f"E{episode}M{number}" for episode in range(1, 5) for number in range(1, 10)]
NUMBERED_MAPS = [f"MAP{number:02}" for number in range(1, 33)]


def choose_games(arguments: argparse.Namespace) -> dict[str, list[str]]:
    """The options that begin each game, by its name."""
    if arguments.seeds:
        first, last = arguments.seeds
        return {f"seed {seed}": ["--seed", str(seed)] for seed in range(first, last + 1)}
    return {
        name: [
            "--iwad",
            "freedoom1.wad" if name in EPISODE_MAPS else "freedoom2.wad",
            "--map",
            name,
        ]
        for name in arguments.maps or EPISODE_MAPS + NUMBERED_MAPS
    }


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", type=str.upper, help="all 68, if none is named")
    parser.add_argument("--seeds", nargs=2, type=int, metavar=("FIRST", "LAST"))
    parser.add_argument("--mortal", action="store_true", help="play without --god")
    parser.add_argument("--skill", default="3")
    parser.add_argument("--minutes", type=int, help="of play: 20 for a map, 120 for a run")
    parser.add_argument("--least", type=int, default=0)
    parser.add_argument("--program", default="build/stoa")
    arguments = parser.parse_args()
    ticks = (arguments.minutes or (120 if arguments.seeds else 20)) * TICKS_A_MINUTE
    command = [arguments.program, "sim", "--json", "--input", "bot", "--layout", "single"]
    command += ["--skill", arguments.skill, "--until", str(ticks)]
    command += [] if arguments.mortal else ["--god"]

    games = choose_games(arguments)
    endings: collections.Counter[str] = collections.Counter()
    print(f"{'game':<10}{'outcome':<9}{'minutes':>8}{'CPU s':>7}  place")
    for name, options in games.items():
        before = cpu_seconds()
        output = subprocess.run(command + options, check=True, stdout=subprocess.PIPE).stdout
        end = json.loads(output)
        outcome, player = end["outcome"], end["player"]
        endings[f"{outcome} in {end['map']}" if arguments.seeds else outcome] += 1
        print(
            f"{name:<10}{outcome:<9}{end['tick'] / TICKS_A_MINUTE:8.1f}"
            f"{cpu_seconds() - before:7.1f}  {end['map']} {player['x']:.0f},{player['y']:.0f}",
            flush=True,
        )
    for ending, count in sorted(endings.items()):
        print(f"{count:4} {ending}")
    finished = sum(n for ending, n in endings.items() if ending.startswith(("exited", "won")))
    print(f"finished {finished} of {len(games)} in {cpu_seconds():.0f} CPU seconds")
    return int(finished < arguments.least)


if __name__ == "__main__":
    sys.exit(main())
