#version 450
// Works each texel out from the pixel's position, as the software back end does. Interpolated coordinates would round
// differently on each driver, and could reach a neighbour in the atlas.

layout(location = 0) flat in vec4 corner_and_extent;
layout(location = 1) flat in vec4 axes;
layout(location = 2) flat in vec4 tint;
layout(location = 3) flat in uvec4 source;

layout(set = 2, binding = 0) uniform sampler2D sheet;

layout(location = 0) out vec4 color;

const uint horizontal = 1u, vertical = 2u, diagonal = 4u, plain_bit = 8u, premultiplied_bit = 16u;
const float nudge = 1.0 / 512.0;

void main() {
    uint flags = source.z;
    vec2 from_corner = gl_FragCoord.xy - nudge - corner_and_extent.xy;
    vec2 last = corner_and_extent.zw - 1;
    vec2 cell = clamp(floor(vec2(dot(from_corner, axes.xy), dot(from_corner, axes.zw))), vec2(0), last);
    if ((flags & horizontal) != 0u) cell.x = last.x - cell.x;
    if ((flags & vertical) != 0u) cell.y = last.y - cell.y;
    if ((flags & diagonal) != 0u) cell = cell.yx;

    vec4 texel = (flags & plain_bit) != 0u ? vec4(1) : texelFetch(sheet, ivec2(source.xy) + ivec2(cell), 0);
    if ((flags & premultiplied_bit) == 0u) texel.rgb *= texel.a;
    color = texel * tint;
}
