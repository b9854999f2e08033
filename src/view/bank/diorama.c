/* The unit is the frame's height. The origin is the middle of the far shore, y is up, and the lens
 * stands one focal length along z. So the standing picture has the frame's own size. */
#include "diorama.h"

#include "common/numbers.h"
#include "sim/ground.h"

/* A photo tells nothing of its land's height, so land bears only a small move. Each of these pairs
 * is for an openness of 0 and of 1. */
static const range HOME_YAW = {8, 15};
static const range HOME_PITCH = {5, 6.5};
static const range HOME_DISTANCE = {11.6, 12.2};
/* From aside, water shows that lay outside the lens's view. The waves must cover it too. */
static const range SPAN = {1.3, 3};
/* In heights of the picture's water. From a ninth, the field's far edge is the far shore. */
static const range LENS_HEIGHT = {0.6, 1.0 / 9};
static const range PIVOT = {0.25, 0}; /* how far down that water the camera looks */

/* With no far shore nothing stands. The camera sinks instead, so that the picture tilts away. */
static const orbit STEEP_HOME = {.yaw = 5, .pitch = -8, .distance = 10.3};

static const double LENS_DISTANCE = 10; /* in --camera's units */
static const range DISTANCES = {7, 15};
static const double MOST_TURN = 1.8; /* times the home view's angles */
/* Degrees for each unit. From lower down the eye would see water that lay behind the lens. */
static const double RISE_BEHIND_LENS = 2.2;
/* From aside, the picture's near end looks larger. The view shifts toward it by this share. */
static const double CENTRING = 0.21;

static const double LEAST_WATER = 0.3;       /* of the height: with less, the lens is no lower */
static const range WATERLINES = {-0.5, 1};   /* any other is drawn as the nearest of these */
static const range OPEN_SHARES = {0.6, 0.9}; /* that are not land, for an openness of 0 and 1 */

enum {
    LAND_SAMPLES = 16 /* along each side */
};

static double between(range ends, double share) {
    return mixed(ends.low, ends.high, share);
}

static bool is_dry(const world *sim, point in_frame) {
    return ground_is_dry(sim, project(&sim->map, IN_FRAME, IN_VIEW, in_frame));
}

static double openness_of(const world *sim) {
    const double top = sim->map.horizon;
    if (top <= 0 || world_flows(sim)) {
        return 0;
    }
    double water = 0;
    for (int32_t row = 0; row < LAND_SAMPLES; row++) {
        const double y = mixed(top, 1, (row + 0.5) / LAND_SAMPLES);
        for (int32_t column = 0; column < LAND_SAMPLES; column++) {
            water += !is_dry(sim, (point){(column + 0.5) / LAND_SAMPLES, y});
        }
    }
    water /= LAND_SAMPLES * LAND_SAMPLES;
    return eased((water - OPEN_SHARES.low) / (OPEN_SHARES.high - OPEN_SHARES.low));
}

/* 1 for water seen from above, down to 0 for any whose far shore shows. */
static double steepness_of(const world *sim) {
    return eased(sim->map.horizon / WATERLINES.low);
}

static double frame_aspect(const world *sim) {
    return aspect_of(sim->settings.size) * sim->map.view.size.y / sim->map.view.size.x;
}

/* An upright frame has less water to the sides, so the camera goes less far around, and higher. */
orbit diorama_orbit(const world *sim, orbit asked) {
    const double openness = openness_of(sim);
    const double steepness = steepness_of(sim);
    const double breadth = fmin(frame_aspect(sim), 1);
    const double pitch = between(HOME_PITCH, openness) * (2 - breadth);
    const orbit home = {
        mixed(between(HOME_YAW, openness), STEEP_HOME.yaw, steepness) * breadth,
        mixed(pitch, STEEP_HOME.pitch, steepness),
        .distance = mixed(between(HOME_DISTANCE, openness), STEEP_HOME.distance, steepness)};
    if (asked.distance == 0 && asked.yaw == 0 && asked.pitch == 0) {
        return home;
    }
    const double distance =
        asked.distance > 0 ? clamped(asked.distance, DISTANCES.low, DISTANCES.high) : home.distance;
    const double lowest = MOST_TURN * STEEP_HOME.pitch * steepness +
                          RISE_BEHIND_LENS * fmax(distance - LENS_DISTANCE, 0) * openness;
    return (orbit){clamped(remainder(asked.yaw, 360), -MOST_TURN * home.yaw, MOST_TURN * home.yaw),
                   clamped(asked.pitch, lowest, MOST_TURN * pitch), .distance = distance};
}

/* Takes (x, y, 1) to (corner.x + x size.x, corner.y + y size.y, depth). */
static mat3s stretching(point size, point corner, double depth) {
    return (mat3s){.col = {{{(float)size.x, 0, 0}},
                           {{0, (float)size.y, 0}},
                           {{(float)corner.x, (float)corner.y, (float)depth}}}};
}

typedef struct vantage {
    vec3s lens, eye;
    mat3s lens_rays; /* through each point of the frame */
    mat3s eye_rays;  /* through each point of the screen */
} vantage;

/* Follows the eye's ray to a plane through the origin, and goes from there to the lens. That way is
 * scaled by how fast the ray nears the plane, which makes it linear. */
static mat3s by_way_of(const vantage *from, vec3s normal) {
    mat3s to_lens = glms_mat3_scale(glms_mat3_identity(), glms_vec3_dot(from->eye, normal));
    for (int32_t axis = 0; axis < 3; axis++) {
        to_lens.col[axis] = glms_vec3_muladds(glms_vec3_sub(from->lens, from->eye),
                                              normal.raw[axis], to_lens.col[axis]);
    }
    return glms_mat3_mul(glms_mat3_inv(from->lens_rays), glms_mat3_mul(to_lens, from->eye_rays));
}

/* The camera is the lens, swung about a point of the water. */
diorama diorama_of(const world *sim, orbit view) {
    const projection *const map = &sim->map;
    const double openness = openness_of(sim);
    const double away = 1 - eased(sim->settings.overhead);
    const double aspect = frame_aspect(sim);
    const double focal = aspect / aspect_of(map->cells);
    const double line = clamped(map->horizon, WATERLINES.low, WATERLINES.high);
    const double water = fmax(1 - line, LEAST_WATER);
    const double height = water * between(LENS_HEIGHT, openness);
    vantage from = {
        .lens = {{0, (float)height, (float)focal}},
        .lens_rays = stretching((point){aspect, -1}, (point){-aspect / 2, line - height}, -focal)};

    const double pivot_row =
        mixed(fmax(line, 0), 1, mixed(between(PIVOT, openness), 0.5, steepness_of(sim)));
    const vec3s to_pivot =
        glms_vec3_scale(glms_mat3_mulv(from.lens_rays, (vec3s){{0.5F, (float)pivot_row, 1}}),
                        (float)(height / (height + pivot_row - line)));
    const double yaw = radians(view.yaw * away);
    const mat3s swing = glms_mat4_pick3(glms_rotate_x(
        glms_rotate_y(glms_mat4_identity(), (float)yaw), (float)radians(-view.pitch * away)));
    from.eye = glms_vec3_muladds(glms_mat3_mulv(swing, to_pivot),
                                 (float)-mixed(1, view.distance / LENS_DISTANCE, away),
                                 glms_vec3_add(from.lens, to_pivot));
    point corner = crop_to_picture(map->view, (point){0, 0});
    corner.x += CENTRING * sin(yaw) * aspect / focal;
    from.eye_rays =
        glms_mat3_mul(swing, glms_mat3_mul(from.lens_rays, stretching(map->view.size, corner, 1)));

    const vec3s hinged = {{0, (float)(1 - openness), (float)(openness * height / focal)}};
    return (diorama){by_way_of(&from, (vec3s){{0, 0, 1}}),
                     by_way_of(&from, hinged),
                     by_way_of(&from, (vec3s){{0, 1, 0}}),
                     glms_vec3_divs(glms_mat3_transpose(from.eye_rays).col[1], (float)-focal),
                     openness,
                     away,
                     water * LENS_HEIGHT.high,
                     mixed(1, between(SPAN, openness), away)};
}

/* Not a number if it lies behind. */
static point mapped(mat3s matrix, point at) {
    const vec3s scaled = glms_mat3_mulv(matrix, (vec3s){{(float)at.x, (float)at.y, 1}});
    const double w = scaled.z > 0 ? scaled.z : NAN;
    return (point){scaled.x / w, scaled.y / w};
}

/* The 2D view draws out the field's far end, so that it meets the waterline. Open water in 3D has a
 * real far shore, so its cells are spread evenly and its rings are round. These two go between a
 * place on such water and the place of its waves, both IN_FRAME. bank.glsl does the first too. */
static point to_waves(const diorama *self, const projection *map, point at) {
    const double farness = self->far_edge / (self->far_edge + at.y - map->horizon);
    const point cell = {0, (1 - farness) * map->cells.height};
    const double row = project(map, IN_CELLS, IN_FRAME, cell).y;
    return (point){at.x, mixed(at.y, row, self->openness * self->away)};
}

static point from_waves(const diorama *self, const projection *map, point at) {
    const double farness = 1 - project(map, IN_FRAME, IN_CELLS, at).y / map->cells.height;
    const double row = map->horizon + self->far_edge * (1 / farness - 1);
    return (point){at.x, mixed(at.y, row, self->openness * self->away)};
}

bool diorama_find_water(const diorama *self, const world *sim, point on_screen, point *in_view) {
    const point shown = {mapped(self->to_standing, on_screen).x,
                         mapped(self->to_hinged, on_screen).y};
    const point level = mapped(self->to_water, on_screen);
    const point waves =
        to_waves(self, &sim->map, (point){mixed(shown.x, level.x, self->openness), level.y});
    const bool is_found = shown.x >= 0 && shown.x <= 1 && shown.y >= 0 && waves.y <= 1 &&
                          fabs(waves.x - 0.5) <= self->span / 2 &&
                          !is_dry(sim, (point){shown.x, fmin(shown.y, 1)});
    if (is_found) {
        *in_view = project(&sim->map, IN_FRAME, IN_VIEW, waves);
    }
    return is_found;
}

/* The line of the screen, as (a, b, c) in a x + b y + c = 0, that a matrix takes to one column of
 * the frame (axis 0) or to one row (axis 1). */
static vec3s line_at(mat3s matrix, int32_t axis, double place) {
    const mat3s rows = glms_mat3_transpose(matrix);
    return glms_vec3_muladds(rows.col[2], (float)-place, rows.col[axis]);
}

point diorama_on_screen(const diorama *self, const world *sim, point in_view) {
    const point waves = project(&sim->map, IN_VIEW, IN_FRAME, in_view);
    const point level = from_waves(self, &sim->map, waves);
    const vec3s crossing = glms_vec3_cross(line_at(self->to_standing, 0, level.x),
                                           line_at(self->to_water, 1, level.y));
    return point_between((point){crossing.x / crossing.z, crossing.y / crossing.z},
                         mapped(glms_mat3_inv(self->to_water), level), self->openness);
}
