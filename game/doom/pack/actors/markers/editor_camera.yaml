version: 1
number: 32000
# Left behind by map editors' 3D views.
