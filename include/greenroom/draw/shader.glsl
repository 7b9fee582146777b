// What comes before the text of every shader. A game's shader defines `shade`, and may call the two functions below it.
// Names that start with gr_ are the framework's.

/// The colour, with straight alpha, at a point of the image: (0, 0) is its top left corner and (1, 1) its bottom right.
vec4 shade(vec2 uv);
/// The image's own colour there, or at its nearest edge. For a shape it is white.
vec4 image(vec2 uv);
/// In texels.
vec2 image_size();

// A quad is a grid of cells, one for each texel. Its cell is worked out from the pixel's position, as the software back
// end does it, since interpolated coordinates round differently on each driver. Triangles have no other way.
layout(location = 0) flat in vec4 gr_origin_and_cells;
layout(location = 1) flat in vec4 gr_axes;
layout(location = 2) flat in uvec4 gr_source; // its corner in the sheet, and flags
layout(location = 3) flat in vec4 gr_flash;
layout(location = 4) in vec4 gr_tint;
layout(location = 5) in vec2 gr_uv;

layout(set = 2, binding = 0) uniform sampler2D gr_sheet;

layout(location = 0) out vec4 gr_color;

const uint gr_horizontal = 1u, gr_vertical = 2u, gr_diagonal = 4u, gr_plain = 8u, gr_smooth = 16u, gr_triangle = 32u;

bool gr_is(uint flag) { return (gr_source.z & flag) != 0u; }

vec2 image_size() { return gr_is(gr_diagonal) ? gr_origin_and_cells.wz : gr_origin_and_cells.zw; }

// From the grid to the image.
vec2 gr_unflipped(vec2 cell) {
    if (gr_is(gr_horizontal)) cell.x = gr_origin_and_cells.z - cell.x;
    if (gr_is(gr_vertical)) cell.y = gr_origin_and_cells.w - cell.y;
    return gr_is(gr_diagonal) ? cell.yx : cell;
}

vec4 gr_texel(vec2 at) {
    return texelFetch(gr_sheet, ivec2(gr_source.xy) + ivec2(clamp(at, vec2(0), image_size() - 1)), 0);
}

// Premultiplied. It never reads a neighbour in the atlas.
vec4 gr_sample(vec2 at) {
    if (gr_is(gr_plain)) return vec4(1);
    if (!gr_is(gr_smooth)) return gr_texel(at);
    vec2 corner = floor(at - 0.5);
    vec2 share = at - 0.5 - corner;
    return mix(mix(gr_texel(corner), gr_texel(corner + vec2(1, 0)), share.x),
               mix(gr_texel(corner + vec2(0, 1)), gr_texel(corner + 1), share.x), share.y);
}

vec4 image(vec2 uv) {
    vec4 color = gr_sample(uv * image_size());
    return color.a > 0 ? vec4(color.rgb / color.a, color.a) : vec4(0);
}

void main() {
    vec2 from_origin = gl_FragCoord.xy - gr_origin_and_cells.xy;
    vec2 cell = gr_is(gr_triangle) ? gr_uv * gr_origin_and_cells.zw
                                   : vec2(dot(from_origin, gr_axes.xy), dot(from_origin, gr_axes.zw));
#ifdef GR_PLAIN
    vec4 color = gr_sample(gr_unflipped(gr_is(gr_smooth) ? cell : floor(cell) + 0.5));
#else
    vec4 color = clamp(shade(gr_unflipped(cell) / image_size()), 0, 1);
    color.rgb *= color.a;
#endif
    color.rgb = color.rgb * (1 - gr_flash.a) + gr_flash.rgb * color.a;
    gr_color = color * gr_tint;
}
