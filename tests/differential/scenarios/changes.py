"""Specials that give a sector another's flat and special.

A flat shows in whether stairs go on into it. A special shows in whether the floor ends the level.
"""

from collections.abc import Iterator

from doom_map import LANDING, Map, Room
from gadgets import EXIT, clock, gauge
from rig import MIXED, Rig, natural_layout
from specials import Special, specials

ENDS_LEVEL, TELEPORT = 11, 97  # The specials of a sector and a line.
SLOW_STAIRS, FAST_STAIRS = 8, 100


def rig_for(name: str, special: Special) -> Rig:
    rig = Rig(name, special, MIXED if special.family == "change" else natural_layout(special))
    if special.family == "change":
        rig.others[1].floor = rig.target.floor
    return rig


def flats(special: Special) -> Map:
    """Stairs start beside it from the front's flat, and then others from the neighbours'."""
    rig = rig_for("flat", special)
    level, target = rig.level, rig.target
    for other in rig.others:
        other.flat = "FLAT5"
    for i, (flat, stairs) in enumerate([(rig.front.flat, SLOW_STAIRS), ("FLAT5", FAST_STAIRS)]):
        south = target.south + 192 + 32 * i
        heights = rig.others[0].floor, rig.others[0].ceiling
        step = level.add(
            Room(target.east, south, target.east + 64, south + 16, *heights, flat=flat)
        )
        level.line((step.west, step.south), (step.west, step.north), 0)
        clock(level, (300 + 60 * i, stairs, level.tag_of(step)))
    rig.try_each_way(20)
    gauge(level, [target], 900)
    return level


def floor_special(special: Special, holder: str) -> Map:
    """One sector's floor ends the level. After the change, the player lands on the target."""
    rig = rig_for(f"ending_{holder}", special)
    level, target = rig.level, rig.target
    rooms = {"front": [rig.front], "own": [target], "others": rig.others}
    for name, group in rooms.items():
        for room in group:
            room.special = ENDS_LEVEL if name == holder else 0
    # The player stands behind the front room, which is too narrow to stand in.
    rig.front.west = rig.front.east - 8
    west, south, north = rig.front.west, rig.front.south, rig.front.north
    booth = level.add(Room(0, south, west, north, rig.front.floor, rig.front.ceiling))
    level.thing(LANDING, target.at(64))
    level.across(booth, 20, TELEPORT, rig.tag).flip()
    rig.try_each_way(20)
    level.press(300, 20, forward=-25)
    clock(level, (700, EXIT, 0))
    return level


def on_the_way(special: Special) -> Map:
    """The player rides the floor, which loses its special as it starts or as it arrives."""
    rig = Rig("on_the_way", special, natural_layout(special).scaled(8))
    rig.target.special = ENDS_LEVEL
    rig.level.player(rig.target.at(24, 48), angle=180)
    rig.cross(30)
    clock(rig.level, (400, EXIT, 0))
    return rig.level


def maps() -> Iterator[Map]:
    for special in specials():
        if not special.changes:
            continue
        yield flats(special)
        if not special.is_generalised or special.number & 6 == 0:
            yield on_the_way(special)
        yield from (floor_special(special, holder) for holder in ("front", "own", "others"))
