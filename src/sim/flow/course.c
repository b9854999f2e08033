/* A heading and a pace for each node come from the arrows. Streaks and then land turn the headings,
 * and falls, surf and distance change the paces. Lengths are in the stage's shorter side. */
#include "course.h"

#include "banks.h"
#include "land.h"
#include "streaks.h"

enum {
    NODES = 16000,
    LAND_SAMPLES = 3 /* along a node's side */
};

static const double USUAL_SPEED = 0.055; /* a second, at a pace of 1 */
static const double FALLING_PACE = 1.8;
static const double SURF_PACE = 0.7;
static const float TRACE = 1e-4F;       /* of surf or of stream, which is only rounding */
static const double COAST_BLUR = 0.035; /* a radius; surf starts to slow at twice this */

/* Waterlines, from one too high for any water to look far off, to the first that is in sight. */
static const range PERSPECTIVE = {-0.6, 0};
static const double LEAST_DEPTH = 0.25; /* of the stage's height: a lower strip is all far off */
/* Of the speed of far water that flows toward the eye or away, which is foreshortened too. */
static const double FORESHORTENED = 0.5;

extent course_nodes(double stage_aspect) {
    return (extent){rounded(clamped(sqrt(NODES * stage_aspect) + 1, 2, MOST_GRID_SIDE)),
                    rounded(clamped(sqrt(NODES / stage_aspect) + 1, 2, MOST_GRID_SIDE))};
}

static int32_t pixel_of_sample(int32_t sample, int32_t nodes, int32_t pixels) {
    const double node = (sample + 0.5) / LAND_SAMPLES - 0.5;
    return (int32_t)clamped(node / (nodes - 1) * pixels, 0, pixels - 1);
}

/* The share of water about each node. It takes a few samples, so a large mask costs no more. */
static grid sample_water(const mask *land, extent nodes) {
    const grid water = grid_create(nodes);
    if (!land->levels) {
        for (int32_t i = 0; i < grid_count(water); i++) {
            water.at[i] = 1;
        }
        return water;
    }
    int32_t columns[MOST_GRID_SIDE * LAND_SAMPLES] = {0};
    const int32_t samples = nodes.width * LAND_SAMPLES;
    for (int32_t x = 0; x < samples; x++) {
        columns[x] = pixel_of_sample(x, nodes.width, land->size.width);
    }
    for (int32_t y = 0; y < nodes.height * LAND_SAMPLES; y++) {
        const uint8_t *const row =
            land->levels +
            (ptrdiff_t)pixel_of_sample(y, nodes.height, land->size.height) * land->size.width;
        for (int32_t x = 0; x < samples; x++) {
            water.at[y / LAND_SAMPLES * nodes.width + x / LAND_SAMPLES] += (float)row[columns[x]];
        }
    }
    for (int32_t i = 0; i < grid_count(water); i++) {
        water.at[i] /= UINT8_MAX * LAND_SAMPLES * LAND_SAMPLES;
    }
    return water;
}

static vector_grid vectors_below(vector_grid whole, int32_t top) {
    return (vector_grid){grid_below(whole.x, top), grid_below(whole.y, top)};
}

/* All land turns a stream. A beach does not turn surf aside, though rocks off it do. Each is worked
 * out only if the photo has some. */
static void turn_by_land(grid water, grid mainland, grid coast, double side, grid surf,
                         vector_grid headings) {
    vector_grid as_surf = {grid_copy(headings.x), grid_copy(headings.y)};
    grid sea = grid_copy(water);
    bool has_surf = false;
    bool has_stream = false;
    for (int32_t i = 0; i < grid_count(water); i++) {
        sea.at[i] += mainland.at[i];
        has_surf |= surf.at[i] > TRACE;
        has_stream |= surf.at[i] < 1 - TRACE;
    }
    if (has_stream) {
        banks_turn(water, coast, side, headings);
    }
    if (has_surf) {
        banks_turn(sea, coast, side, as_surf);
        for (int32_t i = 0; i < grid_count(water); i++) {
            headings.x.at[i] = (float)mixed(headings.x.at[i], as_surf.x.at[i], surf.at[i]);
            headings.y.at[i] = (float)mixed(headings.y.at[i], as_surf.y.at[i], surf.at[i]);
        }
    }
    vector_grid_free(&as_surf);
    grid_free(&sea);
}

/* Changes all the grids from `headings` on. */
static void follow_photo(vector_grid streaks, grid water, double side, const arrow_zones *zones,
                         vector_grid headings, grid paces, grid falling) {
    grid open = grid_copy(water);
    land_drop_standing(open, side);
    grid mainland = land_find_mainland(open);
    grid coast = grid_copy(mainland);
    grid_blur(coast, COAST_BLUR * side);
    grid surf = banks_find_surf(coast, side, headings, zones);
    grid beach = banks_find_beach(coast, side, headings);
    streaks_steer(streaks, water, side, surf, headings, falling);
    turn_by_land(open, mainland, coast, side, surf, headings);

    for (int32_t i = 0; i < grid_count(paces); i++) {
        paces.at[i] *= (float)((1 - surf.at[i] * beach.at[i]) *
                               mixed(mixed(1, SURF_PACE, surf.at[i]), FALLING_PACE, falling.at[i]));
    }
    grid_free(&open);
    grid_free(&mainland);
    grid_free(&coast);
    grid_free(&surf);
    grid_free(&beach);
}

/* How far under the waterline the water has its full speed: at the stage's bottom, or sooner if it
 * is mostly far off. Or else a sea beyond a wide beach would hardly move. */
static double full_speed_depth(grid water, double waterline) {
    double area = 0;
    double moment = 0;
    for (int32_t y = 0; y < water.size.height; y++) {
        const double depth = (double)y / (water.size.height - 1) - waterline;
        for (int32_t x = 0; depth > 0 && x < water.size.width; x++) {
            area += water.at[y * water.size.width + x];
            moment += water.at[y * water.size.width + x] * depth;
        }
    }
    return fmax(area > 0 ? fmin(2 * moment / area, 1 - waterline) : 0, LEAST_DEPTH);
}

/* On a plane, things shrink in step with their height under the horizon. */
static double nearness_at(double waterline, double full_depth, double y) {
    return mixed(1, clamped((y - waterline) / full_depth, 0, 1),
                 eased_over(PERSPECTIVE, waterline));
}

void course_find(const course_plan *plan, const mask *land, vector_grid streaks,
                 float *velocities) {
    const extent nodes = streaks.x.size;
    grid water = sample_water(land, nodes);
    vector_grid headings = {grid_create(nodes), grid_create(nodes)};
    grid paces = grid_create(nodes);
    grid falling = grid_create(nodes);
    arrow_zones zones = arrows_spread(&plan->arrows, plan->stage_aspect, headings, paces);

    /* The waterline is an open edge, like the picture's own. */
    const int32_t top =
        (int32_t)clamped(ceil(plan->waterline * (nodes.height - 1)), 0, nodes.height - 1);
    arrow_zones below = zones;
    for (int32_t k = 0; k < zones.count; k++) {
        below.items[k].share = grid_below(zones.items[k].share, top);
    }
    follow_photo(vectors_below(streaks, top), grid_below(water, top),
                 smaller(nodes.width, nodes.height), &below, vectors_below(headings, top),
                 grid_below(paces, top), grid_below(falling, top));

    const double full_depth = full_speed_depth(water, plan->waterline);
    const double speed = USUAL_SPEED * plan->speed * fmin(plan->stage_aspect, 1);
    for (int32_t y = 0; y < nodes.height; y++) {
        const double nearness =
            nearness_at(plan->waterline, full_depth, (double)y / (nodes.height - 1));
        const double squash = mixed(FORESHORTENED, 1, nearness);
        for (int32_t i = y * nodes.width; i < (y + 1) * nodes.width; i++) {
            /* Only the speed changes: an arrow is drawn on the picture, and keeps its way there. */
            const point way = {headings.x.at[i], headings.y.at[i]};
            const double steepness = way.y * way.y / (way.x * way.x + way.y * way.y + 1e-12);
            const double on_plane = nearness * mixed(1, squash, steepness);
            /* A fall is upright, and gains speed as the root of its drop. */
            const double scale =
                speed * paces.at[i] * mixed(on_plane, sqrt(nearness), falling.at[i]);
            *velocities++ = (float)(way.x * scale);
            *velocities++ = (float)(way.y * scale);
        }
    }
    for (int32_t k = 0; k < zones.count; k++) {
        grid_free(&zones.items[k].share);
    }
    grid_free(&water);
    grid_free(&paces);
    grid_free(&falling);
    vector_grid_free(&headings);
}
