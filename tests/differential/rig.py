"""A sector for a special to move, with neighbours to give it goals and a player to work it."""

from dataclasses import dataclass, replace

from doom_map import BLOCKS_MONSTERS, PLAYER, Room
from gadgets import CLOCK_SPEED, clock
from specials import Special

KEYS = [5, 6, 13, 40, 39, 38]  # Types of thing: the blue, yellow and red card, and skull.
Heights = tuple[int, int]  # Of a floor and a ceiling.


@dataclass(frozen=True)
class Layout:
    own: Heights
    front: Heights  # Of the player's room, which is a neighbour too.
    others: list[Heights]

    def scaled(self, factor: int) -> "Layout":
        own, front, *others = [
            (f * factor, c * factor) for f, c in (self.own, self.front, *self.others)
        ]
        return Layout(own, front, others)


UPWARD = Layout((0, 96), (56, 160), [(40, 128), (72, 200)])
DOWNWARD = Layout((0, 136), (-64, 104), [(-32, 80), (-104, 64)])
MIXED = Layout((0, 112), (-24, 88), [(48, 144), (-72, 64), (80, 176)])
RISING = "open", "locked", "toggle", "floor_up", "ceiling_up", "elevator_up", "stairs"


def natural_layout(special: Special) -> Layout:
    """Give one in which its goal lies the way that it goes."""
    if special.family in ("open", "locked"):
        return replace(UPWARD, own=(0, 0))
    return UPWARD if special.family in RISING else DOWNWARD


class Rig:
    """The special is on the line between the player's room and the target, and on any clock's."""

    def __init__(self, name: str, special: Special, layout: Layout, keys: list[int] = KEYS) -> None:
        self.level = level = special.new_map(name)
        self.special = special
        self.front = level.island(128, 256, *layout.front)
        self.target = target = level.east_of(self.front, 128, *layout.own)
        self.tag = level.tag_of(target)
        self.front.flat, target.step_texture, target.upper_texture = "FLAT1", "DOOR1", "STEPTOP"
        self.others = []
        for i, heights in enumerate(layout.others):
            south = target.south + 64 * i
            other = Room(target.east, south, target.east + 64, south + 32, *heights)
            self.others.append(level.add(other))
            level.line((other.west, other.south), (other.west, other.north), 0, 0, BLOCKS_MONSTERS)
        self.line = level.across(target, 0, special.number, self.tag, BLOCKS_MONSTERS)
        level.player(self.front.at(80, 48))
        for key in keys if special.family == "locked" else []:
            level.thing(key, self.front.at(80, 48))
        # A player picks things up only when moving.
        level.press(2, right=1)

    def cross(self, *ticks: int, rider: int = PLAYER) -> None:
        """Have one line crossed at each tick, from a floor like the player's."""
        track = clock(self.level, (ticks[-1], self.special.number, self.tag), rider=rider)
        track.floor, track.ceiling = self.front.floor, self.front.floor + 128
        track.flat, track.special = self.front.flat, self.front.special
        for tick in ticks[:-1]:
            self.level.thing(rider, track.at(64 + CLOCK_SPEED * (ticks[-1] - tick)))

    def try_each_way(self, *ticks: int) -> None:
        """From each tick: a shot, 20 ticks later a use, and 20 after that a doll."""
        for tick in ticks:
            self.level.press(tick, fire=True)
            self.level.press(tick + 20, use=True)
        self.cross(*(tick + 40 for tick in ticks))
