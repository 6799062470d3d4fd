#!/usr/bin/python3
"""Makes automaton.glb: a bronze sentry with the clips idle, walk and salute."""

from pathlib import Path

import numpy as np
from automaton_body import PLACES, SHIN, SIDES, THIGH, parts, skeleton
from automaton_paint import materials
from glb import Array, Clip, encode_figure

PHASE = np.linspace(0, 2 * np.pi, 25)  # Of each key in a clip.
STILL = np.zeros_like(PHASE)


def turn(pitch: Array = STILL, yaw: Array = STILL) -> Array:
    """Degrees. A positive pitch swings a hanging limb back; a positive yaw turns to the left."""
    tip, spin = np.radians(pitch) / 2, np.radians(yaw) / 2
    x, y = np.sin(tip) * np.cos(spin), np.cos(tip) * np.sin(spin)
    return np.column_stack([x, y, -np.sin(tip) * np.sin(spin), np.cos(tip) * np.cos(spin)])


def on_legs(
    name: str, seconds: float, turns: dict[str, Array], legs: list[tuple[Array, Array]]
) -> Clip:
    """Bends each leg at hip and knee, and lowers the hips until a foot is on the ground."""
    reaches = []
    for side, (hip, knee) in zip(SIDES, legs, strict=True):
        turns[f"{side} thigh"], turns[f"{side} shin"] = turn(hip), turn(knee)
        turns[f"{side} foot"] = turn(-(hip + knee).clip(max=20))
        reaches.append(THIGH * np.cos(np.radians(hip)) + SHIN * np.cos(np.radians(hip + knee)))
    hips = PLACES["hips"] + np.outer(np.max(reaches, axis=0) - THIGH - SHIN, [0, 1, 0])
    return Clip(name, PHASE / PHASE[-1] * seconds, turns, hips)


def idle() -> Clip:
    breath = np.sin(2 * PHASE)
    turns = {
        "chest": turn(1.5 * breath, 7 * np.sin(PHASE)),
        "head": turn(-2 * breath, 30 * np.tanh(2 * np.sin(PHASE))),
        "cape": turn(3 + 3 * np.sin(2 * PHASE - 1)),
        "left arm": turn(2 * breath),
        "right arm": turn(-1.5 * breath),
    }
    return on_legs("idle", 6, turns, [(-5 - 2 * breath, 10 + 4 * breath)] * 2)


def walk() -> Clip:
    swing = np.sin(PHASE)
    turns = {
        "hips": turn(yaw=-5 * swing),
        "chest": turn(STILL + 4, 11 * swing),
        "head": turn(STILL - 3, -6 * swing),
        "cape": turn(14 + 4 * np.sin(2 * PHASE - 1), -8 * swing),
        "left arm": turn(10 * swing),
        "right arm": turn(-14 * swing),
        "right hand": turn(10 + 10 * swing),
    }
    legs = [
        (-7 - 25 * np.sin(phase), 6 + 55 * np.cos(phase + 0.35).clip(0) ** 2)
        for phase in (PHASE, PHASE + np.pi)
    ]
    return on_legs("walk", 1.1, turns, legs)


def salute() -> Clip:
    raised = (1 + np.tanh(-3 * np.cos(PHASE)) / np.tanh(3)) / 2
    turns = {
        "chest": turn(-6 * raised, 10 * raised),
        "head": turn(-12 * raised, -10 * raised),
        "cape": turn(3 + 8 * raised),
        "left arm": turn(-18 * raised, -30 * raised),
        "right arm": turn(-115 * raised, -25 * raised),
        "right forearm": turn(50 * raised),
        "right hand": turn(75 * raised),
    }
    return on_legs("salute", 4, turns, [(-14 * raised, 12 * raised), (8 * raised, 4 * raised)])


if __name__ == "__main__":
    figure = encode_figure(skeleton(), materials(), parts(), [idle(), walk(), salute()])
    Path(__file__).with_suffix(".glb").write_bytes(figure)
