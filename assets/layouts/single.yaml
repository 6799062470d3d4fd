# Everything on the main thread. Ticks and frames take turns.
version: 1
simulation: main
presentation: main
network: main
