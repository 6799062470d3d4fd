# The pack of chain.save, which holds its fingerprint: never edit it. The save is of the tick in
# which the fuse kills the keg, whose blast has yet to reach the post.
version: 1
items:
  - box: [-512, -512, 512, 512]
  - {actor: fuse, at: [200, 0]}
  - {actor: keg, at: [220, 0]}
  - {actor: post, at: [280, 0]}
  - {start: 1, at: [-400, 0]}
