# What every player of a run has on every floor.
version: 1
lantern: {radius: 400}
flares: {capacity: 3, rate: 3}
