// Places a corner of a gr::Quad, by the rule in placement.hpp.

#include "corner.glsl"

const float nudge = 0.5 / subpixels;

void place(vec4 edges, uvec4 source, vec4 tint, uvec2 turn_and_flip) {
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

    bool hard = turn_and_flip.y >> 8 == 0u;
    vec2 cells = hand_over(position, source, (turn_and_flip.y & flips) | (hard ? 0u : smooth_bit), tint);
    out_origin_and_cells = vec4(hard ? corner + nudge : corner, cells);
    out_axes = vec4(across * (cells.x / size.x), down * (cells.y / size.y));
    out_uv = vec2(0);
}
