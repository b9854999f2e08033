// Shapes that run around the pool: each band of an outline makes four quads, one for each side.
#ifdef VERTEX
int lathe_band() {
    return gl_VertexID / 24;
}

// The band's two edges are (distance outside the water's edge, height). `outward` is the side's
// direction from the pool's centre.
vec3 lathe_vertex(vec2 first_edge, vec2 second_edge, out vec2 outward) {
    const vec2 SIDES[4] = vec2[](vec2(0, 1), vec2(1, 0), vec2(0, -1), vec2(-1, 0));
    outward = SIDES[gl_VertexID / 6 % 4];
    vec2 corner = quad_corner() * vec2(2, 1) - vec2(1, 0);
    vec2 edge = corner.y == 0.0 ? first_edge : second_edge;
    vec2 signs = outward + corner.x * vec2(outward.y, -outward.x);
    vec2 ground = signs * max(half_size + edge.x, 0.0);
    return vec3(ground.x, edge.y, ground.y);
}

vec3 lathe_normal(vec2 first_edge, vec2 second_edge, vec2 outward) {
    vec2 run = normalize(second_edge - first_edge);
    return vec3(-run.y * outward.x, run.x, -run.y * outward.y);
}
#endif
