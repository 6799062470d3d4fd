"""Has the bot play in a window while levels change, games are saved and loaded, the window is
resized and the thread layout is switched. Each lap ends in the same save, where the program's
memory, threads, descriptors and mappings are counted.

Exits 1 on a crash, an error message, a stall, a step that has no effect, or growth.
"""

import argparse
import collections
import itertools
import re
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from watched_game import Fault, Resources, WatchedGame

SCREEN = "480x300"
HOME_SIZE = (320, 200)
OTHER_SIZES = [(161, 97), (480, 300), (200, 299), (417, 120), (256, 256)]
LAYOUTS = ["single", "wide", "dual"]  # A lap ends in the last.
PLAY_SECONDS = 4

# The allocator keeps some of what the largest levels took, so memory is judged by the medians of
# the second and last quarters. A level that is never freed costs tens of megabytes.
MOST_GROWTH_MEGABYTES = 24
MOST_NEW_MAPPINGS = 32
LEAST_LAPS = 2


@dataclass(frozen=True)
class Moment:
    map: str
    tick: int


class Soak:
    def __init__(self, game: WatchedGame) -> None:
        self.game = game
        self.sizes = itertools.cycle(OTHER_SIZES)
        self.maps = itertools.cycle(f"MAP{1 + 7 * step % 32:02}" for step in range(1, 33))
        self.counts: collections.Counter[str] = collections.Counter()
        self.seen: set[str] = set()

    def read(self, save: Path) -> Moment:
        text = self.game.stoa("dump", "--load", str(save))
        found = re.search(r"map (\w+).*?^tick: (\d+)", text, re.DOTALL | re.MULTILINE)
        if not found:
            raise Fault(f"{save} names no map and tick")
        return Moment(found[1], int(found[2]))

    def quick_saves(self) -> list[Path]:
        return list(self.game.data.glob("saves/*/*/quick.save"))

    def save(self) -> Moment:
        for old in self.quick_saves():
            old.unlink()
        self.game.xdotool("key", "F6")
        self.game.wait_for("a quick save", self.quick_saves)
        self.counts["saves"] += 1
        moment = self.read(self.quick_saves()[0])
        self.seen.add(moment.map)
        return moment

    def load(self, save: Path) -> None:
        """Loads it paused, so that the game must then be at exactly its tick."""
        expected = self.read(save)
        shutil.copy(save, self.game.data / "slot1.save")
        self.game.xdotool("key", "p")
        self.settle()  # The menu lists the saves as they were before the frame that opens it.
        self.game.xdotool("key", "Escape", "l", "End", "Return", "y")
        self.settle()
        if (found := self.save()) != expected:
            raise Fault(f"loading {expected} led to {found}")
        self.game.xdotool("key", "p")
        self.counts["loads"] += 1

    def settle(self) -> tuple[int, int]:
        """Returns the size of a screenshot, which is taken after the keys before it have acted."""
        for _ in range(2):  # The first may share a frame with those keys.
            self.game.xdotool("key", "F12")
            self.game.wait_for("a screenshot", lambda: list(self.game.data.glob("shot-*.png")))
            shot = next(self.game.data.glob("shot-*.png"))
            width, height = struct.unpack(">II", shot.read_bytes()[16:24])
            shot.unlink()
        return width, height

    def play(self) -> Moment:
        before = self.save()
        self.game.wait(PLAY_SECONDS)
        self.game.wait_for(f"a tick after {before}", lambda: self.save() != before)
        return before

    def resize(self, size: tuple[int, int]) -> None:
        self.game.xdotool("windowsize", self.game.window, *map(str, size))
        self.game.wait_for(f"frames of {size}", lambda: self.settle() == size)
        self.counts["resizes"] += 1

    def switch_layout(self, name: str) -> None:
        settings = self.game.data / "settings.yaml"
        self.game.console(f"layout {name}")
        self.game.wait_for(
            f"the layout {name}",
            lambda: settings.exists() and f"layout: {name}" in settings.read_text(),
        )
        self.counts["layout switches"] += 1

    def change_map(self) -> None:
        name = next(self.maps)
        self.game.console(f"map {name}")
        self.game.wait_for(f"the map {name}", lambda: self.save().map == name)
        self.counts["map changes"] += 1

    def prepare(self, name: str, *options: str) -> Path:
        save = self.game.folder / f"{name}.save"
        self.game.stoa("sim", "--god", "--until", "1", "--save", str(save), *options)
        return save

    def lap(self, number: int, home: Path) -> Resources:
        away = {
            "single": ["--seed", str(number), "--floor", str(1 + number % 7)],
            "wide": ["--level", str(number % 6)],
        }
        self.change_map()
        for layout in LAYOUTS:
            self.switch_layout(layout)
            self.resize(next(self.sizes))
            self.play()
            kept = Path(shutil.copy(self.quick_saves()[0], self.game.folder / "kept.save"))
            if layout in away:
                self.load(self.prepare("away", *away[layout]))
                self.play()
                self.load(kept)
        self.resize(HOME_SIZE)
        self.load(home)
        self.play()
        return self.game.resources()


def judge(laps: list[Resources]) -> None:
    early = laps[len(laps) // 4 : len(laps) // 2]
    late = laps[len(laps) * 3 // 4 :]
    allowed = {
        "megabytes": MOST_GROWTH_MEGABYTES,
        "threads": 0,
        "descriptors": 0,
        "mappings": MOST_NEW_MAPPINGS,
    }
    grown = []
    for name, most in allowed.items():
        before, after = (
            statistics.median(getattr(lap, name) for lap in part) for part in (early, late)
        )
        print(f"{name}: {before:.0f} early, {after:.0f} late")
        if after - before > most:
            grown.append(name)
    if grown:
        raise Fault(f"growth in {', '.join(grown)}")


def run(game: WatchedGame, minutes: float, frame_rate: int) -> None:
    soak = Soak(game)
    home = soak.prepare("home", "--map", "MAP01")
    options = ["--input", "bot", "--load", str(home), "--max-fps", str(frame_rate)]
    game.start(SCREEN, [*options, "--size", "{}x{}".format(*HOME_SIZE)])
    game.xdotool("key", "F3")  # The profiler's timeline moves in every frame.
    start = time.monotonic()
    laps: list[Resources] = []
    print("lap  minute  megabytes  threads  descriptors  mappings", flush=True)
    while len(laps) < LEAST_LAPS or time.monotonic() - start < 60 * minutes:
        lap = soak.lap(len(laps), home)
        laps.append(lap)
        print(
            f"{len(laps):3} {(time.monotonic() - start) / 60:7.1f} {lap.megabytes:10.1f}"
            f" {lap.threads:8} {lap.descriptors:12} {lap.mappings:9}",
            flush=True,
        )
    game.quit()
    print(f"{len(soak.seen)} levels,", ", ".join(f"{n} {what}" for what, n in soak.counts.items()))
    print(f"longest still picture: {game.longest_freeze:.1f} s")
    judge(laps)


def main() -> int:
    built = Path(__file__).resolve().parents[2] / "build/stoa"
    parser = argparse.ArgumentParser(prog="tests/soak/run", description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--program", type=Path, default=built, help="such as a sanitized build")
    parser.add_argument("--max-fps", type=int, default=10)
    parser.add_argument("--patience", type=float, default=20, help="seconds that make a stall")
    arguments = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="stoa-soak-"))
    game = WatchedGame(arguments.program.resolve(), folder, arguments.patience)
    try:
        run(game, arguments.minutes, arguments.max_fps)
    except (Fault, subprocess.TimeoutExpired) as fault:
        shutil.copy(game.screen, folder / "last_screen.xwd")
        print(f"FAILED: {fault}\nThe saves and the last screen are in {folder}", file=sys.stderr)
        return 1
    finally:
        game.stop()
    shutil.rmtree(folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
