// Mirrors the picture below a water line, and ripples it.
uniform float level;
uniform float seconds;

vec4 shade(vec2 uv) {
    float depth = uv.y - level;
    if (depth < 0) return image(uv);
    float ripple = 0.04 * depth * sin(120 * depth - 3 * seconds);
    return image(vec2(uv.x + ripple, level - depth)) * vec4(0.5, 0.75, 1, 1);
}
