"""The real program in a window of its own X server, worked by keys and watched from outside."""

import os
import re
import subprocess
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

POLL_SECONDS = 0.1
COMMAND_SECONDS = 300  # Only the game itself is held to its patience.


class Fault(Exception):
    """What the soak is looking for."""


@dataclass(frozen=True)
class Resources:
    megabytes: float  # Resident, and not backed by a file.
    threads: int
    descriptors: int
    mappings: int


class WatchedGame:
    """Every wait also checks that the game lives, keeps quiet and goes on drawing."""

    def __init__(self, program: Path, folder: Path, patience: float) -> None:
        self.program = program
        self.folder = folder
        self.data = folder / "stoa"
        self.screen = folder / "Xvfb_screen0"
        self.patience = patience  # Seconds.
        self.longest_freeze = 0.0
        self.environment = {
            **{name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"},
            "XDG_DATA_HOME": str(folder),
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",  # It mixes, and plays to nobody.
            "LP_NUM_THREADS": "0",  # Mesa's threads would blur the count.
        }
        self._processes: list[subprocess.Popen[bytes]] = []
        self._picture = 0
        self._picture_time = 0.0

    def start(self, screen: str, options: list[str]) -> None:
        reader, writer = os.pipe()  # The server picks a free display and names it here.
        command = ["Xvfb", "-noreset", "-nolisten", "tcp", "-nocursor", "-displayfd", str(writer)]
        command += ["-screen", "0", f"{screen}x24", "-fbdir", str(self.folder)]
        command += ["-r"]  # On a busy machine, a key may be down long enough to repeat.
        self._processes.append(
            subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
        )
        os.close(writer)
        with os.fdopen(reader) as display:
            self.environment["DISPLAY"] = f":{int(display.readline())}"
        self.xdotool("mousemove", "20", "20")  # With no window manager, keys follow the pointer.

        with (self.folder / "errors").open("wb") as errors:
            self._game = subprocess.Popen(
                [str(self.program), *options], env=self.environment, stderr=errors
            )
        self._processes.append(self._game)
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Stoa").split()[0]
        self.xdotool("windowmove", self.window, "0", "0", "windowfocus", self.window)
        self._picture_time = self._now()

    def stop(self) -> None:
        for process in reversed(self._processes):
            process.terminate()
            try:
                process.wait(self.patience)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()

    def quit(self) -> None:
        self.xdotool("key", "Escape", "q", "y")
        status = self._game.wait(self.patience)
        if status != 0 or self._complaints():
            raise Fault(f"it quit with status {status}: {self._complaints()}")

    def xdotool(self, *words: str) -> str:
        return self._output_of("xdotool", *words)

    def stoa(self, *words: str) -> str:
        """Runs another command of the same program."""
        return self._output_of(str(self.program), *words)

    def console(self, line: str) -> None:
        self.xdotool("type", f"`{line}")
        self.xdotool("key", "Return", "grave")

    def wait(self, seconds: float) -> None:
        end = self._now() + seconds
        while self._now() < end:
            self._watch()

    def wait_for(self, what: str, condition: Callable[[], object]) -> None:
        end = self._now() + self.patience
        while not condition():
            if self._now() > end:
                raise Fault(f"waited {self.patience:g} s for {what}")
            self._watch()

    def resources(self) -> Resources:
        process = Path(f"/proc/{self._game.pid}")
        figures = dict(re.findall(r"(\w+):\s+(\d+)", (process / "status").read_text()))
        return Resources(
            megabytes=int(figures["RssAnon"]) / 1024,
            threads=int(figures["Threads"]),
            descriptors=len(os.listdir(process / "fd")),
            mappings=len((process / "maps").read_text().splitlines()),
        )

    def _now(self) -> float:
        """Seconds, but for those that the main thread queued for a processor on a busy machine."""
        figures = Path(f"/proc/{self._game.pid}/schedstat")
        queued = int(figures.read_text().split()[1]) / 1e9 if figures.exists() else 0
        return time.monotonic() - queued

    def _output_of(self, *command: str) -> str:
        done = subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=COMMAND_SECONDS
        )
        if done.returncode != 0:
            raise Fault(f"{' '.join(command)}: {done.stderr}{self._complaints()}")
        return done.stdout

    def _complaints(self) -> str:
        """All of standard error but the warnings about maps."""
        lines = (self.folder / "errors").read_text(errors="replace").splitlines()
        return "\n".join(line for line in lines if not line.startswith("stoa: warning: "))

    def _watch(self) -> None:
        time.sleep(POLL_SECONDS)
        if self._game.poll() is not None:
            raise Fault(f"it ended with status {self._game.returncode}: {self._complaints()}")
        if self._complaints():
            raise Fault(f"it said: {self._complaints()}")
        picture = zlib.crc32(self.screen.read_bytes())
        now = self._now()
        if picture != self._picture:
            self._picture, self._picture_time = picture, now
        self.longest_freeze = max(self.longest_freeze, now - self._picture_time)
        if self.longest_freeze > self.patience:
            raise Fault(f"the picture stood still for {self.patience:g} s")
