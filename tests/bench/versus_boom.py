#!/usr/bin/python3
"""Score build/stoa's pictures of any Doom, Boom or MBF21 maps against dsda-doom's.

Run from the project's root. Needs: dsda-doom freedoom zdbsp python3-numpy python3-pil.

It takes WADs, and zips of them. Each map named ExMy or MAPxx, in Doom's format, goes on
top of Freedoom. Its views are seeded: each is from where a thing stands or, by turns,
from in front of a line, and is in any direction. The score is versus_doom.py's.
dsda-doom plays by MBF21's rules, and its pictures are kept for the next run.

Where a map names art that neither it nor Freedoom holds, dsda-doom refuses it or shows
a red notice. So both programs get a copy that names Freedoom's art instead.
"""

import argparse
import hashlib
import math
import random
import re
import statistics
import struct
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from doom_peer import SHOT_TICK, WAD_DIR, directory, map_lump
from versus_doom import PEER, PLAYER_START, THING, run, score

RADIUS, HEIGHT = 16, 56  # of the player
TRIES = 200  # for each view
NO_SIDE = 0xFFFF
WALLS = [b"BROWN1", b"STARTAN2", b"GRAY1", b"METAL2", b"STONE2", b"WOOD1", b"TEKWALL4"]
FLATS = [b"FLAT5", b"FLOOR4_8", b"CEIL3_5", b"FLAT14", b"FLOOR0_1"]
GRATES = [b"MIDGRATE"]


class Map:
    """The plan of a map, to find where a player can stand."""

    def __init__(self, wad: bytes, name: str) -> None:
        def rows(lump: str, layout: str) -> list[tuple[int, ...]]:
            return list(struct.iter_unpack(layout, wad[map_lump(wad, name, lump)]))

        corners = [complex(x, y) for x, y in rows("VERTEXES", "<2h")]
        headroom = [ceiling - floor for floor, ceiling in rows("SECTORS", "<2h22x")]
        sides = {i: headroom[sector] for i, (sector,) in enumerate(rows("SIDEDEFS", "<28xH"))}
        self.things = rows("THINGS", THING.format)
        # The ends of each line, and the headroom on its right and on its left.
        self.lines = [
            (corners[start], corners[end], sides.get(front, 0), sides.get(back, 0))
            for start, end, front, back in rows("LINEDEFS", "<2H6x2H")
            if corners[start] != corners[end]
        ]

    def has_room(self, at: complex) -> bool:
        """Whether a player there is in a sector that it fits, and touches no line."""
        nearest, headroom = math.inf, 0
        for start, end, right, left in self.lines:
            along = min(max(((at - start) / (end - start)).real, 0), 1)
            gap = start + along * (end - start) - at
            if abs(gap) < RADIUS * math.sqrt(2):
                return False
            if (start.imag > at.imag) != (end.imag > at.imag):
                share = (at.imag - start.imag) / (end.imag - start.imag)
                east = (start + share * (end - start) - at).real
                if 0 < east < nearest:
                    nearest, headroom = east, left if end.imag > start.imag else right
        return headroom >= HEIGHT

    def place(self, seeded: random.Random, by_thing: bool) -> complex:
        if by_thing:
            return complex(*seeded.choice(self.things)[:2])
        start, end, _, _ = seeded.choice(self.lines)
        across = (end - start) / abs(end - start) * seeded.choice([1j, -1j])
        at = start + seeded.random() * (end - start) + seeded.uniform(32, 256) * across
        return complex(round(at.real), round(at.imag))

    def views(self, seeded: random.Random, count: int) -> Iterator[tuple[int, int, int]]:
        for view in range(count):
            places = (self.place(seeded, by_thing=view % 2 == 0) for _ in range(TRIES))
            at = next(filter(self.has_room, places), None)
            if at is not None:
                yield int(at.real), int(at.imag), seeded.randrange(360)


def wads_in(path: Path) -> list[bytes]:
    if not zipfile.is_zipfile(path):
        return [path.read_bytes()]
    with zipfile.ZipFile(path) as pack:
        return [pack.read(name) for name in pack.namelist() if name.lower().endswith(".wad")]


def maps_in(wad: bytes) -> Iterator[str]:
    names = [name for name, _ in directory(wad)]
    for i, name in enumerate(names):
        is_doom = names[i + 1 : i + 2] == ["THINGS"] and "BEHAVIOR" not in names[i : i + 12]
        if is_doom and re.fullmatch(r"E\dM\d|MAP\d\d", name):
            yield name


def with_nodes(wad: bytes, name: str, tmp: Path) -> bytes:
    lumps = dict(directory(wad))
    if "SEGS" in lumps and wad[map_lump(wad, name, "SEGS")]:
        return wad
    (tmp / "bare.wad").write_bytes(wad)
    run("zdbsp", tmp / "bare.wad", "-o", tmp / "built.wad")
    return (tmp / "built.wad").read_bytes()


def art_of(wad: bytes) -> tuple[set[str], set[str]]:
    """Return the names that a side may have, and those that a floor may."""
    lumps = dict(directory(wad))
    walls = {"-", "WATERMAP", "TRANMAP"}
    walls |= {name for name, at in lumps.items() if at.stop - at.start in (34 * 256, 256 * 256)}
    for lump in (wad[lumps[name]] for name in ("TEXTURE1", "TEXTURE2") if name in lumps):
        offsets = struct.unpack_from(f"<{int.from_bytes(lump[:4], 'little')}i", lump, 4)
        walls |= {name_at(lump, at) for at in offsets}
    return walls, set(lumps)


def name_at(data: bytes, at: int) -> str:
    return data[at : at + 8].split(b"\0")[0].decode("latin-1").upper()


def with_art(wad: bytes, name: str, base: bytes) -> bytes:
    walls, flats = (own | other for own, other in zip(art_of(wad), art_of(base), strict=True))
    data = bytearray(wad)

    def replace(at: int, known: set[str], others: list[bytes]) -> None:
        given = name_at(wad, at)
        if given not in known:
            data[at : at + 8] = others[zlib.crc32(given.encode()) % len(others)].ljust(8, b"\0")

    lines = struct.iter_unpack("<10x2H", wad[map_lump(wad, name, "LINEDEFS")])
    open_sides = {side for line in lines if NO_SIDE not in line for side in line}
    sides, sectors = map_lump(wad, name, "SIDEDEFS"), map_lump(wad, name, "SECTORS")
    for side, at in enumerate(range(sides.start, sides.stop, 30)):
        replace(at + 4, walls, WALLS)
        replace(at + 12, walls, WALLS)
        replace(at + 20, walls, GRATES if side in open_sides else WALLS)
    for at in range(sectors.start, sectors.stop, 26):
        replace(at + 4, flats, FLATS)
        replace(at + 12, flats, FLATS)
    return bytes(data)


def with_start(wad: bytes, name: str, x: int, y: int) -> bytes:
    """Move the last start of player 1. Any others are dolls, and stay."""
    data, lump = bytearray(wad), map_lump(wad, name, "THINGS")
    kinds = [kind for _, _, _, kind, _ in THING.iter_unpack(wad[lump])]
    last = max(i for i, kind in enumerate(kinds) if kind == PLAYER_START)
    THING.pack_into(data, lump.start + last * THING.size, x, y, 0, PLAYER_START, 7)
    return bytes(data)


def photograph(wad: Path, command: list[object]) -> None:
    """dsda-doom stops at a slip in UMAPINFO, so it gets a second try without that."""
    try:
        run(*command, "--file", wad)
    except SystemExit:
        plain = wad.with_name("plain.wad")
        plain.write_bytes(wad.read_bytes().replace(b"UMAPINFO", b"XMAPINFO"))
        run(*command, "--file", plain)


def compare(args: argparse.Namespace, title: str, wad: bytes, name: str, tmp: Path) -> list[float]:
    base = WAD_DIR / ("freedoom2.wad" if name.startswith("MAP") else "freedoom1.wad")
    wad = with_art(wad, name, base.read_bytes())
    moved, ours = tmp / "moved.wad", tmp / "stoa.png"
    scores = []
    for x, y, angle in Map(wad, name).views(random.Random(f"{args.seed} {title}"), args.views):
        moved.write_bytes(with_start(wad, name, x, y))
        view = ["--map", name, "--size", args.size, "--angle", angle]
        key = hashlib.sha256(moved.read_bytes() + PEER.read_bytes() + str(view).encode())
        theirs = args.cache / f"{key.hexdigest()[:24]}.png"
        if not theirs.exists():
            photograph(moved, [PEER, "shot", "--wad", base, *view, "--out", theirs])
        rules = ["--skill", 4, "--no-monsters", "--until", SHOT_TICK]
        run(args.stoa, "shot", "--iwad", base, "--file", moved, *view, *rules, "--out", ours)
        label = f"{title}_{x},{y}_{angle}"
        scores.append(score(theirs, ours, args.keep, label))
        if args.keep:
            print(f"  {scores[-1]:.3f} {label}", flush=True)
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--stoa", default="build/stoa")
    parser.add_argument("--size", default="1280x720", metavar="WxH")
    parser.add_argument("--views", type=int, default=12, help="of each map")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cache", type=Path, default=Path("build/peer_pictures"), metavar="DIR")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="list and save every pair")
    args = parser.parse_args()
    args.cache.mkdir(parents=True, exist_ok=True)
    every: list[float] = []
    with tempfile.TemporaryDirectory() as folder:
        tmp = Path(folder)
        for path in args.files:
            for wad in wads_in(path):
                for name in maps_in(wad):
                    title = f"{path.stem}_{name}"
                    scores = compare(args, title, with_nodes(wad, name, tmp), name, tmp)
                    every += scores
                    print(f"{title:32} {summary(scores)}", flush=True)
    print(summary(every))


def summary(scores: list[float]) -> str:
    if not scores:
        return "no views"
    return f"mean {statistics.mean(scores):.3f} worst {min(scores):.3f} of {len(scores)} views"


if __name__ == "__main__":
    main()
