// What every shader knows about a frame. src/view/pool/uniforms.h has the same layout.
const int WAVES = 20;
const float FLOOR_LEVEL = -1.15;
const float BALL_RADIUS = 0.8;
const float COPING_DEPTH = 0.17; // of the wooden rim, above the tiles
const float RIM_WIDTH = 0.75, RIM_HEIGHT = 0.14, BEVEL = 0.035, DECK_WIDTH = 3.4;
const float SKY_MAP_RANGE = 2.5; // the light that the sky map holds as 1

layout(std140) uniform Frame {
    mat4 world_to_clip;
    vec4 waves[WAVES]; // turns a unit along x and z, or outward in x; turns now; height
    vec4 ball_axes[2];
    vec4 ball; // centre and radius
    vec3 eye;
    float sharpness;
    vec3 sun; // toward it
    float tint;
    vec3 sun_below; // toward it, under level water
    float refraction;
    vec3 sun_light;
    float highlights;
    vec3 sky_light;
    float overhead;
    vec3 haze;       // the light at the horizon
    float submerged; // 1 if the eye is under water
    vec3 day_light;  // on level ground
    float wall_foot; // the walls are drawn down to here
    vec2 wave_origin;
    vec2 half_size;  // of the pool, along x and z
    float rim_level, mean_level;
    ivec2 photon_count;
    int wave_count, circular, mesh_side;
    float roughness; // 0 to 1: how far caustics.glsl distrusts its interpolation
};

// From x and z to the 0 to 1 of a texture that covers the pool, and back.
vec2 pool_uv(vec2 ground) {
    return ground / half_size * 0.5 + 0.5;
}

vec2 pool_ground(vec2 uv) {
    return (uv * 2.0 - 1.0) * half_size;
}

vec3 normal_of(vec2 slope) {
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}

#ifdef VERTEX
// This vertex's place in a grid, from 0 to 1.
vec2 grid_uv(ivec2 vertices) {
    return vec2(gl_VertexID % vertices.x, gl_VertexID / vertices.x) / vec2(vertices - 1);
}
#endif
