// Over the world and under the HUD: bright things glow, the corners fall into shadow, and a wound reddens them.
uniform vec3 shadow;
// 1 at the moment of a wound.
uniform float hurt;

const int rays = 8;

// The light that spills into a point from around it.
vec3 glow(vec2 uv) {
    vec3 sum = vec3(0);
    for (int ray = 0; ray < rays; ++ray) {
        float angle = radians(360.0 / rays) * ray;
        vec2 step = vec2(cos(angle), sin(angle)) * (2 + ray % 2 * 2) / vec2(640, 360);
        sum += max(image(uv + step).rgb - 0.75, 0);
    }
    return sum / rays;
}

vec4 shade(vec2 uv) {
    vec2 outward = uv - 0.5;
    vec2 split = outward * hurt * 0.012;
    vec3 color = vec3(image(uv - split).r, image(uv).g, image(uv + split).b);
    color += glow(uv) * (1 - color) * 1.2;

    float corner = smoothstep(0.35, 0.8, length(outward));
    color = mix(color, color * shadow * 2, corner * 0.6);
    return vec4(mix(color, vec3(0.8, 0.08, 0.15), corner * hurt * 0.8), 1);
}
