#pragma once

#include <greenroom/core/error.hpp>

#include <string_view>

namespace gr::test {

/// Reads the bytes as a world and as a map, then uses and draws the map. Form feeds part the bytes into the files
/// "map", "a" and "b", which lie beside a "tiles.png". A message that breaks the rules for messages is a Bug.
Result<> try_as_map(std::string_view bytes);

} // namespace gr::test
