# Everything that builds and tests Greenroom. ./dev creates it on first use.
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Toolchain
  - gxx=15.3
  - sysroot_linux-64=2.28
  - cmake=4.4
  - ninja=1.13
  - ccache=4.14
  - glslang=16
  - mold=2.40
  # Libraries
  - sdl3=3.4.18
  - cli11=2.7
  - lua=5.4
  - asio=1.36
  - entt=3.16
  - nlohmann_json=3.12
  - simdjson=4.6
  - pugixml=1.15
  - zstd=1.5
  - zlib=1.3
  - libdeflate=1
  - libpng=1.6
  - libjpeg-turbo=3
  - freetype=2.14
  - harfbuzz=14
  - icu=78
  - pixman=0.46
  - libsndfile=1.2.2
  - font-ttf-ibm-plex-sans=1.1
  - font-ttf-noto-cjk=2.004
  # Tests
  - gtest=1.17
