version: 1
number: 14
# Where a teleporter lets out.
