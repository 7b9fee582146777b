#version 450
#extension GL_GOOGLE_include_directive : require
// Places one gr::Vertex.

layout(location = 0) in vec2 at;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 tint;

#include "corner.glsl"

void main() {
    uint flags = triangle_bit | (batch_sampling == 0u ? 0u : smooth_bit);
    vec2 cells = hand_over(floor(at * subpixels + 0.5) / subpixels, batch_source, flags, tint);
    out_origin_and_cells = vec4(0, 0, cells);
    out_axes = vec4(0);
    out_uv = uv;
}
