# One engine simulates and one draws. The main thread keeps the systems that are pinned to it.
version: 1
simulation: physics
presentation: graphics
network: network # Only a server or a client has this engine.
