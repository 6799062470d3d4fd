version: 1
number: 87
# Where the last boss aims its monsters.
