// The shore's stone: where it is, its colour and which way it faces.
uniform sampler2D shore, clouds;

// 1 on water, 0 on land.
float wetness(vec2 ground) {
    return textureLod(shore, pool_uv(ground), 0.0).r;
}

// Pale limestone, mottled and grainy. Its height shears the pattern, so the sides get one too.
vec3 stone_albedo(vec3 place) {
    vec2 at = place.xz + place.y * vec2(0.9, -1.3);
    vec3 broad = texture(clouds, at * 0.11).rgb, fine = texture(clouds, at * 0.53).rgb;
    const vec3 GREY = vec3(0.25, 0.24, 0.23), BUFF = vec3(0.52, 0.47, 0.39);
    vec3 rock = mix(GREY, BUFF, smoothstep(0.25, 0.75, broad.r));
    return rock * (0.2 + 0.6 * broad.b + fine.b);
}

// Downhill, toward the water.
vec2 stone_slope(vec2 ground, float reach) {
    return vec2(wetness(ground + vec2(reach, 0)) - wetness(ground - vec2(reach, 0)),
                wetness(ground + vec2(0, reach)) - wetness(ground - vec2(0, reach)));
}
