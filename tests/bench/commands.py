"""Times each command of stoa, small and large, from the start of its process to the end.

Given another build with --against, the two take turns. Each keeps its best round, in milliseconds
of processor time, so that other programs count for little.
"""

import argparse
import os
import resource
import subprocess
import tempfile
from pathlib import Path

LARGE_MAP = Path("../shared/corpus/doom/attic042_boom_huge.wad").resolve()
LARGE_UDMF = Path("../shared/corpus/udmf/vgpdm06.wad").resolve()
PLAY = "--input random:1 --god --until 1000"

# Each runs in a folder of its program's own, where it finds the files of those above it.
COMMANDS = [
    "--version",
    "shot --map MAP01 --size 640x360 --out a.png",
    "shot --map MAP12 --size 1920x1080 --out a.png",
    "shot --map MAP12 --size 3840x2160 --out a.png",
    "shot --level 4 --size 1920x1080 --out a.png",
    "check",
    "check --iwad freedoom1.wad",
    f"check --file {LARGE_MAP}",
    f"check --file {LARGE_UDMF}",
    "export --map MAP01 --out a.wad",
    f"export --file {LARGE_MAP} --out a.wad",
    "sim --seed 3 --until 0",
    "sim --seed 11 --floor 7 --until 0",
    "sim --map MAP12 --until 1 --save a.save",
    "sim --load a.save --until 1",
    f"sim --file {LARGE_MAP} --until 1 --save large.save",
    f"sim --file {LARGE_MAP} --load large.save --until 1",
    "dump --load a.save",
    "dump --load large.save",
    f"sim --map MAP12 --layout single {PLAY} --record a.demo",
    "sim --layout single --replay a.demo",
    "sim --map MAP12 --layout single --input bot --god --until 100",
]


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def milliseconds(program: Path, command: str, folder: Path) -> float:
    folder.mkdir(exist_ok=True)
    before = processor_seconds()
    subprocess.run(
        [program, *command.split()],
        cwd=folder,
        env=os.environ | {"XDG_DATA_HOME": str(folder)},
        capture_output=True,
        check=True,
    )
    return 1000 * (processor_seconds() - before)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path("build/stoa"))
    parser.add_argument("--against", type=Path, metavar="PROGRAM")
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    programs = [path.resolve() for path in (args.program, args.against) if path]
    has_corpus = LARGE_MAP.exists()
    with tempfile.TemporaryDirectory() as tmp:
        for command in COMMANDS:
            if not has_corpus and ("corpus" in command or "large" in command):
                continue
            rounds = [
                [milliseconds(p, command, Path(tmp, str(i))) for i, p in enumerate(programs)]
                for _ in range(args.rounds)
            ]
            ours, *others = (min(column) for column in zip(*rounds, strict=True))
            versus = "".join(f" {time:7.1f} {time / ours:5.2f}x" for time in others)
            print(f"{ours:7.1f}{versus}  {command.replace(str(LARGE_MAP.parents[1]), '')}")


if __name__ == "__main__":
    main()
