#version 450
// A gr::Filter, as filter.cpp applies it on the processor.

layout(set = 2, binding = 0) uniform sampler2D picture;
layout(set = 3, binding = 0) uniform Filter {
    vec4 weights[2];
    ivec2 blur_axis;
    int shrink;
    float grey;
};

layout(location = 0) out vec4 color;

const int blur_reach = 6;

vec4 texel(ivec2 at) { return texelFetch(picture, clamp(at, ivec2(0), textureSize(picture, 0) - 1), 0); }

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 sum = vec4(0);
    if (blur_axis != ivec2(0)) {
        for (int step = -blur_reach; step <= blur_reach; ++step)
            sum += texel(pixel + step * blur_axis) * weights[abs(step) / 4][abs(step) % 4];
        sum /= 256;
    } else {
        for (int y = 0; y < shrink; ++y) {
            for (int x = 0; x < shrink; ++x) sum += texel(pixel * shrink + ivec2(x, y));
        }
        sum /= shrink * shrink;
    }
    color = vec4(mix(sum.rgb, vec3(dot(sum.rgb, vec3(54, 183, 19) / 256)), grey), sum.a);
}
