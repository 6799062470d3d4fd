version: 1
number: 23
# A dead hatchling leaves nothing to see.
