"""The line specials that move floors and ceilings, in families as Boom's reference lists them.

A family says only what a map needs in order to show its specials off. What they do, and who sets
them off, is left for the two programs to say.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from doom_map import BOOM, MBF21, Map

FAMILIES = {
    "open": "1 2 4 29 31 46 61 63 86 90 103 105 106 108 109 111 112 114 115 117 118",
    "locked": "26 27 28 32 33 34 99 133 134 135 136 137",
    "close": "3 42 50 75 107 110 113 116",
    "reopen": "16 76 175 196",
    "lift": "10 21 62 88 120 121 122 123",
    "perpetual": "53 87 162 181",
    "toggle": "211 212",
    "floor_up": "5 14 15 18 20 22 24 30 47 55 56 58 59 64 65 66 67 68 69 91 92 93 94 95 96 101 119 "
    "128 129 130 131 132 140 142 143 144 147 148 149 158 160 161 176 178 179 180",
    "floor_down": "19 23 36 37 38 45 60 70 71 82 83 84 98 102 159 177 219 220 221 222",
    "ceiling_up": "40 151 166 186",
    "ceiling_down": "41 43 44 72 145 152 167 187 199 200 201 202 203 204 205 206",
    "crusher": "6 25 49 73 77 141 150 164 165 183 184 185",
    "elevator_up": "227 228 229 230 235 236 237 238",
    "elevator_down": "231 232 233 234",
    "change": "78 153 154 189 190 239 240 241",
    "stairs": "7 8 100 127 256 257 258 259",
    "donut": "9 146 155 191",
}
STOPS = {"perpetual": [54, 89, 163, 182], "crusher": [57, 74, 168, 188]}
CHANGERS = "14 15 20 22 37 47 59 66 67 68 84 93 95 143 144 148 149 159 160 177 179"
GUN_LINES = 24, 46, 47, 197, 198
BY_512 = 140, 142, 147, 178


@dataclass(frozen=True)
class Special:
    number: int
    family: str

    @property
    def is_generalised(self) -> bool:
        return self.number >= 0x2F80

    @property
    def changes(self) -> bool:
        """Whether it gives a sector another's texture."""
        if self.number >= 0x4000:
            return bool(self.number & 0xC00)
        return self.family == "change" or str(self.number) in CHANGERS.split()

    @property
    def is_gun(self) -> bool:
        return self.number & 6 == 4 if self.is_generalised else self.number in GUN_LINES

    def new_map(self, name: str) -> Map:
        """A fault of Boom's, which MBF21 mends, keeps a generalised crusher from being crossed."""
        complevel = MBF21 if self.family == "crusher" and self.is_generalised else BOOM
        return Map(f"{self.family}/{self.number}/{name}", complevel)

    def seeded(self, purpose: str) -> random.Random:
        return random.Random(f"{self.number} {purpose}")


def family_of_generalised(number: int) -> str:
    if number >= 0x4000:
        return ("floor" if number >= 0x6000 else "ceiling") + ("_up" if number & 0x40 else "_down")
    if number >= 0x3C00:
        return ["open", "open", "reopen", "close"][number >> 5 & 3]
    if number >= 0x3800:
        return "locked"
    if number >= 0x3400:
        return "perpetual" if number >> 8 & 3 == 3 else "lift"
    return "stairs" if number >= 0x3000 else "crusher"


def specials(*families: str) -> Iterator[Special]:
    """Yield all of Doom's and Boom's, and a seeded draw from each generalised range."""
    found = [Special(int(n), family) for family, text in FAMILIES.items() for n in text.split()]
    seeded = random.Random(1)
    for first, end, count in (
        (0x2F80, 0x3000, 12),
        (0x3000, 0x3400, 24),
        (0x3400, 0x3800, 32),
        (0x3800, 0x3C00, 16),
        (0x3C00, 0x4000, 32),
        (0x4000, 0x6000, 56),
        (0x6000, 0x8000, 56),
    ):
        drawn = sorted(seeded.sample(range(first, end), count))
        found += [Special(number, family_of_generalised(number)) for number in drawn]
    return (special for special in found if not families or special.family in families)
