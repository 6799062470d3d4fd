#!/usr/bin/env python3
"""Has bots play a deathmatch on FreeDM's MAP01, each a process on loopback, and prints the figures.

Exits 1 if the server falls below 34.9 ticks a second, a client takes 20 KB/s or more, memory grows
by more than 5% after the first quarter, or a state differs from the server's.
"""

import argparse
import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

BUILD = Path(__file__).resolve().parents[2] / "build"
TICK_RATE = 35
Process = subprocess.Popen[str]


class Game:
    """The processes of one game. Each writes its log and its hashes to the folder."""

    def __init__(self, folder: Path, build: Path) -> None:
        self.folder = folder
        self.build = build
        self.processes: list[Process] = []

    def start(self, name: str, program: str, *arguments: str) -> Process:
        with (self.folder / f"{name}.log").open("w") as log:
            command = [str(self.build / program), *arguments]
            env = os.environ | {"XDG_DATA_HOME": str(self.folder)}
            self.processes.append(
                subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, env=env)
            )
        return self.processes[-1]

    def stoa(self, name: str, audited: bool, *arguments: str) -> Process:
        audit = ["--hashes", str(self.folder / f"{name}.txt")] if audited else []
        return self.start(name, "stoa", *arguments, *audit, "--json")

    def await_log(self, pattern: str) -> str:
        deadline = time.monotonic() + 60
        while not (found := re.search(pattern, (self.folder / "server.log").read_text())):
            if time.monotonic() > deadline:
                sys.exit(f"the server never said {pattern}")
            time.sleep(0.1)
        return found[0]

    def result(self, name: str, process: Process) -> dict[str, Any]:
        output = process.communicate()[0]
        if process.returncode:
            sys.exit(f"{name} failed:\n{(self.folder / f'{name}.log').read_text()[-2000:]}")
        return dict(json.loads(output))

    def hashes(self, name: str) -> set[str]:
        return set((self.folder / f"{name}.txt").read_text().splitlines())


@contextlib.contextmanager
def new_game(build: Path) -> Iterator[Game]:
    with tempfile.TemporaryDirectory() as folder:
        game = Game(Path(folder), build)
        try:
            yield game
        finally:
            for process in game.processes:
                process.kill()
                process.wait()


def resident_megabytes(process: Process) -> float:
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(process: Process) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def misbehave(game: Game, address: str) -> None:
    """Adds a client that is killed, one that stalls and one that floods."""
    for name, fate in (("killed", signal.SIGKILL), ("stalled", signal.SIGSTOP)):
        client = game.stoa(
            name, False, "sim", "--connect", address, "--name", name, "--until", "1000000"
        )
        game.await_log(f"{name} joined")
        client.send_signal(fate)
    game.start("flooder", "flooder", address.split(":")[1])
    game.await_log("messages a second")


def play(game: Game, arguments: argparse.Namespace) -> bool:
    audited = arguments.lossy or arguments.hostile
    server = game.stoa(
        "server", audited, "serve", "--listen", "127.0.0.1:0", "--iwad", "freedm.wad",
        "--map", "MAP01", "--mode", "deathmatch", "--frag-limit", "0",
    )  # fmt: skip
    address = game.await_log(r"127\.0\.0\.1:\d+")
    count = arguments.bots or (13 if arguments.hostile else 16)
    addresses = [address] * count
    if arguments.lossy:
        relay = game.start("relay", "bad_relay", address, str(count))
        assert relay.stdout
        addresses = [relay.stdout.readline().strip() for _ in range(count)]
    ticks = str(arguments.seconds * TICK_RATE)
    bots = {
        f"bot{i}": game.stoa(
            f"bot{i}", audited, "sim", "--connect", at, "--input", "bot", "--name", f"bot{i}",
            "--until", ticks,
        )
        for i, at in enumerate(addresses)
    }  # fmt: skip
    began = time.monotonic()
    if arguments.hostile:
        misbehave(game, address)
    memory = []
    for share in (0.25, 0.5, 0.75, 0.9):
        time.sleep(max(began + share * arguments.seconds - time.monotonic(), 0))
        memory.append((resident_megabytes(server), resident_megabytes(bots["bot0"])))
    load = cpu_seconds(server) / (time.monotonic() - began)
    figures = [game.result(name, process)["network"] for name, process in bots.items()]
    server.send_signal(signal.SIGINT)
    served = game.result("server", server)

    print(f"{count} bots for {arguments.seconds} s")
    print(f"server ticks a second   {served['ticks_per_second']:.3f}")
    print(f"longest gap of ticks    {served['ms_longest_gap']:.0f} ms")
    print(f"server's share of a CPU {load:.1%}, with {served['ms_per_tick']:.3f} ms a tick")
    print("server's memory, MB    ", *(f"{sample[0]:.1f}" for sample in memory))
    print("a client's memory, MB  ", *(f"{sample[1]:.1f}" for sample in memory))
    for key in list(figures[0])[1:]:
        values = [client[key] for client in figures]
        print(f"{key:23} mean {sum(values) / count:.0f}, most {max(values)}")
    differing = 0
    if audited:
        sent = game.hashes("server")
        received = set().union(*(game.hashes(name) for name in bots))
        differing = len(received - sent)
        print(f"states that differ      {differing} of {len(received)}")
    return (
        served["ticks_per_second"] >= 34.9
        and max(client["bytes_per_second"] for client in figures) < 20000
        and all(0 < end <= 1.05 * start for start, end in zip(memory[0], memory[-1], strict=True))
        and not differing
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--bots", type=int, help="16, or 13 with --hostile")
    parser.add_argument("--lossy", action="store_true", help="100 ms, 10%% loss and reordering")
    parser.add_argument("--hostile", action="store_true", help="others are killed, stall and flood")
    parser.add_argument("--build", type=Path, default=BUILD)
    arguments = parser.parse_args()
    with new_game(arguments.build) as game:
        return 0 if play(game, arguments) else 1


if __name__ == "__main__":
    sys.exit(main())
