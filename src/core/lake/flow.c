/* Node (i, j) of the grid lies `spacing` times i pixels right and j down. */
#include "core/lake/flow.h"

#include "core/current.h"
#include "core/lake/rows.h"

static const int32_t NODES_PER_HEIGHT = 120;
static const int32_t LEAST_SPACING = 4;
/* Beats are as long as they can be, while the faster water travels this share of the height. */
static const double TRAVEL = 0.06;
static const int32_t MOST_BEATS = 6;
static const double TRACED_AGE = 0.8; /* beats, before and after, at which a parabola is true */
static const int32_t TRACING_STEPS = 3;
static const double PATCHES_PER_HEIGHT = 4;

static int32_t tiles_across(const water_look *look) {
    return padded_width(look) / TILE_PIXELS;
}

static bool reserve(lake_flow *flow, const water_look *look, const texel_bed *bed) {
    lake_flow made = *flow;
    made.spacing = max_int(look->height / NODES_PER_HEIGHT, LEAST_SPACING);
    made.columns = padded_width(look) / made.spacing + 2;
    made.rows = (look->height - 1) / made.spacing + 2;
    made.nodes = allocate_rows(&made.memory, COURSES, made.columns + 3 * WIDEST_VECTOR);
    made.courses =
        allocate_rows(&made.memory, made.rows * COURSES, padded_width(look) + WIDEST_VECTOR);
    made.moves = ripple_allocate_in(&made.memory, (size_t)made.rows * (size_t)tiles_across(look),
                                    sizeof(bool));
    made.sides = allocate_rows(&made.memory, 2, padded_width(look));
    if (made.memory.failed) {
        ripple_release_arena(made.memory);
        return false;
    }
    made.nodes.first += WIDEST_VECTOR;
    for (int32_t x = 0; x < look->width; x++) {
        row_in(made.sides, 0)[x] = in_subpixels(-x - bed_reach(bed));
        row_in(made.sides, 1)[x] = in_subpixels(look->width - 1 - x + bed_reach(bed));
    }
    *flow = made;
    return true;
}

/* The speed is a mean in which each node counts by its own speed, so still water does not. */
static int32_t beats_for(const ripple_current *current) {
    double sum = 0;
    double squares = 0;
    for (size_t i = 0; i < velocity_count(current); i += 2) {
        const double right = current->velocities[i];
        const double down = current->velocities[i + 1];
        squares += right * right + down * down;
        sum += sqrt(right * right + down * down);
    }
    const double speed = sum > 0 ? squares / sum : 0;
    return (int32_t)clamp_real(ceil(speed * RIPPLE_FLOW_SECONDS / TRAVEL), 1, MOST_BEATS);
}

bool ripple_flow_set(lake_flow *flow, const water_look *look, const texel_bed *bed,
                     const ripple_current *current) {
    ripple_current copy = {0};
    if (current) {
        float *const velocities = ripple_allocate(velocity_count(current), sizeof(float));
        if (!velocities || (!flow->moves && !reserve(flow, look, bed))) {
            ripple_release(velocities);
            return false;
        }
        memcpy(velocities, current->velocities, velocity_count(current) * sizeof(float));
        copy = (ripple_current){velocities, current->columns, current->rows};
        flow->beats = beats_for(current);
    }
    flow->is_new |= current || flow->current.velocities;
    ripple_release((void *)flow->current.velocities);
    flow->current = copy;
    return true;
}

void ripple_flow_release(lake_flow *flow) {
    ripple_release((void *)flow->current.velocities);
    ripple_release_arena(flow->memory);
}

/* From 0 to 1. */
static double scrambled(int32_t x, int32_t y) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return (bits ^ bits >> 15) * 0x1p-32;
}

/* Smooth, with a hill or a hollow in each unit. */
static double noise_at(double x, double y) {
    const int32_t column = (int32_t)x;
    const int32_t row = (int32_t)y;
    const double across = (x - column) * (x - column) * (3 - 2 * (x - column));
    const double down = (y - row) * (y - row) * (3 - 2 * (y - row));
    return (1 - down) *
               ((1 - across) * scrambled(column, row) + across * scrambled(column + 1, row)) +
           down * ((1 - across) * scrambled(column, row + 1) +
                   across * scrambled(column + 1, row + 1));
}

/* In beats, from minus a half to a half. Folding the noise makes every lead as common as another.
 */
static double lead_at(double x, double y) {
    x *= PATCHES_PER_HEIGHT;
    y *= PATCHES_PER_HEIGHT;
    const double turns = 1.3 * noise_at(x, y) + 0.3 * noise_at(3 * x, 3 * y);
    return 2 * fabs(turns - floor(turns) - 0.5) - 0.5;
}

/* How far the water at a pixel goes in that time, in pixels, by the midpoint rule. */
static void trace(const lake_flow *flow, const water_look *look, double x, double y, double seconds,
                  double moved[2]) {
    const double step = seconds * look->height / TRACING_STEPS;
    const double per_width = 1.0 / look->width;
    const double per_height = 1.0 / look->height;
    moved[0] = moved[1] = 0;
    for (int32_t i = 0; i < TRACING_STEPS; i++) {
        double velocity[2] = {0};
        for (int32_t pass = 0; pass < 2; pass++) {
            current_at(&flow->current, (x + moved[0] + velocity[0] * step / 2) * per_width,
                       (y + moved[1] + velocity[1] * step / 2) * per_height, velocity);
        }
        moved[0] += velocity[0] * step;
        moved[1] += velocity[1] * step;
    }
}

static int16_t to_course(double number) {
    return (int16_t)round_int(clamp_real(number, -MOST_COURSE, MOST_COURSE));
}

/* The parabola through 0 that has these values TRACED_AGE before and after. */
static void fit(const lake_flow *flow, course_kind rate, int32_t column, double before,
                double after) {
    const double age = TRACED_AGE * BEAT_AGE / 32768;
    row_in(flow->nodes, rate)[column] = to_course((after - before) / (2 * age));
    row_in(flow->nodes, rate + 1)[column] = to_course((after + before) / (2 * age * age));
}

static void plan_node(const lake_flow *flow, const water_look *look, int32_t column, int32_t row) {
    const double x = column * flow->spacing + 0.5;
    const double y = row * flow->spacing + 0.5;
    const double seconds = TRACED_AGE * RIPPLE_FLOW_SECONDS / flow->beats;
    /* A young copy shows the water downstream, and an old one the water upstream. */
    double young[2];
    double old[2];
    trace(flow, look, x, y, seconds, young);
    trace(flow, look, x, y, -seconds, old);
    const double subpixels = 1 << LAKE_SUBPIXEL_BITS;
    fit(flow, COURSE_RATE_X, column, young[0] * subpixels, old[0] * subpixels);
    fit(flow, COURSE_RATE_Y, column, young[1] * subpixels, old[1] * subpixels);
    row_in(flow->nodes, COURSE_LEAD)[column] =
        (int16_t)round_int(lead_at(x / look->height, y / look->height) * (INT16_MAX - 1));
}

static row_set courses_of(const lake_flow *flow, int32_t row) {
    return (row_set){row_in(flow->courses, (ptrdiff_t)row * COURSES), flow->courses.gap};
}

static void plan_row(const lake_flow *flow, const water_look *look, int32_t row) {
    for (int32_t column = 0; column < flow->columns; column++) {
        plan_node(flow, look, column, row);
    }
    for (course_kind which = 0; which < COURSES; which++) {
        row_in(flow->nodes, which)[-1] = row_in(flow->nodes, which)[0];
    }
    const row_set courses = courses_of(flow, row);
    const stretch across = stretch_from(0.5, 1.0 / flow->spacing, flow->columns);
    look->kernels->spread_rows(courses, flow->nodes, COURSES, &across, padded_width(look));
    for (ptrdiff_t tile = 0; tile < tiles_across(look); tile++) {
        bool moves = false;
        for (course_kind which = 0; which < COURSE_LEAD; which++) {
            moves = moves || !is_level(row_in(courses, which) + tile * TILE_PIXELS, TILE_PIXELS);
        }
        flow->moves[(ptrdiff_t)row * tiles_across(look) + tile] = moves;
    }
}

void ripple_update_flow(lake_flow *flow, const water_look *look) {
    for (int32_t row = 0; flow->is_new && flow->current.velocities && row < flow->rows; row++) {
        plan_row(flow, look, row);
    }
    flow->is_new = false;
}

bool ripple_flow_moves(const lake_flow *flow, const water_look *look, int32_t x, int32_t y) {
    const bool *const above =
        flow->moves + (ptrdiff_t)(y / flow->spacing) * tiles_across(look) + x / TILE_PIXELS;
    return above[0] || above[tiles_across(look)];
}

flow_pixels ripple_flow_row(const lake_flow *flow, const water_look *look, const texel_bed *bed,
                            int32_t y) {
    const double beats = (flow->cycles - floor(flow->cycles)) * flow->beats;
    const int32_t time = round_int(beats * (1 << 16)) & UINT16_MAX;
    const int32_t top = waterline(look) > 0 ? waterline(look) : -bed_reach(bed);
    return (flow_pixels){.courses = courses_of(flow, y / flow->spacing),
                         .sides = flow->sides,
                         .down = to_q15((double)(y % flow->spacing) / flow->spacing),
                         .time = (int16_t)(time > INT16_MAX ? time - (1 << 16) : time),
                         .up = in_subpixels(top - y),
                         .furthest_down = in_subpixels(look->height + bed->margin - 1 - y)};
}
