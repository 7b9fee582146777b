#version 450
#extension GL_GOOGLE_include_directive : require
// One gr::SpriteInstance for each instance, made a quad as gr::Instances::quad_of does it.

layout(location = 0) in vec2 at;
layout(location = 1) in vec4 tint;
layout(location = 2) in vec2 scale_and_degrees;
layout(location = 3) in uint image;

layout(std430, set = 0, binding = 0) readonly buffer Shapes { uint words[]; };

#include "place.glsl"

const uint words_a_quad = 8u;
const float most_degrees = 1e12;

uvec2 halves(uint word) { return uvec2(word & 0xffffu, word >> 16); }

void main() {
    uint quad = first_image_word + min(image, image_count - 1u) * words_a_quad;
    vec4 edges = uintBitsToFloat(uvec4(words[quad], words[quad + 1u], words[quad + 2u], words[quad + 3u]));
    edges = (at * instance_scale + instance_offset).xyxy + edges * scale_and_degrees.x;
    float degrees = scale_and_degrees.y;
    if (image >= image_count || !(abs(degrees) < most_degrees)) edges = vec4(0);

    // Whole quarters first, which must come out exact.
    float quarters = trunc(degrees / 90 + 0.5 * sign(degrees));
    int turn = int(mod(quarters, 4)) * 16384 + int((degrees - quarters * 90) * (65536.0 / 360.0));
    place(edges, uvec4(halves(words[quad + 4u]), halves(words[quad + 5u])), tint,
          uvec2(turn & 0xffff, words[quad + 7u] >> 16));
}
