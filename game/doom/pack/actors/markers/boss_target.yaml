# Where the last boss sends its monsters.
version: 1
number: 87
