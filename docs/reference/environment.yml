# What writes the reference from the headers. ./dev docs creates it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - doxygen=1.18
