// What the vertex shaders hand to greenroom/draw/shader.glsl, which explains it.

layout(set = 1, binding = 0) uniform Batch {
    vec4 flash;
    vec2 target_size;
    // For instances, whose images are quads in the buffer of shapes.
    vec2 instance_scale;
    vec2 instance_offset;
    uint first_image_word;
    uint image_count;
    // For triangles.
    uvec4 batch_source;
    uint batch_sampling;
};

layout(location = 0) flat out vec4 out_origin_and_cells;
layout(location = 1) flat out vec4 out_axes;
layout(location = 2) flat out uvec4 out_source;
layout(location = 3) flat out vec4 out_flash;
layout(location = 4) out vec4 out_tint;
layout(location = 5) out vec2 out_uv;

const uint flips = 7u, diagonal = 4u, plain_bit = 8u, smooth_bit = 16u, triangle_bit = 32u;
const float subpixels = 256.0;

// Returns how many cells the source has across and down.
vec2 hand_over(vec2 position, uvec4 source, uint flags, vec4 tint) {
    gl_Position = vec4((position / target_size * 2 - 1) * vec2(1, -1), 0, 1);
    if (source.z == 0u || source.w == 0u) flags |= plain_bit;
    out_source = uvec4(source.xy, flags, 0);
    out_flash = flash;
    out_tint = vec4(tint.rgb * tint.a, tint.a);
    return max(vec2((flags & diagonal) != 0u ? source.wz : source.zw), vec2(1));
}
