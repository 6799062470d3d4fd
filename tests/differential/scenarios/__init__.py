"""One file for each family of maps. compare.py finds them, and calls the `maps` of each."""
