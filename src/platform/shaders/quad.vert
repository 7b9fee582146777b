#version 450
// Places one gr::Quad for each instance, by the rule in placement.hpp.

layout(location = 0) in vec4 edges;
layout(location = 1) in uvec4 source;
layout(location = 2) in vec4 tint;
layout(location = 3) in uvec2 turn_and_flip;

layout(set = 1, binding = 0) uniform Run {
    vec2 target_size;
    uint premultiplied;
};

layout(location = 0) flat out vec4 out_corner_and_extent;
layout(location = 1) flat out vec4 out_axes;
layout(location = 2) flat out vec4 out_tint;
layout(location = 3) flat out uvec4 out_source;

const uint flips = 7u, diagonal = 4u, plain_bit = 8u, premultiplied_bit = 16u;
const float subpixels = 256.0;

void main() {
    vec4 box = floor(edges * subpixels + 0.5) / subpixels;
    vec2 size = box.zw - box.xy;
    vec2 side = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    vec2 corner = box.xy;
    vec2 across = vec2(1, 0);
    vec2 down = vec2(0, 1);
    vec2 position;
    if (turn_and_flip.x == 0u) {
        position = clamp(floor(mix(box.xy, box.zw, equal(side, vec2(1))) + 0.5), vec2(0), target_size);
    } else {
        float angle = radians(float(turn_and_flip.x) * (360.0 / 65536.0));
        across = vec2(cos(angle), sin(angle));
        down = vec2(-across.y, across.x);
        mat2 turn = mat2(across, down);
        corner += size / 2 - turn * size / 2;
        position = corner + turn * (size * side);
    }
    if (!all(greaterThan(size, vec2(0))) || any(isinf(size))) position = vec2(0);
    gl_Position = vec4((position / target_size * 2 - 1) * vec2(1, -1), 0, 1);

    uint flags = turn_and_flip.y & flips;
    if (source.z == 0u || source.w == 0u) flags |= plain_bit;
    if (premultiplied != 0u) flags |= premultiplied_bit;
    vec2 extent = max(vec2((flags & diagonal) != 0u ? source.wz : source.zw), vec2(1));
    out_corner_and_extent = vec4(corner, extent);
    out_axes = vec4(across * (extent.x / size.x), down * (extent.y / size.y));
    out_tint = vec4(tint.rgb * tint.a, tint.a);
    out_source = uvec4(source.xy, flags, 0);
}
