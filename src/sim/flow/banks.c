/* Water that heads into land raises a pressure p, whose slope turns it aside. With w for the share
 * of water and h for the heading,
 *
 *     div(w grad p) - w p / REACH^2 = h . grad w,     and the new heading is h - grad p.
 *
 * Far from land p is 0, so arrows may fan out or meet as they were drawn. The second term lets
 * water well up and sink away, as it seems to where a stream comes into sight. The grid's edges are
 * open. Lengths are in the stage's shorter side. */
#include "banks.h"

enum {
    SWEEPS = 80,  /* a fixed count, so that a small change to an arrow makes a small change */
    SMOOTHING = 1 /* nodes; it hides the grid's steps along a bank */
};

static const double REACH = 0.4;       /* how far from land the water feels it */
static const float RELAXATION = 1.92F; /* suits a grid of about 130 nodes a side */
static const float LEAST_WATER = 1e-3F;

/* The pressure slows a whole pool that has no way out. So the mean speed within this radius is
 * restored, and a pool too slow for that takes its first heading again. */
static const double RESTORING_RADIUS = 0.08;
static const float MOST_GAIN = 6;
static const float MOST_SPEED = 1.7F; /* in narrows */

/* The cosine between a heading and the way out from the coast, from a bank to a spring. */
static const range SPRING = {0.75, 0.92};
static const double FAINT_SLOPE = 0.1; /* of the coast, over the shorter side; it faces no way */

static const double SHORTEST_BEACH = 0.7;
/* The squareness at which a bank starts to be a beach, and at which it is one. */
static const range OPEN_SURF = {0.2, 0.36};
static const range BAY_SURF = {0.6, 0.74};
/* The cosine between an arrow and the heading at a shore, from another water's to its own. */
static const range ALIKE = {0.25, 0.85};
static const range DYING = {0, 0.6};          /* the coast's level, as surf slows and stops */
static const range RUNNING_UP = {0.05, 0.35}; /* surf's landward cosine, from passing to meeting */

static point slope_at(grid levels, int32_t x, int32_t y) {
    const int32_t width = levels.size.width;
    const float *const here = levels.at + (ptrdiff_t)y * width + x;
    return (point){(here[x + 1 < width] - here[x > 0 ? -1 : 0]) / 2,
                   (here[y + 1 < levels.size.height ? width : 0] - here[y > 0 ? -width : 0]) / 2};
}

/* The cosine between a heading and the way to the coast. */
static double landward_at(grid coast, double side, int32_t x, int32_t y, point heading) {
    const point slope = slope_at(coast, x, y);
    return (slope.x * heading.x + slope.y * heading.y) /
           (sqrt(slope.x * slope.x + slope.y * slope.y) + FAINT_SLOPE / side);
}

/* Sums over a stretch of shore. */
typedef struct shore_sums {
    double length, inflow;
    point facing; /* toward the land */
} shore_sums;

static void add_shore(shore_sums *sums, shore_sums more, double share) {
    sums->length += share * more.length;
    sums->inflow += share * more.inflow;
    sums->facing.x += share * more.facing.x;
    sums->facing.y += share * more.facing.y;
}

/* On a long, straight shore, the sine of the angle at which the headings meet it. It is less for
 * the banks of a river that narrows, which face each other. */
static double squareness_of(shore_sums sums, double side) {
    const double length = fmax(sums.length, SHORTEST_BEACH * side);
    const double straightness =
        fmax(distance_between(sums.facing, (point){0}), sums.inflow) / length;
    return sums.inflow / length * straightness;
}

/* An arrow is judged by the shore in its own zone. Where that is short, as when several arrows
 * share a beach, it borrows from the shore at which other water heads its way. */
typedef struct zone_shore {
    shore_sums own, borrowed;
} zone_shore;

static void add_to_zone(zone_shore *shore, shore_sums here, double share, double likeness) {
    add_shore(&shore->own, here, share);
    add_shore(&shore->borrowed, here, (1 - share) * likeness);
}

static double squareness_in(zone_shore shore, double side) {
    const double lacking = SHORTEST_BEACH * side - shore.own.length;
    if (lacking > 0) {
        add_shore(&shore.own, shore.borrowed, lacking / fmax(shore.borrowed.length, lacking));
    }
    return squareness_of(shore.own, side);
}

/* What runs into one bank of a river comes out of the other, so only a beach has a mean inflow. In
 * a bay the far shore cancels it too, so there the headings must meet the beach more squarely. */
grid banks_find_surf(grid coast, double side, vector_grid headings, const arrow_zones *zones) {
    zone_shore whole[LENGTH_OF(zones->items)] = {0};
    zone_shore downstream[LENGTH_OF(zones->items)] = {0};
    for (int32_t i = 0; i < grid_count(coast); i++) {
        const point facing = slope_at(coast, i % coast.size.width, i / coast.size.width);
        const point heading = {headings.x.at[i], headings.y.at[i]};
        const shore_sums here = {distance_between(facing, (point){0}),
                                 facing.x * heading.x + facing.y * heading.y, facing};
        for (int32_t k = 0; here.length > 0 && k < zones->count; k++) {
            const arrow_zone *const zone = &zones->items[k];
            const double likeness =
                eased_over(ALIKE, zone->heading.x * heading.x + zone->heading.y * heading.y);
            add_to_zone(&whole[k], here, zone->share.at[i], likeness);
            if (here.inflow > 0) {
                add_to_zone(&downstream[k], here, zone->share.at[i], likeness);
            }
        }
    }
    const grid surf = grid_create(coast.size);
    for (int32_t k = 0; k < zones->count; k++) {
        const float verdict = (float)fmax(eased_over(OPEN_SURF, squareness_in(whole[k], side)),
                                          eased_over(BAY_SURF, squareness_in(downstream[k], side)));
        for (int32_t i = 0; i < grid_count(surf); i++) {
            surf.at[i] += verdict * zones->items[k].share.at[i];
        }
    }
    return surf;
}

grid banks_find_beach(grid coast, double side, vector_grid headings) {
    const grid beach = grid_create(coast.size);
    for (int32_t y = 0; y < coast.size.height; y++) {
        for (int32_t x = 0; x < coast.size.width; x++) {
            const int32_t i = y * coast.size.width + x;
            const double landward =
                landward_at(coast, side, x, y, (point){headings.x.at[i], headings.y.at[i]});
            beach.at[i] =
                (float)(eased_over(DYING, coast.at[i]) * eased_over(RUNNING_UP, landward));
        }
    }
    grid_blur(beach, SMOOTHING);
    return beach;
}

/* The equation, on a grid with a border of one node in which the pressure stays 0. */
typedef struct equation {
    grid right, down;    /* how open the way to the next node is */
    grid push;           /* the heading's flow into land */
    vector_grid springs; /* the flow out of land that is let be; with no border */
    grid give;           /* the pressure that a unit of flow raises */
    grid pressure;
} equation;

static float lesser(float a, float b) {
    return a < b ? a : b;
}

static equation equation_of(grid water, grid coast, double side, vector_grid headings) {
    const extent size = water.size;
    const extent padded = {size.width + 2, size.height + 2};
    const equation made = {grid_create(padded), grid_create(padded),
                           grid_create(padded), {grid_create(size), grid_create(size)},
                           grid_create(padded), grid_create(padded)};
    const float leak = (float)(1 / (REACH * side * REACH * side));
    for (int32_t y = 0; y < size.height; y++) {
        for (int32_t x = 0; x < size.width; x++) {
            const int32_t i = y * size.width + x;
            const int32_t at = (y + 1) * padded.width + x + 1;
            const float here = water.at[i];
            const float left = x > 0 ? lesser(here, water.at[i - 1]) : here;
            const float right = x + 1 < size.width ? lesser(here, water.at[i + 1]) : here;
            const float up = y > 0 ? lesser(here, water.at[i - size.width]) : here;
            const float down = y + 1 < size.height ? lesser(here, water.at[i + size.width]) : here;
            made.right.at[at - 1] = left;
            made.right.at[at] = right;
            made.down.at[at - padded.width] = up;
            made.down.at[at] = down;
            const point heading = {headings.x.at[i], headings.y.at[i]};
            const point closed = {here - (left + right) / 2, here - (up + down) / 2};
            if (closed.x > 0 || closed.y > 0) {
                const double spring = eased_over(SPRING, -landward_at(coast, side, x, y, heading));
                made.push.at[at] =
                    (float)((1 - spring) * ((left - right) * heading.x + (up - down) * heading.y));
                made.springs.x.at[i] = (float)(spring * closed.x * heading.x);
                made.springs.y.at[i] = (float)(spring * closed.y * heading.y);
            }
            made.give.at[at] =
                here > LEAST_WATER ? 1 / (left + right + up + down + leak * here) : 0;
        }
    }
    return made;
}

/* Over-relaxation, on the two colours of a chessboard in turn. */
static void relax(const equation *self, int32_t colour) {
    const int32_t width = self->pressure.size.width;
    const float *const right = self->right.at;
    const float *const down = self->down.at;
    float *restrict const pressure = self->pressure.at;
    for (int32_t y = 1; y + 1 < self->pressure.size.height; y++) {
        for (int32_t i = y * width + 1 + (y + colour) % 2; i + 1 < (y + 1) * width; i += 2) {
            const float inflow = right[i - 1] * pressure[i - 1] + right[i] * pressure[i + 1] +
                                 down[i - width] * pressure[i - width] +
                                 down[i] * pressure[i + width] + self->push.at[i];
            pressure[i] += RELAXATION * (inflow * self->give.at[i] - pressure[i]);
        }
    }
}

/* The mean of the flows through a node's two faces along one axis. */
static float flow_through(const float *open, const float *pressure, ptrdiff_t step, float heading) {
    return (open[-step] * (heading - (pressure[0] - pressure[-step])) +
            open[0] * (heading - (pressure[step] - pressure[0]))) /
           2;
}

static vector_grid turn_by_pressure(grid water, grid coast, double side, vector_grid headings) {
    equation system = equation_of(water, coast, side, headings);
    for (int32_t half = 0; half < 2 * SWEEPS; half++) {
        relax(&system, half % 2);
    }
    const vector_grid turned = {grid_create(water.size), grid_create(water.size)};
    const int32_t pitch = system.pressure.size.width;
    for (int32_t i = 0; i < grid_count(water); i++) {
        const int32_t at = (i / water.size.width + 1) * pitch + i % water.size.width + 1;
        const float *const pressure = system.pressure.at + at;
        if (water.at[i] > LEAST_WATER) {
            turned.x.at[i] = (flow_through(system.right.at + at, pressure, 1, headings.x.at[i]) +
                              system.springs.x.at[i]) /
                             water.at[i];
            turned.y.at[i] = (flow_through(system.down.at + at, pressure, pitch, headings.y.at[i]) +
                              system.springs.y.at[i]) /
                             water.at[i];
        }
    }
    grid_free(&system.right);
    grid_free(&system.down);
    grid_free(&system.push);
    vector_grid_free(&system.springs);
    grid_free(&system.give);
    grid_free(&system.pressure);
    return turned;
}

static float length_at(vector_grid vectors, int32_t i) {
    return sqrtf(vectors.x.at[i] * vectors.x.at[i] + vectors.y.at[i] * vectors.y.at[i]);
}

static void restore_speed(grid water, double side, vector_grid headings, vector_grid turned) {
    grid before = grid_create(water.size);
    grid after = grid_create(water.size);
    for (int32_t i = 0; i < grid_count(water); i++) {
        before.at[i] = water.at[i] * length_at(headings, i);
        after.at[i] = water.at[i] * length_at(turned, i);
    }
    grid_blur(before, RESTORING_RADIUS * side);
    grid_blur(after, RESTORING_RADIUS * side);
    for (int32_t i = 0; i < grid_count(water); i++) {
        const float kept = before.at[i] > 0 ? after.at[i] / before.at[i] : 1;
        const float gain = kept * MOST_GAIN > 1 ? 1 / kept : MOST_GAIN;
        turned.x.at[i] = gain * turned.x.at[i] + (1 - gain * kept) * headings.x.at[i];
        turned.y.at[i] = gain * turned.y.at[i] + (1 - gain * kept) * headings.y.at[i];
        const float speed = length_at(turned, i);
        const float limit = speed > MOST_SPEED ? MOST_SPEED / speed : 1;
        turned.x.at[i] *= limit;
        turned.y.at[i] *= limit;
    }
    grid_free(&before);
    grid_free(&after);
}

void banks_turn(grid water, grid coast, double side, vector_grid headings) {
    vector_grid turned = turn_by_pressure(water, coast, side, headings);
    restore_speed(water, side, headings, turned);
    grid nearby = grid_copy(water);
    grid_blur(nearby, SMOOTHING);
    grid_blur_weighted(turned.x, water, nearby, SMOOTHING, headings.x);
    grid_blur_weighted(turned.y, water, nearby, SMOOTHING, headings.y);
    for (int32_t i = 0; i < grid_count(water); i++) {
        headings.x.at[i] = turned.x.at[i];
        headings.y.at[i] = turned.y.at[i];
    }
    grid_free(&nearby);
    vector_grid_free(&turned);
}
