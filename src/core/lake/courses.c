/* A copy that travels far takes a ledge or a breaker visibly out of its place, and one that travels
 * little only shuffles. So quick water gets short beats, and water slows where it crosses a strong
 * edge. */
#include "core/lake/courses.h"

#include "core/current.h"
#include "core/lake/rows.h"

static const int32_t NODES_PER_HEIGHT = 108;
static const int32_t LEAST_SPACING = 4;

static const double TRAVEL = 0.08;    /* of the height, in a beat, which sets their number */
static const int32_t QUICK_BEATS = 6; /* more would flutter, and only keep courses within reach */
static const int32_t MOST_BEATS = 12;
static const double OLDEST = 0.5 + HAND_OVER * 0x1p-16; /* beats: no older copy shows */

static const float MOST_CHANGE = 64; /* levels of brightness that pass in a beat at full pace */
static const float LEAST_PACE = 0.2F;
static const float PACE_STEP = 0.08F; /* from node to node, or the water would tear */

static const double TRACED_AGE = 0.5; /* beats, before and after, at which a parabola is true */
static const int32_t TRACING_STEPS = 2;
static const double DARKEST_LEVEL = 32; /* is added to both sides of a ratio of brightness */
static const double MOST_GAIN = 0.2;

/* Lanes run along the current, and across each the lead changes by a beat. Narrower ones would
 * shear the picture, and in wider ones a long stretch of a line would fade at once. */
static const double LANE_TRAVELS = 4;
static const double LEAST_LANE = 0.12;    /* of the height */
static const double WANDERING = 0.6;      /* lanes, from side to side */
static const double WANDERING_LENGTH = 2; /* lanes */

/* Q15 beats. A line's two copies meet at a seventh of its strength. More widens its gap. */
static const double HASTE = 0.36 * QUICKEST_FADE;
/* Lines count as dark where the brightness has this skewness. With none, as in dense foam, they
 * count as bright only in part, or each hand-over would dim the water. */
static const double DARK_SKEWNESS = -1.5;
static const double EVEN_SIGN = 0.35;
static const double LEAST_VARIANCE = 4; /* of levels; less is noise */

static size_t node_count(const flow_courses *courses) {
    return (size_t)courses->columns * (size_t)courses->rows;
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
    const int32_t column = (int32_t)floor(x);
    const int32_t row = (int32_t)floor(y);
    const double across = (x - column) * (x - column) * (3 - 2 * (x - column));
    const double down = (y - row) * (y - row) * (3 - 2 * (y - row));
    return (1 - down) *
               ((1 - across) * scrambled(column, row) + across * scrambled(column + 1, row)) +
           down * ((1 - across) * scrambled(column, row + 1) +
                   across * scrambled(column + 1, row + 1));
}

/* In beats, from minus a half to a half, some pixels from a node. It rises across one lane and
 * falls across the next, so each lead is as common as another. */
static double lead_at(const flow_courses *courses, int32_t column, int32_t row,
                      const float moved[2]) {
    const double *const heading = courses->heading;
    const double x = (column + (double)moved[0] / courses->spacing) * courses->lane_rate;
    const double y = (row + (double)moved[1] / courses->spacing) * courses->lane_rate;
    const double along = x * heading[0] + y * heading[1];
    const double across = x * heading[1] - y * heading[0];
    const double turns = (across + WANDERING * noise_at(across, along / WANDERING_LENGTH)) / 2;
    return 2 * fabs(turns - floor(turns) - 0.5) - 0.5;
}

flow_courses ripple_courses_create(const water_look *look, arena *memory) {
    flow_courses made = {.spacing = max_int(look->height / NODES_PER_HEIGHT, LEAST_SPACING)};
    made.columns = (look->width - 1) / made.spacing + 2;
    made.rows = (look->height - 1) / made.spacing + 2;
    made.spread = allocate_rows(memory, made.rows * COURSES, padded_width(look) + WIDEST_VECTOR);
    made.moves = ripple_allocate_in(
        memory, (size_t)made.rows * (size_t)padded_width(look) / TILE_PIXELS, sizeof(bool));
    made.travels = ripple_allocate_in(memory, node_count(&made), sizeof(float[2]));
    made.levels = ripple_allocate_in(memory, node_count(&made), sizeof(float));
    made.variances = ripple_allocate_in(memory, node_count(&made), sizeof(float));
    made.skews = ripple_allocate_in(memory, node_count(&made), sizeof(float));
    made.paces = ripple_allocate_in(memory, node_count(&made), sizeof(float));
    /* With room for a vector on both sides; see nodes_of. */
    made.nodes = allocate_rows(memory, COURSES, made.columns + 3 * WIDEST_VECTOR);
    return made;
}

static float length_of(const float travel[2]) {
    return sqrtf(travel[0] * travel[0] + travel[1] * travel[1]);
}

/* A mean in which each node counts by its own travel, so still water does not. */
static double usual_travel(const flow_courses *courses) {
    double sum = 0;
    double squares = 0;
    for (size_t i = 0; i < node_count(courses); i++) {
        const double length = length_of(courses->travels + 2 * i);
        sum += length;
        squares += length * length;
    }
    return sum > 0 ? squares / sum : 0;
}

/* Also chooses the beats. */
static void read_current(flow_courses *courses, const water_look *look,
                         const ripple_current *current, int32_t reach) {
    const double furthest = reach / OLDEST;
    const double fastest = furthest * MOST_BEATS;
    double net[2] = {0};
    float *travel = courses->travels;
    for (int32_t row = 0; row < courses->rows; row++) {
        for (int32_t column = 0; column < courses->columns; column++, travel += 2) {
            double velocity[2];
            current_at(current, (column * courses->spacing + 0.5) / look->width,
                       (row * courses->spacing + 0.5) / look->height, velocity);
            for (int32_t axis = 0; axis < 2; axis++) {
                travel[axis] = (float)clamp_real(
                    velocity[axis] * look->height * RIPPLE_FLOW_SECONDS, -fastest, fastest);
                net[axis] += travel[axis];
            }
        }
    }
    const double usual = usual_travel(courses);
    const double net_length = sqrt(net[0] * net[0] + net[1] * net[1]);
    for (int32_t axis = 0; axis < 2; axis++) {
        courses->heading[axis] = net_length > 0 ? net[axis] / net_length : axis;
    }
    const double wanted = clamp_real(usual / (TRAVEL * look->height), 1, QUICK_BEATS);
    courses->beats = (int32_t)ceil(clamp_real(usual / furthest, wanted, MOST_BEATS));
    for (size_t i = 0; i < node_count(courses); i++) {
        travel = courses->travels + 2 * i;
        const double length = length_of(travel);
        const float share =
            (float)(length > furthest * courses->beats ? furthest / length : 1.0 / courses->beats);
        travel[0] *= share;
        travel[1] *= share;
    }
}

static inline void add_powers(int32_t sums[3], const uint32_t *pixel) {
    const uint8_t *const colours = (const uint8_t *)pixel;
    const int32_t level = (colours[0] + 2 * colours[1] + colours[2]) / 4;
    sums[0] += level;
    sums[1] += level * level;
    sums[2] += level * level * level;
}

/* The means of the brightness, its square and its cube, which find_moments then centres. They are
 * read along both diagonals of each node's square, so that no thin line slips between. */
static void read_levels(const flow_courses *courses, const water_look *look,
                        const uint32_t *image) {
    enum {
        STEPS = 8,
        SAMPLES = 2 * STEPS
    };
    const int32_t top = clamp_int(waterline(look), 0, look->height - 1);
    int32_t offsets[STEPS];
    for (int32_t i = 0; i < STEPS; i++) {
        offsets[i] = (2 * i + 1) * courses->spacing / (2 * STEPS) - courses->spacing / 2;
    }
    for (int32_t row = 0, node = 0; row < courses->rows; row++) {
        const uint32_t *lines[STEPS];
        for (int32_t i = 0; i < STEPS; i++) {
            const int32_t y = clamp_int(row * courses->spacing + offsets[i], top, look->height - 1);
            lines[i] = image + pixel_index(look, 0, y);
        }
        for (int32_t column = 0; column < courses->columns; column++, node++) {
            int32_t sums[3] = {0};
            for (int32_t i = 0; i < STEPS; i++) {
                const int32_t x =
                    clamp_int(column * courses->spacing + offsets[i], 0, look->width - 1);
                add_powers(sums, lines[i] + x);
                add_powers(sums, lines[STEPS - 1 - i] + x);
            }
            courses->levels[node] = (float)sums[0] / SAMPLES;
            courses->variances[node] = (float)sums[1] / SAMPLES;
            courses->skews[node] = (float)sums[2] / SAMPLES;
        }
    }
}

/* Along each row and column, and back: each node takes in the one before it. */
static inline void sweep(const flow_courses *courses, float *grid,
                         float (*taken_in)(float own, float before)) {
    const ptrdiff_t columns = courses->columns;
    const ptrdiff_t count = (ptrdiff_t)node_count(courses);
    for (float *row = grid; row < grid + count; row += columns) {
        for (ptrdiff_t x = 1; x < columns; x++) {
            row[x] = taken_in(row[x], row[x - 1]);
        }
        for (ptrdiff_t x = columns - 2; x >= 0; x--) {
            row[x] = taken_in(row[x], row[x + 1]);
        }
    }
    for (ptrdiff_t i = columns; i < count; i++) {
        grid[i] = taken_in(grid[i], grid[i - columns]);
    }
    for (ptrdiff_t i = count - columns - 1; i >= 0; i--) {
        grid[i] = taken_in(grid[i], grid[i + columns]);
    }
}

static float blurred_a_little(float own, float before) {
    return 0.7F * own + 0.3F * before;
}

static float blurred(float own, float before) {
    return 0.4F * own + 0.6F * before;
}

static float eased(float own, float before) {
    return own < before + PACE_STEP ? own : before + PACE_STEP;
}

/* A grid with `count` floats for each node, bilinearly, some pixels from a node. */
static inline void read_at(const flow_courses *courses, const float *grid, ptrdiff_t count,
                           int32_t column, int32_t row, const float moved[2], float *out) {
    const float per_pixel = 1 / (float)courses->spacing;
    const float x =
        (float)clamp_real((float)column + moved[0] * per_pixel, 0, courses->columns - 1);
    const float y = (float)clamp_real((float)row + moved[1] * per_pixel, 0, courses->rows - 1);
    const int32_t left = min_int((int32_t)x, courses->columns - 2);
    const int32_t top = min_int((int32_t)y, courses->rows - 2);
    const float *const above = grid + ((ptrdiff_t)top * courses->columns + left) * count;
    const float *const below = above + courses->columns * count;
    for (ptrdiff_t i = 0; i < count; i++) {
        const float upper = above[i] + (x - (float)left) * (above[count + i] - above[i]);
        const float lower = below[i] + (x - (float)left) * (below[count + i] - below[i]);
        out[i] = upper + (y - (float)top) * (lower - upper);
    }
}

static float level_at(const flow_courses *courses, int32_t column, int32_t row,
                      const float moved[2]) {
    float level;
    read_at(courses, courses->levels, 1, column, row, moved, &level);
    return level;
}

/* The change is summed on both sides of a node, so that a crest or a ledge counts at its middle. */
static void slow_at_edges(const flow_courses *courses) {
    for (int32_t row = 0, i = 0; row < courses->rows; row++) {
        for (int32_t column = 0; column < courses->columns; column++, i++) {
            const float *const travel = courses->travels + 2 * (ptrdiff_t)i;
            const float ahead[2] = {travel[0] / 4, travel[1] / 4};
            const float behind[2] = {-ahead[0], -ahead[1]};
            const float own = courses->levels[i];
            const float change = 2 * (fabsf(level_at(courses, column, row, ahead) - own) +
                                      fabsf(level_at(courses, column, row, behind) - own));
            const float share = MOST_CHANGE / (change + 1);
            courses->paces[i] = (float)clamp_real(share * share, LEAST_PACE, 1);
        }
    }
    sweep(courses, courses->paces, eased);
    sweep(courses, courses->paces, blurred_a_little);
    for (size_t i = 0; i < 2 * node_count(courses); i++) {
        courses->travels[i] *= courses->paces[i / 2];
    }
}

/* The levels have been blurred a little. All three means end up with the same broad blur. */
static void find_moments(const flow_courses *courses) {
    sweep(courses, courses->variances, blurred_a_little);
    sweep(courses, courses->skews, blurred_a_little);
    sweep(courses, courses->levels, blurred);
    sweep(courses, courses->variances, blurred);
    sweep(courses, courses->skews, blurred);
    for (size_t i = 0; i < node_count(courses); i++) {
        const float mean = courses->levels[i];
        courses->variances[i] -= mean * mean;
        courses->skews[i] -= mean * (3 * courses->variances[i] + mean * mean);
    }
}

static int16_t *nodes_of(const flow_courses *courses, course_kind which) {
    return row_in(courses->nodes, which) + WIDEST_VECTOR;
}

static int16_t to_course(double number) {
    return (int16_t)round_int(clamp_real(number, -MOST_COURSE, MOST_COURSE));
}

/* The parabola through 0 that has these values TRACED_AGE before and after. */
static void fit(const flow_courses *courses, course_kind rate, int32_t column, double before,
                double after) {
    const double age = TRACED_AGE;
    nodes_of(courses, rate)[column] = to_course((after - before) * (1 / (2 * age)));
    nodes_of(courses, rate + 1)[column] = to_course((after + before) * (1 / (2 * age * age)));
}

/* For a node that hands over from the water upstream to that downstream. A line of foam leaves one
 * pixel and comes to another, a beat's travel upstream, so each makes up for half of the difference
 * in their leads. Where the water's lines are clearly dark, the sign is turned. */
static int16_t haste_at(const flow_courses *courses, int32_t column, int32_t row,
                        float moved[2][2]) {
    float variances[2];
    float skews[2];
    for (int32_t i = 0; i < 2; i++) {
        read_at(courses, courses->variances, 1, column, row, moved[i], &variances[i]);
        read_at(courses, courses->skews, 1, column, row, moved[i], &skews[i]);
    }
    const double variance = fmax((variances[0] + variances[1]) / 2, LEAST_VARIANCE);
    const double skewness = (skews[0] + skews[1]) / 2 / (variance * sqrt(variance));
    const double sign = clamp_real(EVEN_SIGN - (1 + EVEN_SIGN) * skewness / DARK_SKEWNESS, -1, 1);
    const double apart =
        lead_at(courses, column, row, moved[1]) - lead_at(courses, column, row, moved[0]);
    return to_course(sign * clamp_real(HASTE + apart * HALF_SHARE, -MOST_HASTE, MOST_HASTE));
}

/* A young copy shows the water downstream, and an old one the water upstream. Broad shading is
 * light and not water, so the gain puts back what the copy has carried off. */
static void trace_node(const flow_courses *courses, int32_t column, int32_t row) {
    const ptrdiff_t node = (ptrdiff_t)row * courses->columns + column;
    const float *const own = courses->travels + 2 * node;
    const bool moves = own[0] != 0 || own[1] != 0;
    float moved[2][2] = {{0}};
    double gains[2] = {0};
    for (int32_t is_old = 0; moves && is_old < 2; is_old++) {
        const float step = (float)((is_old ? -TRACED_AGE : TRACED_AGE) / TRACING_STEPS);
        float *const at = moved[is_old];
        float travel[2] = {own[0], own[1]};
        for (int32_t i = 0; i < TRACING_STEPS; i++) {
            const float halfway[2] = {at[0] + travel[0] * step / 2, at[1] + travel[1] * step / 2};
            read_at(courses, courses->travels, 2, column, row, halfway, travel);
            at[0] += travel[0] * step;
            at[1] += travel[1] * step;
        }
        const double ratio = (courses->levels[node] + DARKEST_LEVEL) /
                             (level_at(courses, column, row, at) + DARKEST_LEVEL);
        gains[is_old] = clamp_real(ratio - 1, -MOST_GAIN, MOST_GAIN) * GAIN_ONE;
    }
    const double subpixels = 1 << LAKE_SUBPIXEL_BITS;
    fit(courses, COURSE_RATE_X, column, moved[0][0] * subpixels, moved[1][0] * subpixels);
    fit(courses, COURSE_RATE_Y, column, moved[0][1] * subpixels, moved[1][1] * subpixels);
    fit(courses, COURSE_RATE_GAIN, column, gains[0], gains[1]);
    nodes_of(courses, COURSE_LEAD)[column] =
        (int16_t)round_int(lead_at(courses, column, row, (float[2]){0}) * (INT16_MAX - 1));
    nodes_of(courses, COURSE_HASTE)[column] =
        (int16_t)(moves ? haste_at(courses, column, row, moved) : 0);
}

static void trace_row(const flow_courses *courses, const water_look *look, int32_t row) {
    for (int32_t column = 0; column < courses->columns; column++) {
        trace_node(courses, column, row);
    }
    for (course_kind which = 0; which < COURSES; which++) {
        int16_t *const nodes = nodes_of(courses, which);
        nodes[-1] = nodes[0];
        nodes[courses->columns] = nodes[courses->columns - 1];
    }
    const row_set spread = courses_of(courses, row);
    const stretch across = stretch_from(0.5, 1.0 / courses->spacing, courses->columns);
    look->kernels->spread_rows(spread, (row_set){nodes_of(courses, 0), courses->nodes.gap}, COURSES,
                               &across, padded_width(look));
    for (int32_t x = 0; x < look->width; x += TILE_PIXELS) {
        bool moves = false;
        for (course_kind which = 0; which < COURSE_LEAD; which++) {
            moves = moves || !is_level(row_in(spread, which) + x,
                                       (size_t)min_int(TILE_PIXELS, look->width - x));
        }
        *moves_at(courses, look, x, row) = moves;
    }
}

void ripple_trace_courses(flow_courses *courses, const water_look *look,
                          const ripple_current *current, const uint32_t *image, int32_t reach) {
    read_current(courses, look, current, reach);
    read_levels(courses, look, image);
    sweep(courses, courses->levels, blurred_a_little);
    slow_at_edges(courses);
    find_moments(courses);
    courses->lane_rate =
        courses->spacing / fmax(LANE_TRAVELS * usual_travel(courses), LEAST_LANE * look->height);
    for (int32_t row = 0; row < courses->rows; row++) {
        trace_row(courses, look, row);
    }
}
