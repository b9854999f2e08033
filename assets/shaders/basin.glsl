// What lies inside the pool: its floor and tiled walls, the ball, and the water between.
uniform sampler2D picture, caustics, sky_map;

// What is left of light after a path through the water: a cheap likeness of exp(-x).
vec3 through_water(float path) {
    vec3 x = path * tint * vec3(0.36, 0.085, 0.05);
    return 1.0 / (1.0 + x * (1.0 + 0.62 * x));
}

// A colour whose light went `depth` down through the water, and comes `path` back.
vec3 veiled(vec3 colour, float depth, float path) {
    vec3 left = through_water(depth + path);
    float scattered = path * tint * 0.1;
    return colour * left + day_light * vec3(0.0, 0.085, 0.17) * (scattered / (1.0 + scattered));
}

vec3 mirrored_sky(vec3 direction) {
    vec3 root = textureLod(sky_map, direction.xz * (0.5 / (1.0 + abs(direction.y))) + 0.5, 0.0).rgb;
    return root * root * SKY_MAP_RANGE;
}

// The sun's share on a surface under water: with the ball's shadow, and without it.
vec2 sunlit(vec3 place, vec3 normal) {
    vec2 entry = place.xz + sun_below.xz * ((mean_level - place.y) / sun_below.y);
    // A beam that is bent toward the vertical widens.
    float facing = max(dot(normal, sun_below), 0.0) * (sun.y / sun_below.y);
    return textureLod(caustics, pool_uv(entry), 0.0).rg * facing;
}

// Small glazed tiles. Their joints fade out where they would be finer than a pixel.
vec3 tiles(vec3 place) {
    const float TILES_PER_UNIT = 3.0, JOINT = 0.04;
    vec2 grid = vec2(place.x + place.z, place.y) * TILES_PER_UNIT, tile = floor(grid);
    float blur = fwidth(grid.x + grid.y) + 0.02, fine = max(1.0 - blur, 0.0);
    vec2 from_centre = abs(grid - tile - 0.5);
    float joint = clamp((max(from_centre.x, from_centre.y) - 0.5 + JOINT) / blur + 0.5, 0.0, 1.0);
    float shade = fract(tile.x * (tile.x * 0.3719 + tile.y * 0.2137) + tile.y * 0.618) - 0.5;
    vec3 glaze = vec3(0.42, 0.7, 0.76) + vec3(0.3, 0.18, 0.1) * shade * fine;
    return glaze * (1.0 - 0.5 * joint * fine);
}

// A beach ball: six gores, and a white cap at each pole.
vec3 ball_paint(vec3 normal, float blur) {
    vec2 own = vec2(dot(normal, ball_axes[0].xyz), dot(normal, ball_axes[1].xyz));
    vec3 sides = vec3(own.x, -0.5 * own.x + vec2(0.866, -0.866) * own.y);
    vec3 beyond = clamp(sides / blur + 0.5, 0.0, 1.0);
    vec3 gores = beyond * (1.0 - beyond.yzx) * (1.0 - beyond.zxy);
    gores *= clamp((dot(own, own) - 0.04) * 2.5 / blur + 0.5, 0.0, 1.0);
    const mat3 PAINTS = mat3(0.88, 0.03, 0.02, 1.0, 0.56, 0.02, 0.02, 0.17, 0.74);
    return 0.9 + (PAINTS - 0.9) * gores;
}

// The light that the sky, the deck and the pool shed on the ball.
vec3 around_ball(vec3 normal) {
    return sky_light * (1.2 + 0.2 * normal.y) + day_light * vec3(0.2, 0.2, 0.17) * (1.0 - normal.y);
}

// How far a point is from the walls along x and z, and from the floor.
vec3 basin_gaps(vec3 place) {
    return vec3(half_size - abs(place.xz), place.y - FLOOR_LEVEL);
}

// Corners, the foot of each wall and the floor under the ball see less of the sky.
float openness(vec3 place) {
    vec3 room = 0.9 + basin_gaps(place), to_ball = ball.xyz - place;
    float around_ball = dot(to_ball, to_ball) + 0.1;
    return 1.9 * (room.x - 0.42) * (room.y - 0.42) * (room.z - 0.42) *
           (around_ball - 0.7 * ball.w * ball.w) / (room.x * room.y * room.z * around_ball);
}

vec3 basin_normal(vec3 place) {
    vec3 gaps = basin_gaps(place);
    vec3 nearest = step(gaps, vec3(min(gaps.x, min(gaps.y, gaps.z))));
    return vec3(nearest.x * (place.x < 0.0 ? 1.0 : -1.0), nearest.z,
                nearest.y * (place.z < 0.0 ? 1.0 : -1.0));
}

vec3 basin_paint(vec3 place, vec3 normal) {
    const float SHARPER = -0.3; // mipmap levels
    vec3 floor_paint = to_linear(texture(picture, pool_uv(place.xz), SHARPER).rgb);
    vec3 wall_paint = tiles(place);
    return normal.y > 0.5 ? floor_paint : wall_paint;
}

// How far a ray goes before it leaves the pool's outline.
float to_walls(vec3 origin, vec3 direction) {
    vec2 ahead = half_size + mix(-origin.xz, origin.xz, lessThan(direction.xz, vec2(0.0)));
    vec2 walls = ahead / max(abs(direction.xz), 1e-6);
    return min(walls.x, walls.y);
}

// How far a ray goes to the ball, and in y how much of the pixel the ball then covers.
vec2 to_ball(vec3 origin, vec3 direction) {
    vec3 offset = ball.xyz - origin;
    float along = dot(offset, direction);
    float inside = ball.w * ball.w - dot(offset, offset) + along * along;
    float cover = along > 0.0 ? clamp(inside * 14.0, 0.0, 1.0) : 0.0;
    return vec2(max(along - sqrt(abs(inside)), 0.0), cover);
}

#ifdef STONE
// How far a ray goes to the shore, if that is within `reach`, and in y how surely it meets it.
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
// `sky` is the light at the end of the second, if it gets past the rim and the ball.
void trace(vec3 origin, vec3 down, vec3 up, vec3 sky, out vec3 below, out vec3 above) {
    vec2 sunk = to_ball(origin, down), afloat = to_ball(origin, up);
    bool on_ball = sunk.y > 0.0;
    vec3 outward = (origin + (on_ball ? down * sunk.x : up * afloat.x) - ball.xyz) / BALL_RADIUS;
    vec3 gores = ball_paint(outward, 0.06), ball_fill = around_ball(outward);

    float path = min(to_walls(origin, down), (origin.y - FLOOR_LEVEL) / max(-down.y, 1e-6));
    vec3 place = origin + down * path, normal = basin_normal(place);
    vec3 paint = mix(basin_paint(place, normal), gores, sunk.y);
    vec3 fill = on_ball ? ball_fill : sky_light * openness(place) * (2.0 - normal.y);
    path = on_ball ? sunk.x : path;
    place = origin + down * path;
    vec2 sunny = sunlit(place, on_ball ? outward : normal);
    below = veiled(paint * (fill + sun_light * (on_ball ? sunny.y : sunny.x)),
                   max(mean_level - place.y, 0.0), path);

    float rise = origin.y + up.y * to_walls(origin, up) - rim_level;
    const vec3 WOOD = vec3(0.07, 0.035, 0.02), TILE = vec3(0.13, 0.22, 0.25);
    vec3 wall = day_light * (rise > -COPING_DEPTH ? WOOD : TILE);
    above = mix(wall, sky, clamp(rise * 12.0 + 0.5, 0.0, 1.0));
    above = mix(above, gores * (ball_fill + sun_light * max(dot(outward, sun), 0.0)), afloat.y);
#ifdef STONE
    vec2 rock = to_stone(origin, down, path);
    place = origin + down * rock.x;
    vec3 stone = stone_paint(place) * day_light * 0.4;
    below = mix(below, veiled(stone, max(mean_level - place.y, 0.0), rock.x), rock.y);
    float climb = (rim_level - origin.y) / max(up.y, 0.1);
    above = mix(above, day_light * 0.1, to_stone(origin, up, climb).y);
#endif
}
