// What lies inside the pool: its floor and tiled walls, the ball, and the water between.
uniform sampler2D picture, caustics, sky_map;

const float NOWHERE = 1e4;

// What is left of light after a path through the water.
vec3 through_water(float path) {
    return exp2(-path * tint * vec3(0.52, 0.115, 0.075));
}

// A colour as it is seen from a distance under water.
vec3 veiled(vec3 colour, float path) {
    vec3 glow = (sky_light + sun_light * sun.y) * vec3(0.0, 0.11, 0.19);
    vec3 left = through_water(path);
    return colour * left + glow * (1.0 - left.g);
}

vec3 mirrored_sky(vec3 direction) {
    vec3 root = textureLod(sky_map, direction.xz / (1.0 + abs(direction.y)) * 0.5 + 0.5, 0.0).rgb;
    return root * root * SKY_MAP_RANGE;
}

// How much of the sun gets over the rim to a point of the air or the surface.
float over_rim(vec3 place, float blur) {
    vec2 crossing = place.xz + sun.xz / sun.y * max(rim_level - place.y, 0.0);
    vec2 open = smoothstep(-blur, blur, half_size - abs(crossing));
    return open.x * open.y;
}

// The sunlight on a surface, above or under water. `open` is its share of the sky.
vec3 daylight(vec3 place, vec3 normal, float open, bool shaded_by_ball) {
    float depth = max(mean_level - place.y, 0.0);
    vec3 to_sun = depth > 0.0 ? sun_below : sun;
    vec3 entry = place + to_sun * (depth / to_sun.y);
    float focused = textureLod(caustics, pool_uv(entry.xz), 0.0).r;
    float sunny = mix(1.0, focused, min(depth * 0.7, 1.0) * min(highlights, 1.0));
    sunny *= over_rim(entry, 0.03 + 0.07 * depth) * max(dot(normal, to_sun), 0.0);
    // A beam that is bent toward the vertical widens.
    sunny *= sun.y / to_sun.y;
    if (shaded_by_ball) {
        sunny *= past_ball(place, to_sun);
        open *= beside_ball(place);
    }
    return (sun_light * sunny + sky_light * open) * through_water(depth);
}

// Small glazed tiles. Their joints fade out where they would be finer than a pixel.
vec3 tiles(vec2 at) {
    const float TILES_PER_UNIT = 3.0, JOINT = 0.045;
    vec2 grid = at * TILES_PER_UNIT, tile = floor(grid);
    vec2 blur = fwidth(grid) + 0.01;
    vec2 glazed = clamp((0.5 - JOINT - abs(grid - tile - 0.5)) / blur + 0.5, 0.0, 1.0);
    glazed = mix(glazed, vec2(1.0 - 2.0 * JOINT), min(blur * 1.5, 1.0));
    float shade = fract(fract(dot(tile, vec2(0.7549, 0.5698))) * (tile.x * 0.37 + tile.y + 47.0));
    shade = mix(shade, 0.5, min(blur.x + blur.y, 1.0));
    vec3 glaze = mix(vec3(0.36, 0.62, 0.70), vec3(0.66, 0.80, 0.80), shade);
    return mix(vec3(0.26, 0.32, 0.33), glaze, glazed.x * glazed.y);
}

// A beach ball: six gores, and a white cap at each pole.
vec3 ball_paint(vec3 normal) {
    vec3 own = normal * mat3(ball_turn);
    vec3 sides = vec3(own.x, dot(own.xz, vec2(-0.5, 0.866)), dot(own.xz, vec2(-0.5, -0.866)));
    float blur = min(length(fwidth(normal)), 0.2) + 1e-3;
    vec3 beyond = clamp(sides / blur + 0.5, 0.0, 1.0);
    vec3 gores = beyond * (1.0 - beyond.yzx) * (1.0 - beyond.zxy);
    gores *= clamp((length(own.xz) - 0.2) / blur + 0.5, 0.0, 1.0);
    const mat3 PAINTS = mat3(0.85, 0.03, 0.02, 0.95, 0.58, 0.02, 0.02, 0.16, 0.72);
    return PAINTS * gores + vec3(0.88) * (1.0 - dot(gores, vec3(1.0)));
}

// Corners and the foot of each wall see less of the sky.
float openness(vec3 place) {
    vec3 gaps = vec3(half_size - abs(place.xz), place.y - FLOOR_LEVEL);
    vec3 open = 1.0 - 0.42 / ((1.0 + 1.1 * gaps) * (1.0 + 1.1 * gaps));
    return open.x * open.y * open.z / 0.58;
}

vec3 basin_normal(vec3 place) {
    vec3 gaps = vec3(half_size - abs(place.xz), place.y - FLOOR_LEVEL);
    float nearest = min(gaps.x, min(gaps.y, gaps.z));
    return gaps.z == nearest   ? vec3(0, 1, 0)
           : gaps.x == nearest ? vec3(-sign(place.x), 0, 0)
                               : vec3(0, 0, -sign(place.z));
}

vec3 basin_paint(vec3 place, vec3 normal) {
    const float SHARPER = -0.4; // mipmap levels
    vec3 floor_paint = to_linear(texture(picture, pool_uv(place.xz), SHARPER).rgb);
    vec3 wall_paint = tiles(vec2(place.x + place.z, place.y - rim_level + COPING_DEPTH));
    return normal.y > 0.5 ? floor_paint : wall_paint;
}

// How far a ray goes before it leaves the pool's outline or meets the floor.
float to_basin(vec3 origin, vec3 direction) {
    vec2 walls = (half_size - sign(direction.xz) * origin.xz) / max(abs(direction.xz), 1e-6);
    float bottom = (origin.y - FLOOR_LEVEL) / max(-direction.y, 1e-6);
    return min(min(walls.x, walls.y), bottom);
}

// How far a ray goes to the ball, and in y how much of the pixel the ball then covers.
vec2 to_ball(vec3 origin, vec3 direction) {
    vec3 offset = ball.xyz - origin;
    float along = dot(offset, direction);
    float inside = ball.w * ball.w - dot(offset, offset) + along * along;
    float cover = clamp(inside / (min(fwidth(inside), 0.3) + 1e-5), 0.0, 1.0);
    return along > 0.0 && inside > 0.0 ? vec2(max(along - sqrt(inside), 0.0), cover)
                                       : vec2(NOWHERE, 0.0);
}

float ball_openness(vec3 normal) {
    return 0.95 + 0.3 * normal.y;
}

// What a ray sees that sets out under water.
vec3 seen_under_water(vec3 origin, vec3 direction) {
    vec2 ball_hit = to_ball(origin, direction);
    float path = to_basin(origin, direction);
    vec3 behind = origin + direction * path;
    bool on_ball = ball_hit.x < path;
    path = min(path, ball_hit.x);
    vec3 place = origin + direction * path;
    vec3 outward = normalize(place - ball.xyz), square = basin_normal(behind);
    vec3 paint = mix(basin_paint(behind, square), ball_paint(outward), on_ball ? ball_hit.y : 0.0);
    float open = on_ball ? ball_openness(outward) : openness(place);
    return veiled(paint * daylight(place, on_ball ? outward : square, open, !on_ball), path);
}

// What a ray sees that sets out from the surface into the air: the sky, the rim or the ball.
vec3 seen_in_air(vec3 origin, vec3 direction) {
    vec3 light = mirrored_sky(direction);
    float rise = origin.y + direction.y * to_basin(origin, vec3(direction.x, 0, direction.z)) - rim_level;
    float blur = min(fwidth(rise), 0.3) + 0.02;
    vec3 wall = mix(vec3(0.26, 0.38, 0.4), vec3(0.2, 0.1, 0.045), step(-COPING_DEPTH, rise));
    light = mix(wall * (sky_light + sun_light * 0.3), light, clamp(rise / blur + 0.5, 0.0, 1.0));
    vec2 ball_hit = to_ball(origin, direction);
    vec3 outward = normalize(origin + direction * ball_hit.x - ball.xyz);
    vec3 lit = sky_light * ball_openness(outward) + sun_light * max(dot(outward, sun), 0.0);
    return mix(light, ball_paint(outward) * lit, ball_hit.y);
}
