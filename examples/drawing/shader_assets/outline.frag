// Draws a line one texel wide around a sprite's shape.
uniform vec4 color;

vec4 shade(vec2 uv) {
    vec2 texel = 1 / image_size();
    float beside = max(image(uv + vec2(texel.x, 0)).a, image(uv - vec2(texel.x, 0)).a);
    float above = max(image(uv + vec2(0, texel.y)).a, image(uv - vec2(0, texel.y)).a);
    return image(uv).a > 0 ? image(uv) : vec4(color.rgb, color.a * max(beside, above));
}
