"""The automaton's skeleton and shape, in metres. Its left is along x."""

from dataclasses import replace

import numpy as np
from glb import Array, Part, Point, Skeleton

SIDES = {"left": 1, "right": -1}
THIGH, SHIN = 0.42, 0.44
Profile = list[tuple[float, float]]  # How far along a part, 0 to 1, and its radius there.


def skeleton() -> Skeleton:
    bones: Skeleton = {
        "hips": ("", (0, 1.0, 0)),
        "chest": ("hips", (0, 1.14, 0)),
        "head": ("chest", (0, 1.60, 0)),
        "cape": ("chest", (0, 1.54, -0.12)),
    }
    for side, x in SIDES.items():
        bones[f"{side} arm"] = ("chest", (0.26 * x, 1.49, 0))
        bones[f"{side} forearm"] = (f"{side} arm", (0.33 * x, 1.21, -0.02))
        bones[f"{side} hand"] = (f"{side} forearm", (0.35 * x, 1.14, 0.27))
        bones[f"{side} thigh"] = ("hips", (0.115 * x, 0.1 + SHIN + THIGH, 0))
        bones[f"{side} shin"] = (f"{side} thigh", (0.125 * x, 0.1 + SHIN, 0))
        bones[f"{side} foot"] = (f"{side} shin", (0.13 * x, 0.1, 0))
    return bones


PLACES = {name: np.array(place) for name, (_, place) in skeleton().items()}


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def sheet(material: str, bone: str, grid: Array, along: Array) -> Part:
    """Joins a grid of points. From outside, rows run to the right, each above the last."""
    rows, columns, _ = grid.shape
    across = np.gradient(grid, axis=1)
    if np.allclose(grid[:, 0], grid[:, -1]):
        across[:, 0] = across[:, -1] = grid[:, 1] - grid[:, -2]
    normals = unit(np.cross(across, np.gradient(grid, axis=0)))
    uvs = np.dstack(np.meshgrid(np.linspace(0, 1, columns), 0.01 + 0.98 * along))
    corners = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
    triangles = (corners + [0, 1, columns + 1, 0, columns + 1, columns]).reshape(-1, 3)
    positions, weights = grid.reshape(-1, 3), {bone: np.ones(rows * columns)}
    return Part(material, positions, normals.reshape(-1, 3), uvs.reshape(-1, 2), triangles, weights)


def turned(
    material: str,
    bone: str,
    ends: tuple[Point | Array, Point | Array],
    profile: Profile,
    depth: float = 1,
    facets: int = 12,
) -> Part:
    """A shape off a lathe, `depth` times as deep from front to back as it is wide."""
    start, axis = np.array(ends[0]), np.subtract(ends[1], ends[0])
    side = unit(np.cross(axis, [0, -0.001, 1]))
    front = unit(np.cross(side, axis))
    angle = np.linspace(-np.pi, np.pi, facets + 1)[:, None]
    ring = np.sin(angle) * side + depth * np.cos(angle) * front
    grid = np.array([start + part * axis + max(radius, 1e-4) * ring for part, radius in profile])
    steps = np.linalg.norm(np.diff(grid[:, 0], axis=0), axis=1)
    return sheet(material, bone, grid, np.cumsum([0, *steps]) / steps.sum())


def ball(material: str, bone: str, at: Point | Array, radius: float, depth: float = 1) -> Part:
    profile = [((1 - np.cos(a)) / 2, radius * np.sin(a)) for a in np.linspace(0, np.pi, 6)]
    up = np.array([0, radius, 0])
    return turned(material, bone, (np.subtract(at, up), np.add(at, up)), profile, depth, 8)


def torso() -> list[Part]:
    ribs = [(0, 0.165), (0.12, 0.155), (0.3, 0.175), (0.5, 0.215), (0.66, 0.235), (0.8, 0.225)]
    ribs += [(0.92, 0.17), (1, 0.07)]
    waist = turned("iron", "hips", ((0, 1.0, 0), (0, 1.2, 0)), [(0, 0.13), (1, 0.14)], 0.72)
    bend = (waist.positions[:, 1] > 1.1).astype(float)
    flare = [(0, 0.255), (0.3, 0.24), (0.65, 0.215), (0.88, 0.18), (1, 0.12)]
    kilt = turned("straps", "hips", ((0, 0.72, 0), (0, 1.09, 0)), flare, 0.76, 18)
    drape = ((1.0 - kilt.positions[:, 1]) / 0.3).clip(0, 0.85)
    left = (0.5 + kilt.positions[:, 0] / 0.2).clip(0, 1)
    follow = {"hips": 1 - drape, "left thigh": drape * left, "right thigh": drape * (1 - left)}
    return [
        turned("cuirass", "chest", ((0, 1.13, 0), (0, 1.60, 0)), ribs, 0.72, 20),
        ball("gold", "chest", (0, 1.43, 0.158), 0.062, 0.35),
        ball("fire", "chest", (0, 1.43, 0.172), 0.042, 0.5),
        replace(waist, weights={"hips": 1 - bend, "chest": bend}),
        replace(kilt, weights=follow),
    ]


def cape() -> list[Part]:
    across, rise = np.meshgrid(np.linspace(1, -1, 21), [0, 0.2, 0.4, 0.6, 0.8, 0.94, 1])
    fold = 0.022 * np.cos(5 * np.pi * across) * (1.1 - rise)
    back = -0.30 + 0.08 * rise + 0.11 * rise**30 + 0.07 * across**2 - fold
    grid = np.dstack([across * (0.31 - 0.12 * rise), 0.5 + 1.08 * rise, back])
    loose = (1 - rise.ravel()) ** 0.7
    faces = [sheet("cloth", "cape", points, rise[:, 0]) for points in (grid, grid[:, ::-1])]
    return [replace(face, weights={"chest": 1 - loose, "cape": loose}) for face in faces]


def head() -> list[Part]:
    dome = [(0, 0.122), (0.15, 0.112), (0.4, 0.118), (0.62, 0.122), (0.8, 0.105), (0.94, 0.062)]
    around, sweep = np.meshgrid(np.linspace(-np.pi, np.pi, 7), np.linspace(-0.85, 2.25, 14))
    plume = 0.062 * np.sin((sweep + 0.86) / 3.12 * np.pi) ** 0.3
    reach = 0.135 + plume * (1 - np.cos(around))
    width = np.sin(around) * plume * (0.5 - 0.25 * np.cos(around))
    crest = np.dstack([width, 1.765 + reach * np.cos(sweep), -0.01 - reach * np.sin(sweep)])
    return [
        turned("iron", "head", ((0, 1.56, 0), (0, 1.70, 0)), [(0, 0.062), (1, 0.062)], facets=8),
        turned("helmet", "head", ((0, 1.62, 0.01), (0, 1.91, 0)), [*dome, (1, 0)], 1.12, 18),
        sheet("crest", "head", crest, np.linspace(0, 1, len(crest))),
        *[ball("fire", "head", (0.047 * x, 1.787, 0.122), 0.016) for x in SIDES.values()],
    ]


def limbs(side: str) -> list[Part]:
    arm, forearm, hand, thigh, shin, foot = (
        f"{side} {name}" for name in ("arm", "forearm", "hand", "thigh", "shin", "foot")
    )

    def armour(bone: str, child: str, radii: list[float]) -> Part:
        rings = list(zip(np.linspace(0.12, 0.9, len(radii)), radii, strict=True))
        profile = [(0.11, 0.02), *rings, (0.91, 0.02)]
        return turned("plate", bone, (PLACES[child], PLACES[bone]), profile)

    out = np.array([SIDES[side], 0, 0])
    pauldron = (PLACES[arm] + out * 0.02 - [0, 0.045, 0], PLACES[arm] + out * 0.06 + [0, 0.1, 0])
    sole = (PLACES[foot] + [0, -0.045, -0.08], PLACES[foot] + out * 0.03 + [0, -0.06, 0.2])
    shoe = [(0, 0), (0.08, 0.052), (0.35, 0.064), (0.7, 0.058), (0.92, 0.042), (1, 0)]
    cap = [(0, 0.112), (0.35, 0.108), (0.7, 0.082), (0.93, 0.04), (1, 0)]
    return [
        turned("plate", "chest", pauldron, cap),
        armour(arm, forearm, [0.048, 0.062, 0.068, 0.06]),
        ball("iron", forearm, PLACES[forearm], 0.052),
        armour(forearm, hand, [0.04, 0.045, 0.058, 0.056]),
        ball("iron", hand, PLACES[hand], 0.054),
        armour(thigh, shin, [0.064, 0.08, 0.092, 0.085]),
        ball("iron", shin, PLACES[shin], 0.064),
        ball("gold", shin, PLACES[shin] + [0, 0, 0.048], 0.052, 0.6),
        armour(shin, foot, [0.052, 0.047, 0.06, 0.076, 0.066]),
        ball("iron", foot, PLACES[foot] + [0, 0.01, 0], 0.05),
        turned("gold", foot, sole, shoe, 0.8, 10),
    ]


def arms() -> list[Part]:
    grip, up = PLACES["right hand"], np.array([0, 1, 0])
    blade = [(0, 0.02), (0.15, 0.014), (0.35, 0.048), (0.6, 0.036), (1, 0)]
    facing = unit(np.array([0.8, 0, 0.6]))
    middle = PLACES["left hand"] + [0.06, 0, -0.04]
    dish = [(0, 0.31), (0.15, 0.28), (0.55, 0.22), (0.85, 0.12), (1, 0.04), (1.4, 0)]
    shaft = [(0, 0), (0.05, 0.015), (1, 0.015)]
    return [
        turned("iron", "right hand", (grip - up, grip + 0.64 * up), shaft, facets=6),
        turned("gold", "right hand", (grip + 0.6 * up, grip + 0.88 * up), blade, 0.4, 6),
        turned("shield", "left hand", (middle, middle + 0.08 * facing), dish, facets=32),
        turned("gold", "left hand", (middle, middle - facing / 99), [(0, 0.31), (1, 0)], 1, 32),
    ]


def parts() -> list[Part]:
    return torso() + cape() + head() + limbs("left") + limbs("right") + arms()
