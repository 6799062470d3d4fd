# A brazier. It stands cold until scripts/scene.lua lights it.
version: 1
body: {radius: 16, height: 40}
sprite: {scale: 0.8}
states:
  cold: {sprite: COL2, frames: A}
