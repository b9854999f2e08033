// Two lamps in each wall, under the water. By symmetry only the nearest two matter.
const vec3 LAMP_LIGHT = vec3(0.55, 0.88, 1.1);
const float LAMP_LEVEL = 0.1, LAMP_RADIUS = 0.17;

// The offsets of a point from the nearest lamp in an x wall and in a z wall, mirrored into one
// corner of the pool.
void from_lamps(vec3 place, out vec3 first, out vec3 second) {
    vec3 folded = vec3(abs(place.x), place.y - LAMP_LEVEL, abs(place.z));
    first = folded - vec3(half_size.x, 0.0, 0.5 * half_size.y);
    second = folded - vec3(0.5 * half_size.x, 0.0, half_size.y);
}

// Their light at a point: their beams, and what the whole pool reflects.
vec3 lamp_light(vec3 place) {
    vec3 first, second;
    from_lamps(place, first, second);
    vec2 squares = vec2(dot(first, first), dot(second, second)) + 0.5;
    vec2 beams = (0.3 - vec2(first.x, second.z)) * inversesqrt(squares) / (squares + 1.5);
    return lamps * LAMP_LIGHT * (0.14 + 4.4 * (beams.x + beams.y));
}

// The glass of a lamp, on a point of a wall.
vec3 lamp_glass(vec3 place) {
    vec3 first, second;
    from_lamps(place, first, second);
    float square = min(dot(first, first), dot(second, second)) / (LAMP_RADIUS * LAMP_RADIUS);
    return lamps * LAMP_LIGHT * (7.0 * clamp(3.0 - 3.0 * square, 0.0, 1.0) + 1.6 / (1.0 + square));
}
