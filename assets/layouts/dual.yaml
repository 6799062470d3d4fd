# One engine simulates and one draws. The main thread keeps the systems that are pinned to it.
version: 1
simulation: physics
presentation: graphics
