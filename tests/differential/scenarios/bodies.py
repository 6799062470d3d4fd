"""What stops, kills, wakes and hides bodies: MBF21's flags, friends, blasts, noise and scenery."""

from collections.abc import Iterator
from itertools import pairwise

from doom_map import (
    BARREL,
    BLOCKS,
    BLOCKS_MONSTERS,
    LANDING,
    MBF,
    MBF21,
    PLAYER,
    TWO_SIDED,
    ZOMBIE,
    Map,
)
from gadgets import EXIT, belt, clock, lane, latch

BLOCKS_WALKERS, BLOCKS_PLAYERS, RESERVED = 0x1000, 0x2000, 0x800  # Flags of lines.
DEATH, KILLS_MONSTERS = 0x1000, 0x2000  # Bits of a sector's special.
FRIEND = 0x87  # A thing's flags, with those of every skill.
FLIER, BRAIN, GUNNER, TREE, LAUNCHER, SUIT = 3005, 88, 65, 54, 2003, 2025
INVULNERABILITY = 2022
TELEPORT, MONSTER_TELEPORT, GUN_EXIT = 39, 125, 197


def blocking() -> Iterator[Map]:
    for flags in BLOCKS_WALKERS, BLOCKS_PLAYERS, BLOCKS_PLAYERS | RESERVED:
        level = Map(f"bodies/blocking/doll/{flags}", MBF21)
        room = lane(level, 300, 4)
        level.across(room, 200, 0, flags=flags)
        level.across(room, 300, EXIT)
        yield level
        for kind in ZOMBIE, FLIER:
            level = Map(f"bodies/blocking/{kind}/{flags}", MBF21, limit=900)
            room = level.island(700)
            level.thing(kind, room.at(64))
            level.player(room.at(660), 180)
            level.thing(INVULNERABILITY, room.at(660))
            level.press(2, right=1)
            level.across(room, 500, 0, flags=BLOCKS)
            level.across(room, 150, 0, flags=flags)
            level.across(room, 250, *opens_gate(level, 500))
            yield level


def opens_gate(level: Map, tick: int) -> tuple[int, int]:
    special, tag = latch(level, tick)
    return special | 0x20, tag  # Monsters may set it off too.


def deaths() -> Iterator[Map]:
    for kind in range(4):
        for has_suit in False, True:  # The player is carried on, and the dead set off no exit.
            level = Map(f"bodies/death/{kind}/{has_suit}", MBF21)
            first = lane(level, 0, 4, None)
            level.player(first.at(64))
            if has_suit:
                level.thing(SUIT, first.at(64))
            deadly = level.east_of(first, 128)
            last = level.east_of(deadly, 256)
            deadly.special, deadly.tag, last.tag = DEATH | kind << 5, first.tag, first.tag
            level.across(last, 128, EXIT)
            yield level
    for special in 0, KILLS_MONSTERS:
        level = Map(f"bodies/kills_monsters/{special}", MBF21)
        room = level.island(128)
        room.special = special
        level.thing(BRAIN, room.at(64))
        yield level


def blasts() -> Iterator[Map]:
    """A doll lands on barrels, and the level ends if their blasts kill the brain."""
    for name, (dx, dy, floor) in {
        "below": (40, 0, -300),
        "corner": (70, 70, 0),
        "far": (150, 0, 0),
        "step": (40, 0, 24),
        "high_step": (40, 0, 64),
    }.items():
        level = Map(f"bodies/blast/{name}", limit=1200)
        level.player(level.island(128).at(64))
        level.thing(INVULNERABILITY, level.rooms[0].at(64))
        level.press(2, right=1)
        ledge = level.island(64, 400)
        room = level.east_of(ledge, 256, floor)
        level.thing(LANDING, ledge.at(48))
        for _ in range(5):
            level.thing(BARREL, ledge.at(63))
        level.thing(BRAIN, room.at(dx, 200 + dy))
        clock(level, (850, TELEPORT, level.tag_of(ledge)))
        yield level


def noise() -> Iterator[Map]:
    for fires in False, True:  # It lands with its back to the player, long after the shot.
        level = Map(f"bodies/noise/{fires}", limit=1200)
        room = level.island(700)
        level.player(room.at(660))
        level.press(30, fire=fires)
        level.thing(LANDING, room.at(64), 180)
        level.across(room, 500, 0, flags=BLOCKS)
        level.across(room, 250, *opens_gate(level, 700))
        clock(level, (150, MONSTER_TELEPORT, level.tag_of(room)), rider=ZOMBIE)
        yield level


def scenery() -> Iterator[Map]:
    for kind in TREE, 0:
        level = Map(f"bodies/scenery/{kind}", limit=2300)
        room = level.island(900)
        level.player(room.at(64))
        level.thing(LAUNCHER, room.at(64))
        level.press(2, right=1)
        level.press(1800, 150, fire=True)
        if kind:
            level.thing(kind, room.at(400))
        level.thing(BRAIN, room.at(800))
        for y in 30, 98:  # So that the first missile is sure to be enough.
            level.thing(BARREL, room.at(790, y))
        yield level


def tricks() -> Iterator[Map]:
    for floor in -64, 24, 25:  # A self-referencing sector lies across a doll's way, or a bullet's.
        for shoots in False, True:
            level = Map(f"bodies/self_referencing/{floor}/{shoots}")
            hidden = level.island(64, floor=floor * (4 if shoots else 1))
            room = lane(level, 400, 4, None if shoots else PLAYER)
            hidden.tag = room.tag
            corners = [room.at(200, 16), room.at(200, 112), room.at(300, 112), room.at(300, 16)]
            for start, end in pairwise([*corners, corners[0]]):
                level.line(start, end, 0).sector = hidden
            level.across(room, 400, GUN_EXIT if shoots else EXIT)
            if shoots:
                level.player(room.at(32))
                level.press(20, fire=True)
            yield level
    for lacks in 0, TWO_SIDED:
        for fires in False, True:  # A zombie that sees or hears the player walks over a line.
            level = Map(f"bodies/two_sided/{lacks}/{fires}", limit=900)
            room = level.island(500)
            level.thing(ZOMBIE, room.at(64), 180 if fires else 0)
            level.across(room, 250, *opens_gate(level, 500))
            level.across(room, 500, 0, flags=BLOCKS).lacks = lacks
            level.player(level.east_of(room, 128).at(64))
            level.press(30, fire=fires)
            yield level


def friends() -> Iterator[Map]:
    for flags in 7, FRIEND:  # Only a friend comes to a player whom it has not seen or heard.
        level = Map(f"bodies/friend/follows/{flags}", MBF, limit=900)
        room = level.island(700)
        level.thing(ZOMBIE, room.at(64), 180, flags)
        level.player(room.at(660))
        level.across(room, 250, *opens_gate(level, 500))
        yield level
    for flags in 7, FRIEND:  # A doll is held up behind a zombie, until that is shot.
        level = Map(f"bodies/friend/fights/{flags}", MBF, limit=1200)
        cell = level.island(200, 48)
        belt(level, cell, 1)
        level.thing(PLAYER, cell.at(20))
        level.thing(ZOMBIE, cell.at(60), 90)
        level.across(cell, 84, 0, flags=BLOCKS_MONSTERS)
        level.across(cell, 120, *latch(level, 700))
        level.across(cell, 200, 0, flags=BLOCKS)
        level.thing(GUNNER, level.east_of(cell, 100).at(50), 180, flags)
        yield level


def maps() -> Iterator[Map]:
    for family in blocking, deaths, blasts, noise, scenery, tricks, friends:
        yield from family()
