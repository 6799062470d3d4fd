"""Paints the built-in art into assets/art, and defines it in assets/TEXTURES.txt.

Run `python3 assets/art/generator`. It needs NumPy and Pillow.
"""

import importlib
from pathlib import Path

from sheets import WRITERS

for module in ("walls", "floors", "screens", "props", "glows", "skies", "marks"):
    importlib.import_module(module)

folder = Path(__file__).resolve().parent.parent
lines = ["// Written by assets/art/generator. It gives each picture its name and its scale."]
for write in WRITERS.values():
    lines += write(folder)
(folder.parent / "TEXTURES.txt").write_text("\n".join(lines) + "\n")
