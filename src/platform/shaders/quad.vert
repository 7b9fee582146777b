#version 450
#extension GL_GOOGLE_include_directive : require
// One gr::Quad for each instance.

layout(location = 0) in vec4 edges;
layout(location = 1) in uvec4 source;
layout(location = 2) in vec4 tint;
layout(location = 3) in uvec2 turn_and_flip;

#include "place.glsl"

void main() { place(edges, source, tint, turn_and_flip); }
