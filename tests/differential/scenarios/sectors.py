"""Sector specials, Boom's generalised ones among them, and what a map's number brings."""

import random
from collections.abc import Iterator

from doom_map import LANDING, PLAYER, Map
from gadgets import ACCELERATING_CARRY, EXIT, clock, gauge

ENDS_LEVEL, SUIT = 11, 2025
EFFECTS = 0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 16, 17
FLAME_THROWER, SPIDER, HANGING_MASCOT, TELEPORT = 67, 68, 72, 97


def endured(special: int, skill: int = 3, has_suit: bool = False) -> Map:
    """The player stays for four periods. The floor that ends the level then takes what is left."""
    level = Map(f"sector/{special}/skill{skill}" + ("/suit" if has_suit else ""), skill=skill)
    room = level.island(128)
    room.special = special
    level.east_of(room, 512).special = ENDS_LEVEL
    level.player(room.at(100))
    if has_suit:
        level.thing(SUIT, room.at(100))
    level.press(2, right=1)
    level.press(100, 12, forward=25)
    return level


def timed_door(special: int, ticks: int) -> Map:
    level = Map(f"sector/{special}/door", limit=ticks + 500)
    door = level.island(64, ceiling=0 if special & 31 == 14 else 124)
    door.special = special
    level.east_of(door, 64)
    track = level.island(2048)
    level.thing(PLAYER, track.at(1024))
    level.control(door, ACCELERATING_CARRY, level.tag_of(track), 1)
    for x in 1024 - 128, 1024 + 760:
        level.across(track, x, EXIT)
    return level


def boss(name: str, kind: int, tag: int, number: int) -> Map:
    """A doll lands on it. How long it takes to die is partly chance."""
    level = Map(f"boss/{name}/MAP{number:02}", number=number)
    lair = level.island(256, 256, ceiling=72)
    level.thing(kind, lair.at(128))
    level.thing(LANDING, lair.at(128))
    clock(level, (40, TELEPORT, level.tag_of(lair)))
    target = level.island(64, ceiling=96)
    target.tag, target.step_texture = tag, "DOOR1"
    level.east_of(target, 64, floor=-48, ceiling=160)
    gauge(level, [target], 600)
    return level


def maps() -> Iterator[Map]:
    yield from map(endured, EFFECTS)
    seeded = random.Random(1)
    generalised = [effect | flags << 5 for effect in EFFECTS for flags in range(1, 8)]
    yield from map(endured, sorted(seeded.sample(generalised, 48)))
    yield from (endured(special, skill=1) for special in (5, 7, 16, 64))
    yield from (endured(special, has_suit=True) for special in (5, 7, 32, 64))
    for flags in 0, 128:
        yield from (timed_door(10 | flags, 1050), timed_door(14 | flags, 10500))
    for number in 1, 7:
        yield boss("flame_thrower", FLAME_THROWER, 666, number)
        yield boss("spider", SPIDER, 667, number)
        yield boss("mascot", HANGING_MASCOT, 666, number)
