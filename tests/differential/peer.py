"""Plays a map in dsda-doom."""

import os
import re
import subprocess
from pathlib import Path

from doom_map import BOOM, MBF, MBF21, Map

DOOM = "/usr/games/dsda-doom"
IWAD = "/usr/share/games/doom/freedoom2.wad"


def demo(level: Map) -> bytes:
    """Make a demo with the default options of the map's complevel."""
    game = bytes([level.skill - 1, 1, level.number, 0, 0])
    boom = bytes([1, 1, 0, 1, 0, 1]).ljust(14, b"\0")  # Friction and pushers are on.
    monsters = bytes([0, 128, 0, 1, 1, 0, 1, 0])  # How near friends keep, and MBF's switches.
    compatibility = bytes(19) + bytes([0, 0, 1, 1, 0, 1])  # Ledges block, reserved flags count.
    options = {
        BOOM: b"\xca\x1dBoom\xe6\0" + game + boom.ljust(64, b"\0"),
        MBF: b"\xcb\x1dMBF\xe6\0\0" + game + (boom + b"\1\0\0\0" + monsters).ljust(64, b"\0"),
        MBF21: (b"\xdd\x1dMBF\xe6\0" + game + b"\1\0\1".ljust(10, b"\0") + b"\1\0" + monsters)
        + bytes([len(compatibility)])
        + compatibility,
    }
    tics = bytes(level.tics).ljust(4 * level.limit, b"\0")
    if level.complevel == MBF21:  # Its turns have a low byte too.
        tics = b"".join(
            tics[i : i + 2] + b"\0" + tics[i + 2 : i + 4] for i in range(0, len(tics), 4)
        )
    return options[level.complevel] + b"\1".ljust(32, b"\0") + tics + b"\x80"


def exit_tick(level: Map, folder: Path) -> int | None:
    """Play the map that is in the folder as map.wad. None means that it never ends."""
    (folder / "input.lmp").write_bytes(demo(level))
    env = os.environ | {"HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    env |= {"SDL_VIDEODRIVER": "dummy"}
    play = [DOOM, "-iwad", IWAD, "-file", "nodes.wad", "-timedemo", "input.lmp"]
    for command in (
        ["zdbsp", "--zero-reject", "--no-prune", "-o", "nodes.wad", "map.wad"],
        [*play, "-nodraw", "-nosound", "-levelstat", "-no_message_box"],
    ):
        subprocess.run(command, cwd=folder, env=env, capture_output=True, check=True)
    report = folder / "levelstat.txt"
    time = re.search(r"(\d+):(\d+\.\d+)", report.read_text()) if report.exists() else None
    return round((int(time[1]) * 60 + float(time[2])) * 35) if time else None
