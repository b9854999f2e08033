// What lies inside the pool: its floor and tiled walls, the ball, and the water between.
uniform sampler2D picture, caustics;
#include "lamps.glsl"

// The share of light that is left after a path through the water: a cheap stand-in for exp(-x).
vec3 transmittance(float path) {
    vec3 x = (path * tint) * vec3(0.36, 0.085, 0.05);
    return 1.0 / (1.0 + x * (1.0 + 0.62 * x));
}

// A colour that is lit through `depth` of water, and seen through `path` more.
vec3 underwater(vec3 colour, float depth, float path) {
    vec3 left = transmittance(depth + path);
    float scattered = path * tint * 0.1;
    vec3 around = day_light + lamps * 0.7;
    return colour * left + around * vec3(0.0, 0.085, 0.17) * (scattered / (1.0 + scattered));
}

// The caustics' brightness at a point under water.
float caustic_at(vec3 place) {
    vec2 entry = place.xz + sun_below.xz * (mean_level - place.y);
    return textureLod(caustics, pool_uv(entry), 0.0).r;
}

// The ball stands in its own shadow, so it reads the caustics from beside that.
float caustic_near(vec3 place, bool on_ball) {
    return caustic_at(on_ball ? place + ball_aside : place);
}

// The share of the sun that a surface under level water would get.
float facing_sun(vec3 normal) {
    return max(dot(normal, sun_below), 0.0) * sun.y;
}

// The lamps' light comes partly by way of the surface, so it shimmers as the sun's does.
vec3 lamp_fill(vec3 place, float caustic) {
#ifdef LAMPS
    return lamp_light(place) * (0.6 + 0.4 * caustic);
#else
    return vec3(0.0);
#endif
}

// Small glazed tiles, with a dark band at the waterline. Their joints fade out where they would be
// finer than a pixel.
vec3 tiles(vec3 place) {
    const float TILES_PER_UNIT = 3.0, JOINT = 0.04;
    vec2 grid = vec2(place.x + place.z, place.y) * TILES_PER_UNIT, tile = floor(grid);
    float blur = fwidth(grid.x + grid.y) + 0.02, fine = max(1.0 - blur, 0.0);
    vec2 from_centre = abs(grid - tile - 0.5);
    float joint = clamp((max(from_centre.x, from_centre.y) - 0.5 + JOINT) / blur + 0.5, 0.0, 1.0);
    float shade = fract(tile.x * (tile.x * 0.3719 + tile.y * 0.2137) + tile.y * 0.618) - 0.5;
    vec3 glaze = vec3(0.42, 0.7, 0.76) + vec3(0.3, 0.18, 0.1) * shade * fine;
    float band = clamp((grid.y - 3.0) / blur + 0.5, 0.0, 1.0);
    return glaze * (1.0 - 0.5 * joint * fine) * (1.0 - band * vec3(0.82, 0.62, 0.38));
}

// A beach ball: six panels, and a white cap at each pole.
vec3 ball_albedo(vec3 normal, float blur) {
    vec2 own = vec2(dot(normal, ball_x), dot(normal, ball_z));
    vec3 sides = vec3(own.x, -0.5 * own.x + vec2(0.866, -0.866) * own.y);
    vec3 beyond = clamp(sides * (1.0 / blur) + 0.5, 0.0, 1.0);
    vec3 panels = beyond * (1.0 - beyond.yzx) * (1.0 - beyond.zxy);
    panels *= clamp((dot(own, own) - 0.04) * 2.5 / blur + 0.5, 0.0, 1.0);
    const mat3 COLOURS = mat3(0.88, 0.03, 0.02, 1.0, 0.56, 0.02, 0.02, 0.17, 0.74);
    return 0.9 + (COLOURS - 0.9) * panels;
}

// The light that the sky, the deck and the pool shed on the ball.
vec3 around_ball(vec3 normal) {
    return sky_light * (1.2 + 0.2 * normal.y) + day_light * vec3(0.2, 0.2, 0.17) * (1.0 - normal.y);
}

// Under water it has the sky above, and the caustics that the floor reflects.
vec3 under_ball(vec3 normal, float caustic) {
    float sunward = 0.5 + 0.5 * (normal.y * 0.5 + dot(normal.xz, sun.xz));
    return sky_light * (0.55 + 2.4 * sunward * sunward) +
           sun_light * vec3(0.3, 0.36, 0.36) * (sun.y * (0.25 + 1.8 * sunward) * (0.3 + caustic));
}

// How far a point is from the walls along x and z, and from the floor.
vec3 basin_gaps(vec3 place) {
    return vec3(half_size - abs(place.xz), place.y - FLOOR_LEVEL);
}

// Corners, the foot of each wall and the floor under the ball see less of the sky.
float openness(vec3 place) {
    vec3 room = 0.9 + basin_gaps(place), less = room - 0.42;
    return 1.9 * less.x * less.y * less.z / (room.x * room.y * room.z) * beside_ball(place);
}

vec3 basin_normal(vec3 place) {
    vec3 gaps = basin_gaps(place);
    vec3 nearest = step(gaps, vec3(min(gaps.x, min(gaps.y, gaps.z))));
    return vec3(nearest.x * (place.x < 0.0 ? 1.0 : -1.0), nearest.z,
                nearest.y * (place.z < 0.0 ? 1.0 : -1.0));
}

vec3 basin_albedo(vec3 place, vec3 normal) {
#ifdef LINED
    vec2 folded = place.xz + normal.xz * (place.y - FLOOR_LEVEL);
    return to_linear(texture(picture, pool_uv(folded)).bgr);
#else
    vec3 floor_albedo = to_linear(texture(picture, pool_uv(place.xz)).bgr);
    vec3 wall_albedo = tiles(place);
    return normal.y > 0.5 ? floor_albedo : wall_albedo;
#endif
}

// How far a ray goes before it leaves the pool's outline.
float to_walls(vec3 origin, vec3 direction) {
    vec2 per_unit = 1.0 / (direction.xz + 1e-9);
    vec2 walls = half_size * abs(per_unit) - origin.xz * per_unit;
    return min(walls.x, walls.y);
}

// x is the distance along a ray to the ball, and y the share of the pixel that the ball covers.
vec2 to_ball(vec3 origin, vec3 direction, float spread) {
    vec3 offset = ball.xyz - origin;
    float along = dot(offset, direction);
    float inside = ball.w * ball.w - dot(offset, offset) + along * along;
    float cover = along > 0.0 ? clamp(inside / (0.07 + spread * along), 0.0, 1.0) : 0.0;
    return vec2(max(along - sqrt(abs(inside)), 0.0), cover);
}

#ifdef STONE
// x is the distance along a ray to the shore, up to `reach`, and y how surely it hits, from 0 to 1.
vec2 to_stone(vec3 origin, vec3 direction, float reach) {
    const int SAMPLES = 10;
    float open = 1.0, path = 0.0;
    for (int i = 1; i <= SAMPLES; i++) {
        path += open * reach / float(SAMPLES);
        open = min(open, wetness(origin.xz + direction.xz * (reach * float(i) / float(SAMPLES))));
    }
    return vec2(path, 1.0 - smoothstep(0.25, 0.75, open));
}
#endif

// Follows two rays from a point of the surface, one down into the water and one up into the air.
// `sky` is the light at the end of the second, if it gets past the rim and the ball. It turns by
// `spread` radians within the pixel, which blurs every edge that it meets.
void trace(vec3 origin, vec3 down, vec3 up, float spread, vec3 sky, out vec3 below,
           out vec3 above) {
#ifdef STEEP
    vec2 sunk = vec2(0.0), afloat = vec2(0.0);
#else
    vec2 sunk = to_ball(origin, down, 0.0), afloat = to_ball(origin, up, spread);
#endif
    bool on_ball = sunk.y > 0.0;
    vec3 outward =
        (origin + (on_ball ? down * sunk.x : up * afloat.x) - ball.xyz) * (1.0 / BALL_RADIUS);
    vec3 panels = ball_albedo(outward, 0.06), ball_fill = around_ball(outward);

    float path = min(to_walls(origin, down), (origin.y - FLOOR_LEVEL) / max(-down.y, 1e-6));
    vec3 place = origin + down * path, normal = basin_normal(place);
    vec3 albedo = mix(basin_albedo(place, normal), panels, sunk.y);
    vec3 fill = sky_light * openness(place) * (2.0 - normal.y);
    path = on_ball ? sunk.x : path;
    place = origin + down * path;
    float caustic = caustic_near(place, on_ball);
    caustic = min(caustic, 1.0 + (caustic - 1.0) / (1.0 + 9.0 * spread)); // lines too fine to see
#ifdef BELOW
    fill = on_ball ? under_ball(outward, caustic) : fill;
#else
    fill = on_ball ? 0.8 * ball_fill : fill;
#endif
    float sunny = facing_sun(on_ball ? outward : normal) * caustic;
    below = albedo * (fill + sun_light * sunny + lamp_fill(place, caustic));
#ifdef LAMPS
    below += lamp_glass(place);
    ball_fill += lamp_light(origin) * (0.6 - 0.6 * outward.y);
#endif
    below = underwater(below, max(mean_level - place.y, 0.0), path);

    float far = to_walls(origin, up), rise = origin.y + up.y * far - rim_level;
    vec2 past = clamp((rise + vec2(0.0, COPING_DEPTH)) / (0.08 + spread * far) + 0.5, 0.0, 1.0);
    const vec3 WOOD = vec3(0.09, 0.05, 0.03), TILE = vec3(0.04, 0.11, 0.18);
    above = mix((day_light + lamps * 0.4) * mix(TILE, WOOD, past.y), sky, past.x);
    above = mix(above, panels * (ball_fill + sun_light * max(dot(outward, sun), 0.0)), afloat.y);
#ifdef STEEP
    above = sky;
#else
    above = mix(sky, above, slant);
#endif
#ifdef STONE
    vec2 rock = to_stone(origin, down, path);
    place = origin + down * rock.x;
    vec3 stone = stone_albedo(place) * (day_light * 0.4 + lamp_fill(place, 1.0));
    below = mix(below, underwater(stone, max(mean_level - place.y, 0.0), rock.x), rock.y);
    float climb = (rim_level - origin.y) / max(up.y, 0.1);
    above = mix(above, day_light * 0.1, to_stone(origin, up, climb).y);
#endif
}
