version: 1
engines:
  swarm: [fly]
presentation: graphics
