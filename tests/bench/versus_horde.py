#!/usr/bin/env python3
"""Time a tick of a horde in build/stoa, on one core and on more, and in dsda-doom.

Run from the project's root. The cases are:

  demons     The player stands idle on a platform that they can see but not climb. They only bite,
             so nobody dies, and they chase for the whole run. Only this case suits dsda-doom,
             whose player cannot be made immortal in a demo.
  mixed      The same hall, with eleven kinds that shoot, fly and fight each other.
  corridors  A map of Freedoom's with its doors open, filled with monsters that the player wakes.

Each program runs for two lengths of time, and the difference in wall time is the cost of the ticks
between. The programs take turns, and each keeps its best round.
"""

import argparse
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import horde_maps

DOOM = "/usr/games/dsda-doom"
WARM_UP = 70  # ticks, by which every monster that can see the player is awake


def seconds(command: list[str], folder: Path) -> float:
    env = os.environ | {"HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    env |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, env=env, check=True, capture_output=True)
    return time.perf_counter() - start


def doom(folder: Path, ticks: int) -> float:
    header = bytes([109, 3, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0])  # Ultra-Violence, MAP01
    (folder / "idle.lmp").write_bytes(header + bytes(4 * ticks) + b"\x80")
    (folder / "peer.cfg").write_text("dsda_auto_key_frame_depth 0\n")
    flags = ["-timedemo", "idle.lmp", "-config", "peer.cfg", "-nodraw", "-nosound"]
    return seconds([DOOM, "-iwad", str(horde_maps.IWAD), "-file", "horde.wad", *flags], folder)


def stoa(args: argparse.Namespace, cpus: str, folder: Path, ticks: int) -> float:
    command = ["taskset", "-c", cpus, str(args.stoa.resolve()), "sim", "--file", "horde.wad"]
    command += ["--skill", "4", "--until", str(ticks)]
    if args.case != "demons":
        command += ["--god", "--input", "random:1" if args.case == "corridors" else "idle"]
    return seconds(command, folder)


def make_map(args: argparse.Namespace) -> bytes:
    if args.case == "corridors":
        return horde_maps.corridors(args.map, args.monsters)
    if args.case == "mixed":
        return horde_maps.hall(args.monsters, horde_maps.MIXED, 104)
    return horde_maps.hall(args.monsters, horde_maps.DEMON, 96)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "case", nargs="?", default="demons", choices=["demons", "mixed", "corridors"]
    )
    parser.add_argument("--stoa", type=Path, default="build/stoa")
    parser.add_argument("--monsters", type=int, default=10000)
    parser.add_argument("--map", default="MAP12", help="for corridors (MAP12)")
    parser.add_argument("--ticks", type=int, default=350)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--cpus", nargs="+", default=["0", "0,1"], help="as taskset takes them")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="save the map")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "horde.wad").write_bytes(make_map(args))
        runs: dict[str, Callable[[int], float]]
        runs = {f"stoa on {cpus}": partial(stoa, args, cpus, folder) for cpus in args.cpus}
        if args.case == "demons":
            (folder / "horde.wad").rename(folder / "bare.wad")
            seconds(["zdbsp", "-R", "-o", "horde.wad", "bare.wad"], folder)
            runs = {"dsda-doom": partial(doom, folder)} | runs
        if args.keep:
            args.keep.write_bytes((folder / "horde.wad").read_bytes())
        best: dict[tuple[str, int], float] = {}
        for _ in range(args.rounds):
            for ticks in (WARM_UP, WARM_UP + args.ticks):
                for who, run in runs.items():
                    took = run(ticks)
                    best[who, ticks] = min(took, best.get((who, ticks), took))
    costs = {
        who: (best[who, WARM_UP + args.ticks] - best[who, WARM_UP]) / args.ticks for who in runs
    }
    first = next(iter(costs))
    print(f"{args.case}, up to {args.monsters} monsters:")
    for who, cost in costs.items():
        print(f"  {who}: {cost * 1000:.3f} ms a tick, {costs[first] / cost:.2f} times as fast")


if __name__ == "__main__":
    main()
