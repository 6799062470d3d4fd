version: 1
number: 89
# Where the last boss fires them from.
