"""Who sets a line off, and what comes between them and it."""

from collections.abc import Iterator

from doom_map import BLOCKS_MONSTERS, CLIP, DEMON, PASS_USE, PLAYER, SECRET, ZOMBIE, Map
from gadgets import ACCELERATING_CARRY, EXIT, clock, gauge, latch
from rig import KEYS, UPWARD, Rig, natural_layout
from specials import FAMILIES, Special, specials

SWITCH_EXIT, ROCKET_LAUNCHER, PLASMA_RIFLE, SHOTGUN = 11, 2003, 2004, 2001
EXITS = 11, 51, 52, 124, 197, 198
LAST_SPECIAL = 269
OPEN_TO_ALL = 0x6018 | 0x20 | 0x40 | 0x300  # A floor rises by 24. Add the way to set it off.
WAYS = "W1", "WR", "S1", "SR", "G1", "GR", "D1", "DR"


def hunted(special: Special, flags: int = 0) -> Map:
    """A monster shoots over the line at the player, or walks into it, at times that are chance."""
    level = special.new_map("hunted/secret" if flags else "hunted")
    size = 192 if special.is_gun else 68
    closet = level.island(size, size, floor=-32)
    target = level.east_of(closet, 64, ceiling=96)
    beyond = level.east_of(target, 256, floor=8, ceiling=160)
    level.across(target, 0, special.number, level.tag_of(target), flags)
    level.across(beyond, 0, 0, flags=BLOCKS_MONSTERS)
    level.thing(ZOMBIE if special.is_gun else DEMON, closet.at(34))
    level.player(beyond.at(200))
    track = level.island(256)
    level.thing(PLAYER, track.at(128))
    level.control(target, ACCELERATING_CARRY, level.tag_of(track), 8)
    sign = latch(level, 300)
    if special.family == "perpetual":  # Its doll goes both ways, and must count only once.
        next(room for room in level.rooms if room.tag == sign[1]).ceiling = 32
    for x in 104, 152:
        level.across(track, x, *sign)
    return level


def walked(special: Special) -> Map:
    """The player walks over it, and back."""
    rig = Rig("walked", special, natural_layout(special))
    level = rig.level
    level.across(rig.front, 60, special.number, rig.tag)
    level.press(20, 10, forward=-25)
    level.press(200, 10, forward=25)
    gauge(level, [rig.target], 500)
    return level


def untagged(special: Special) -> Map:
    rig = Rig("tag_0", special, natural_layout(special))
    rig.tag = rig.line.tag = rig.target.tag = 0
    rig.try_each_way(20)
    gauge(rig.level, [rig.target], 200)
    return rig.level


def before_a_switch(special: int, flags: int = 0, backwards: bool = False) -> Map:
    """It lies before the exit's switch, which the player tries twice, and again after crossing."""
    name = f"use/{special}" + ("/passes" if flags else "") + ("/backwards" if backwards else "")
    level = Map(name)
    room = level.island(256)
    tagged = level.island(64)
    level.east_of(tagged, 64, floor=-32, ceiling=160)
    level.player(room.at(64, 24))
    line = level.across(room, 90, special, level.tag_of(tagged), flags)
    if backwards:
        line.flip()
    level.across(room, 120, SWITCH_EXIT)
    for tick in 20, 40:
        level.press(tick, use=True)
    level.press(60, 6, forward=25)
    level.press(90, 6, forward=-25)
    level.press(130, use=True)
    clock(level, (160, EXIT, 0))
    return level


def exits(special: int) -> Iterator[Map]:
    rig = Rig("each_way", Special(special, "exit"), UPWARD)
    rig.cross(30, rider=ZOMBIE)
    rig.try_each_way(50)
    yield rig.level
    yield hunted(Special(special, "exit"))


def weapon_at(name: str, weapon: int, pickup: int, way: str) -> Map:
    """Bullets set off gun lines, and missiles neither those nor the lines that they fly over."""
    level = Map(f"weapon/{name}/{way}")
    room, target = level.island(512), level.island(64)
    is_melee = weapon == 1
    level.player(room.at(472 if is_melee else 64))
    level.thing(pickup, room.at(472 if is_melee else 64))
    special = OPEN_TO_ALL + WAYS.index(way)
    level.across(room, 504 if way == "WR" else 512, special, level.tag_of(target))
    level.press(2, right=1)
    level.press(10, weapon=weapon)
    level.press(80, fire=True)
    gauge(level, [target], 300, gain=4)
    return level


def dolls_keys() -> Iterator[Map]:
    """The player's keys are a doll's, and so are those that it picks up itself."""
    for finder in "player", "doll":
        level = Map(f"doll/key_of_{finder}")
        door = level.island(64, ceiling=0)
        level.east_of(door, 64)
        track = clock(level, (80, 0x3800 | 0x80, level.tag_of(door)))
        room = level.island(128)
        level.player(room.at(64))
        level.press(2, right=1)
        level.thing(KEYS[0], room.at(64) if finder == "player" else track.at(160))
        gauge(level, [door], 300)
        yield level


def maps() -> Iterator[Map]:
    moving = list(specials(*(name for name in FAMILIES if name != "change")))
    for special in moving:
        if special.is_generalised or special.family in ("open", "locked"):
            yield hunted(special)
        if special.family != "perpetual" and special.seeded("walked").random() < 0.2:
            yield from (walked(special), untagged(special))
    for special in Special(1, "open"), Special(OPEN_TO_ALL + 3, "floor_up"):
        yield hunted(special, SECRET)
    for number in EXITS:
        yield from exits(number)
    for number in range(1, LAST_SPECIAL + 1):
        yield before_a_switch(number)
    for number in 1, 2, 31, 46, 48, 61, 81, 103, 138, 242, 260, OPEN_TO_ALL, OPEN_TO_ALL + 2:
        yield from (before_a_switch(number, PASS_USE), before_a_switch(number, backwards=True))
    for name, weapon, pickup in (
        ("fist", 1, CLIP),
        ("shotgun", 3, SHOTGUN),
        ("rocket", 5, ROCKET_LAUNCHER),
        ("plasma", 6, PLASMA_RIFLE),
    ):
        yield from (weapon_at(name, weapon, pickup, way) for way in ("G1", "WR"))
    yield from dolls_keys()
