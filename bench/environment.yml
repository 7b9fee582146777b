# The peers that benchmarks measure against. Only ./dev bench and ./dev lint create it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - sfml=2.6
  - libboost-headers=1.91
