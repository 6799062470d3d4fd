# An engine for each system.
version: 1
simulation: own
presentation: own
network: own
