#!/usr/bin/env python3
"""Play generated maps in Stoa, and compare the tick at which each ends with dsda-doom's.

Each file in scenarios/ has a function `maps`. The peer's ticks for them are kept in agreed/, with a
digest of the map and the input, so only --ask needs dsda-doom and zdbsp.
"""

import argparse
import hashlib
import importlib
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import peer
from doom_map import Map

HERE = Path(__file__).resolve().parent
SAMPLE = 40  # Maps that a quick run plays, besides the first of each file and regressions.txt.


@dataclass
class Result:
    name: str
    digest: str
    theirs: int | None
    ours: int | None

    def agrees(self) -> bool:
        if self.ours is None or self.theirs is None:
            return self.ours == self.theirs
        return abs(self.ours - self.theirs) <= max(2, self.theirs / 100)


def read_table(path: Path) -> dict[str, str]:
    """Read lines of a name and, after a space, the rest."""
    lines = path.read_text().splitlines() if path.exists() else []
    return dict(line.split(" ", 1) for line in lines if not line.startswith("#"))


def our_tick(level: Map, folder: Path, program: Path) -> int | None:
    command = [str(program), "sim", "--iwad", peer.IWAD, "--file", "map.wad", "--input", "bot"]
    command += ["--map", f"MAP{level.number:02}", "--skill", str(level.skill)]
    command += ["--until", str(level.limit), "--layout", "single", "--threads", "1", "--json"]
    env = os.environ | {"XDG_DATA_HOME": str(folder)}
    done = subprocess.run(command, input=level.tics, cwd=folder, env=env, capture_output=True)
    if done.returncode:
        sys.exit(f"{level.name}: {done.stderr.decode()}")
    report = json.loads(done.stdout)
    return report["tick"] if report["outcome"] == "exited" else None


def play(level: Map, agreed: dict[str, str], args: argparse.Namespace) -> Result:
    wad = level.wad()
    digest = hashlib.sha256(wad + peer.demo(level)).hexdigest()[:8]
    known_digest, known_tick = agreed.get(level.name, "- -").split()
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep / level.name if args.keep else Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "map.wad").write_bytes(wad)
        if args.keep:
            (folder / "input.tics").write_bytes(level.tics)
        if digest == known_digest and not args.ask_again:
            theirs = None if known_tick == "never" else int(known_tick)
        elif args.ask:
            theirs = peer.exit_tick(level, folder)
        else:
            sys.exit(f"{level.name} is new or has changed: run {__file__} --ask")
        return Result(level.name, digest, theirs, our_tick(level, folder, args.program))


def play_file(
    family: str, levels: list[Map], chosen: set[str], args: argparse.Namespace
) -> list[Result]:
    path = HERE / "agreed" / f"{family}.txt"
    agreed = read_table(path)
    with ThreadPoolExecutor(args.jobs) as pool:
        wanted = [level for level in levels if level.name in chosen]
        results = list(pool.map(lambda level: play(level, agreed, args), wanted))
    if args.ask and results:
        agreed |= {r.name: f"{r.digest} {r.theirs or 'never'}" for r in results}
        names = [level.name for level in levels if level.name in agreed]
        path.write_text("".join(f"{name} {agreed[name]}\n" for name in names))
    return results


def choose(families: dict[str, list[Map]], args: argparse.Namespace) -> set[str]:
    names = [level.name for levels in families.values() for level in levels]
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        sys.exit(f"two maps are called {twice[0]}")
    if args.pattern or args.ask or os.environ.get("STOA_TEST_FULL"):
        return {name for name in names if re.search(args.pattern or "", name)}
    seeded = random.Random(1)
    firsts = {levels[0].name for levels in families.values()}
    regressions = set(read_table(HERE / "regressions.txt"))
    if gone := regressions - set(names):
        sys.exit(f"regressions.txt names {min(gone)}, which is no map")
    return firsts | regressions | set(seeded.sample(names, min(SAMPLE, len(names))))


def judge(results: list[Result], args: argparse.Namespace) -> bool:
    """A known difference fails once it has gone, so that the list stays true."""
    known = read_table(HERE / "differences.txt")
    wrong = [result for result in results if result.agrees() == (result.name in known)]
    for result in results if args.verbose else wrong:
        verdict = "agrees" if result.agrees() else "DIFFERS"
        note = ", and is in differences.txt" if result.name in known else ""
        ticks = f"dsda-doom {result.theirs or 'never'}, Stoa {result.ours or 'never'}"
        print(f"{result.name} {verdict}: {ticks}{note}")
    close, same = sum(r.agrees() for r in results), sum(r.ours == r.theirs for r in results)
    print(f"{close} of {len(results)} maps agree, {same} of them to the tick")
    if args.tap:
        args.tap.write_text(f"{'not ' if wrong else ''}ok - differential::exit_ticks\n")
    return bool(results) and not wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", help="play the maps whose names match, not a sample")
    parser.add_argument(
        "--ask", action="store_true", help="ask the peer about new and changed maps"
    )
    parser.add_argument("--ask-again", action="store_true", help="ask it about the others too")
    program = HERE.parents[1] / "build/tests/differential/scripted_stoa"
    parser.add_argument("--program", type=lambda text: Path(text).resolve(), default=program)
    parser.add_argument("--keep", type=Path, help="leave each map's files in this folder")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--tap", type=Path, help="write the verdict there")
    parser.add_argument("-v", "--verbose", action="store_true", help="list every map")
    args = parser.parse_args()
    args.ask |= args.ask_again
    if not Path(peer.IWAD).exists():
        sys.exit(f"{peer.IWAD} is missing")
    families = {
        path.stem: list(importlib.import_module(f"scenarios.{path.stem}").maps())
        for path in sorted(HERE.glob("scenarios/[a-z]*.py"))
    }
    chosen = choose(families, args)
    results = [
        r for name, levels in families.items() for r in play_file(name, levels, chosen, args)
    ]
    sys.exit(not judge(results, args))


if __name__ == "__main__":
    main()
