# The cross-compiler for Windows, and the headers that it can use. ./dev windows creates it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx_win-64=15.2
  - nlohmann_json=3.12
