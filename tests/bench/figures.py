"""Repeats the figures of docs/performance.md, each beside its peer. tests/bench/run calls this."""

import argparse
import json
import random
import statistics
import struct
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import versus_doom

LARGE_MAP = Path("../shared/corpus/doom/attic042_boom_huge.wad")
ENTT = Path("build/entt")


@dataclass
class Duel:
    """Milliseconds a frame in one view."""

    view: str
    doom: float
    stoa: list[float]  # For each set of options asked for.


def milliseconds(*command: object) -> float:
    return float(json.loads(versus_doom.run(*command))["ms_per_frame"])


def duel(view: str, size: str, options: list[str], rounds: int = 3, frames: int = 64) -> Duel:
    """The two take turns, and each keeps its best round."""
    with tempfile.TemporaryDirectory() as tmp:
        peer, stoa = versus_doom.both(argparse.Namespace(size=size), view, Path(tmp))
        laps = ["--laps", 4, "--frames", frames]
        commands = [[versus_doom.PEER, "time", *peer, "--with-blit", *laps]]
        commands += [["build/stoa", "bench", *stoa, "--json", *laps, *o.split()] for o in options]
        times = [[milliseconds(*command) for command in commands] for _ in range(rounds)]
    doom, *ours = (min(column) for column in zip(*times, strict=True))
    return Duel(view, doom, ours)


def report(size: str, duels: list[Duel]) -> None:
    for threads in 1, 2:
        ratios = [d.doom / d.stoa[threads - 1] for d in duels]
        worst = duels[ratios.index(min(ratios))]
        print(
            f"{size}, {threads} threads: mean {statistics.geometric_mean(ratios):.2f} times as "
            f"fast, worst {min(ratios):.2f} ({worst.view})"
        )


def write_chart(path: Path, duels: list[Duel]) -> None:
    series = [("dsda-doom", "#999"), ("Stoa, one thread", "#2a7ab0"), ("Stoa, two", "#e08a1e")]
    scale = 520 / max(d.doom for d in duels)
    shapes = ['<text x="100" y="20">Milliseconds a frame at 1920x1080; shorter is better</text>']
    for i, (name, color) in enumerate(series):
        shapes.append(f'<text x="{100 + 150 * i}" y="42" fill="{color}">■ {name}</text>')
    for row, d in enumerate(duels):
        top = 60 + 46 * row
        shapes.append(f'<text x="92" y="{top + 22}" text-anchor="end">{d.view}</text>')
        for i, time in enumerate([d.doom, *d.stoa]):
            y, width = top + 12 * i, round(time * scale)
            shapes.append(f'<path d="M100 {y}h{width}v11H100" fill="{series[i][1]}"/>')
            shapes.append(f'<text x="{104 + width}" y="{y + 10}" font-size="11">{time:.2f}</text>')
    path.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="670" height="{60 + 46 * len(duels)}" '
        'font-family="sans-serif" font-size="13">\n<rect width="100%" height="100%" fill="#fff"/>\n'
        + "\n".join(shapes)
        + "\n</svg>\n",
        encoding="utf-8",
    )


THREADS = ["--threads 1", "--threads 2"]
SIZES = ["1920x1080", "3840x2160", "640x360"]


def doom(args: argparse.Namespace) -> None:
    for size in SIZES:
        duels = [duel(view, size, THREADS) for view in versus_doom.VIEWS]
        report(size, duels)
        if args.chart and size == SIZES[0]:
            write_chart(args.chart, duels)


def things_of(wad: Path) -> dict[str, list[tuple[int, ...]]]:
    data = wad.read_bytes()
    count, offset = struct.unpack_from("<ii", data, 4)
    lumps = list(struct.iter_unpack("<ii8s", data[offset : offset + 16 * count]))
    return {
        marker[2].rstrip(b"\0").decode(): list(versus_doom.THING.iter_unpack(data[at : at + size]))
        for marker, (at, size, name) in zip(lumps, lumps[1:], strict=False)
        if name == b"THINGS\0\0"
    }


def views(_: argparse.Namespace) -> None:
    maps = things_of(versus_doom.WAD_DIR / "freedoom1.wad")
    maps |= things_of(versus_doom.WAD_DIR / "freedoom2.wad")
    seeded = random.Random(1)
    names = seeded.choices(sorted(maps), k=200)
    chosen = [f"{name}:{seeded.randrange(len(maps[name]))}" for name in names]
    for size in SIZES:
        report(size, [duel(view, size, THREADS, rounds=1, frames=8) for view in chosen])


def picture(_: argparse.Namespace) -> None:
    show(versus_doom.__file__, "picture")


def lights(_: argparse.Namespace) -> None:
    options = [f"--threads 1 --lights {count}" for count in (1, 8, 32)]
    for view in "MAP01", "MAP12", "MAP15":
        d = duel(view, SIZES[0], options, frames=32)
        ours = ", ".join(f"{time:.2f} ({time / d.doom:.2f})" for time in d.stoa)
        print(f"{view}: dsda-doom unlit {d.doom:.2f} ms; 1, 8 and 32 lights {ours}")
    bench = ["build/stoa", "bench", "--size", SIZES[0], "--json", "--laps", 4, "--frames", 16]
    for level, asked in [*((n, THREADS) for n in range(7)), (2, options)]:
        times = [milliseconds(*bench, "--level", level, *o.split()) for o in asked]
        print(
            f"gallery {level}:",
            ", ".join(f"{o} {t:.2f}" for o, t in zip(asked, times, strict=True)),
        )


def best_of(commands: list[list[object]], rounds: int = 3) -> list[float]:
    times = [[milliseconds(*command) for command in commands] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


BENCH: list[object] = ["build/stoa", "bench", "--json", "--threads", 1]


def many_lights(_: argparse.Namespace) -> None:
    levels = Path(__file__).with_name("levels")
    fight = ["--file", levels / "fight_1000.yaml"]
    with tempfile.TemporaryDirectory() as tmp:
        save = Path(tmp, "fight.save")
        play = ["--god", "--input", "random:1", "--until", 400, "--save", save]
        versus_doom.run("build/stoa", "sim", *fight, *play)
        timed = [*BENCH, *fight, "--load", save, "--until", 500]
        lit, unlit = best_of([timed, [*timed, "--no-lights"]])
    print(f"1,000 monsters in mid-fight: {lit:.2f} ms lit, {unlit:.2f} unlit, {lit / unlit:.2f}")
    turn = [*BENCH, "--size", "640x400", "--frames", 8, "--laps", 1]
    few, many = best_of([[*turn, "--file", levels / f"lights_{n}.yaml"] for n in (64, 1024)])
    print(f"64 and 1,024 lights among pillars: {few:.2f} and {many:.2f} ms, {many / few:.2f}")


def kernels(_: argparse.Namespace) -> None:
    for scene in "--map MAP01", "--map MAP12 --lights 8", "--seed 3", "--level 5", "--level 6":
        turn = [*BENCH, *scene.split(), "--frames", 16, "--laps", 3]
        portable, avx2 = best_of([[*turn, "--simd", kind] for kind in ("scalar", "avx2")])
        print(f"{scene}: portable {portable:.2f} ms, AVX2 {avx2:.2f}, {portable / avx2:.2f}")


def play(_: argparse.Namespace) -> None:
    maps = [f"--map MAP{number:02}" for number in (1, 7, 12, 15, 20, 29)]
    for game in *maps, "--seed 3", "--seed 4 --floor 6":
        result = json.loads(versus_doom.run(*BENCH, *game.split(), "--god", "--input", "bot"))
        times = (result[key] for key in ("ms_per_frame", "ms_99th_percentile", "ms_worst"))
        print(f"{game}: mean, 99th percentile and worst", *(f"{time:.2f}" for time in times))


def large(_: argparse.Namespace) -> None:
    if not LARGE_MAP.exists():
        print(f"skipped: there is no {LARGE_MAP}")
        return
    show("build/map_load_bench", LARGE_MAP)
    bench = ["build/stoa", "bench", "--file", LARGE_MAP, "--size", SIZES[0], "--threads", 1]
    slowest = []
    for x, y, *_rest in random.Random(1).sample(next(iter(things_of(LARGE_MAP).values())), 60):
        output = versus_doom.run(*bench, "--at", f"{x},{y}", "--frames", 16, "--laps", 4, "--json")
        slowest.append((round(json.loads(output)["ms_slowest_direction"], 2), x, y))
    print("slowest directions, in ms at x, y:", sorted(slowest, reverse=True)[:3])


def entt(_: argparse.Namespace) -> None:
    if not ENTT.exists():
        show(
            "micromamba",
            "create",
            "-q",
            "-y",
            "-p",
            ENTT.resolve(),
            "-c",
            "conda-forge",
            "entt=3.16",
        )
    source = "tests/bench/entt_bench.cpp"
    show(
        "c++",
        "-std=c++17",
        "-O3",
        "-DNDEBUG",
        f"-I{ENTT}/include",
        source,
        "-o",
        "build/entt_bench",
    )
    show(sys.executable, "tests/bench/versus_entt.py", "build/entt_bench")


def mixed(_: argparse.Namespace) -> None:
    show(sys.executable, "tests/bench/versus_arrays.py")


def own(_: argparse.Namespace) -> None:
    """The benchmarks that need no peer and no file."""
    for program in sorted(Path("build").glob("*_bench")):
        elsewhere = "ecs", "entt", "load", "map_load", "mixed", "script"
        if program.name.removesuffix("_bench") not in elsewhere:
            print(f"-- {program.name}")
            show(program)


def horde(_: argparse.Namespace) -> None:
    for options in "--monsters 1000", "", "--monsters 100000", "mixed", "corridors":
        show(sys.executable, "tests/bench/versus_horde.py", *options.split())


def layouts(_: argparse.Namespace) -> None:
    show(sys.executable, "tests/bench/layouts.py")


def scripts(_: argparse.Namespace) -> None:
    show("build/script_bench")


def paths(_: argparse.Namespace) -> None:
    show("build/navigation_bench")
    show("build/navigation_bench", LARGE_MAP)


def commands(_: argparse.Namespace) -> None:
    show(sys.executable, "tests/bench/commands.py")
    show("build/load_bench")


def network(_: argparse.Namespace) -> None:
    show(sys.executable, "tests/bench/network.py")


def bots(_: argparse.Namespace) -> None:
    for options in "", "--seeds 1 100", "--seeds 1 40 --mortal":
        show(sys.executable, "tests/bench/bot_sweep.py", *options.split())


def show(*command: object) -> None:
    """A benchmark that misses its target fails, and says so itself."""
    sys.stdout.flush()
    subprocess.run([str(word) for word in command], check=False)


def main() -> None:
    sections: list[Callable[[argparse.Namespace], None]]
    sections = [
        doom,
        picture,
        lights,
        many_lights,
        kernels,
        play,
        large,
        mixed,
        entt,
        own,
        horde,
        layouts,
        paths,
        scripts,
        views,
        commands,
        network,
        bots,
    ]
    names = [section.__name__ for section in sections]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", default=names, help=", ".join(names))
    parser.add_argument("--chart", type=Path, metavar="FILE.svg")
    args = parser.parse_args()
    if unknown := set(args.sections) - set(names):
        parser.error(f"no section is called {unknown.pop()}")
    for name in args.sections:
        print(f"== {name}", flush=True)
        sections[names.index(name)](args)


if __name__ == "__main__":
    main()
