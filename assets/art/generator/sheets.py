"""The list of all the art, and the files and TEXTURES definitions that it becomes."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from fields import Field
from PIL import Image

Writer = Callable[[Path], list[str]]
WRITERS: dict[str, Writer] = {}


@dataclass
class Sprite:
    cells: dict[str, Field]  # By frame and view, such as "A0". All are the same size.
    density: float  # Texels to a map unit.
    feet: float = 1  # How far down a cell the sprite's position is.


def save(picture: Field, folder: Path, name: str, quality: int = 82) -> str:
    """Opaque pictures become JPEG, and the rest PNG. Returns the path in the pack."""
    texels = np.uint8(np.clip(picture, 0, 1) * 255 + 0.5)
    image = Image.fromarray(texels)
    if image.mode == "RGB":
        path = folder / f"{name}.jpg"
        image.save(path, quality=quality, optimize=True)
    else:
        path = folder / f"{name}.png"
        image.save(path, optimize=True)
    return f"{folder.name}/{path.name}"


def tidy(picture: Field) -> Field:
    """Drops what a PNG would spend bytes on unseen: hidden colour, and the lowest two bits."""
    if picture.shape[2] == 3:
        return picture
    color = np.round(picture[..., :3] * 63) / 63 * (picture[..., 3:] > 0.002)
    return np.dstack([color, picture[..., 3]])


def define(kind: str, name: str, like: Field, density: float, rest: str) -> str:
    height, width = like.shape[:2]
    return f'{kind} "{name}", {width}, {height} {{ XScale {density} YScale {density} {rest} }}'


def write_texture(
    folder: Path, name: str, picture: Field, density: float, quality: int = 82
) -> str:
    path = save(tidy(picture), folder, name, quality)
    return define("Texture", name, picture, density, f'Patch "{path}", 0, 0')


def write_sprite(folder: Path, name: str, sprite: Sprite) -> list[str]:
    path = save(tidy(np.hstack(list(sprite.cells.values()))), folder, name)
    lines = []
    for index, (suffix, cell) in enumerate(sprite.cells.items()):
        height, width = cell.shape[:2]
        offset = f"Offset {width // 2}, {round(height * sprite.feet)}"
        rest = f'{offset} Patch "{path}", {-index * width}, 0'
        lines.append(define("Sprite", name + suffix, cell, sprite.density, rest))
    return lines


def texture(density: float) -> Callable[[Callable[[], Field]], None]:
    """Lists a texture under the name of the function that paints it."""

    def add(paint: Callable[[], Field]) -> None:
        name = paint.__name__
        WRITERS[name] = lambda folder: [write_texture(folder, name, paint(), density)]

    return add


def sprite(paint: Callable[[], Sprite]) -> None:
    """Lists a sprite under the name of the function that paints it."""
    WRITERS[paint.__name__] = lambda folder: write_sprite(folder, paint.__name__, paint())
