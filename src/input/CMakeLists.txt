greenroom_add_module(input USES core SOURCES bindings.cpp devices.cpp input.cpp pads.cpp prompt.cpp)
