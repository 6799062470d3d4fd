# As dual, with a simulating engine for each processor. Systems move between those by their cost.
version: 1
simulation: physics
balance: true
presentation: graphics
network: network
