# Clang, the linters, and what the scripts that make the games' art need. ./dev lint and ./dev tool create it.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang=22.1
  - clangxx=22.1
  - clang-tools=22.1
  - shellcheck=0.11
  - python=3.13
  - pillow
  - ruff
  - mypy
