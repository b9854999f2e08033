/* Only sums and products, so that readings are the same on any processor. */
#include "meters.h"

#include "common/numbers.h"

#include <string.h>

static const double SMOOTHING = 1.0 / 30; /* of each step's reading that a running mean takes in */
static const double FAINTEST_CM = 0.004;  /* from crest to trough; any less is rounding */
static const double MOST_UNEVEN = 1.25;   /* the longest period over the shortest */

/* Catmull and Rom's. A straight blend would make waves look lower between cells. */
static double cubic(const double near[4], double past) {
    const double third = 3 * (near[1] - near[2]) + near[3] - near[0];
    const double second = 2 * near[0] - 5 * near[1] + 4 * near[2] - near[3];
    return near[1] + past * (near[2] - near[0] + past * (second + past * third)) / 2;
}

static double height_at(const ripple_field *field, point cell) {
    const extent cells = {ripple_field_columns(field), ripple_field_rows(field)};
    const int16_t *const heights = ripple_field_heights(field);
    const point at = {clamped(cell.x - 0.5, -2, cells.width),
                      clamped(cell.y - 0.5, -2, cells.height)};
    const point first = {floor(at.x), floor(at.y)};
    double rows[4];
    for (int32_t down = 0; down < 4; down++) {
        const ptrdiff_t y = (ptrdiff_t)clamped(first.y + down - 1, 0, cells.height - 1);
        double row[4];
        for (int32_t across = 0; across < 4; across++) {
            row[across] = heights[y * cells.width +
                                  (ptrdiff_t)clamped(first.x + across - 1, 0, cells.width - 1)];
        }
        rows[down] = cubic(row, at.x - first.x);
    }
    return cubic(rows, at.y - first.y);
}

static void clear_line(meters *read) {
    memset(read->levels, 0, sizeof read->levels);
    memset(read->squares, 0, sizeof read->squares);
}

static void clear_probe(meters *read) {
    read->steps_probed = 0;
    read->probe_level = (level_filter){0};
}

void meters_clear(meters *read) {
    clear_probe(read);
    clear_line(read);
}

static bool has_moved(const piece *found, const settings *all, piece *last) {
    const piece now = found && !settings_have_lake(all) ? *found : (piece){0};
    const bool moved = !same_piece(&now, last);
    *last = now;
    return moved;
}

void meters_follow(meters *read, const apparatus *pieces, const settings *all) {
    if (has_moved(apparatus_newest(pieces, EVENT_PROBE), all, &read->probe)) {
        clear_probe(read);
    }
    if (has_moved(apparatus_newest(pieces, EVENT_INTENSITY), all, &read->line)) {
        clear_line(read);
    }
    if (all->stopwatch <= STOPWATCH_ZERO) {
        read->watched = 0;
    }
}

static void take_in(smoothed *mean, double number) {
    mean->once += (number - mean->once) * SMOOTHING;
    mean->twice += (mean->once - mean->twice) * SMOOTHING;
}

/* Under lasting waves the step's rounding lifts the water's level, which then rocks every three
 * seconds. This is Butterworth's high-pass at 0.8 Hz: it keeps 99% of a wave of 2 Hz. */
static double without_level(level_filter *state, double height) {
    const double gain = 0.041912; /* tan(pi 0.8 / 60) */
    const double drag = 1.414214 + gain;
    const double wave = (height - drag * state->rate - state->level) / (1 + drag * gain);
    state->level += 2 * gain * (state->rate + gain * wave);
    state->rate += 2 * gain * wave;
    return wave;
}

void meters_step(meters *read, const ripple_field *field, const projection *map,
                 double cm_per_height, bool sources_run) {
    if (read->probe.kind == EVENT_PROBE) {
        const double height =
            cm_per_height * height_at(field, project(map, IN_STAGE, IN_CELLS, read->probe.from));
        const double wave = without_level(&read->probe_level, height);
        read->probed[read->steps_probed++ % PROBE_STEPS] = sources_run ? wave : height;
    }
    if (read->line.kind != EVENT_INTENSITY) {
        return;
    }
    const point from = project(map, IN_STAGE, IN_CELLS, read->line.from);
    const point to = project(map, IN_STAGE, IN_CELLS, read->line.to);
    for (int32_t i = 0; i < INTENSITY_POINTS; i++) {
        const double height =
            cm_per_height * height_at(field, point_between(from, to, i / (INTENSITY_POINTS - 1.0)));
        const double wave = without_level(&read->levels[i], height);
        take_in(&read->squares[i], wave * wave);
    }
}

double meters_length(const projection *map, const piece *any) {
    return projection_cells_between(map, IN_STAGE, any->from, any->to) * CM_PER_CELL;
}

double meters_stopwatch(const meters *read, int64_t loop_steps) {
    const int64_t loop = loop_steps * TICKS_PER_STEP;
    return (double)(loop > 0 ? read->watched % loop : read->watched) / TICKS_PER_SECOND;
}

int32_t meters_probed_steps(const meters *read) {
    return read->steps_probed < PROBE_STEPS ? (int32_t)read->steps_probed : PROBE_STEPS;
}

double meters_probed(const meters *read, int32_t steps_ago) {
    return read->probed[(read->steps_probed - 1 - steps_ago) % PROBE_STEPS];
}

/* From the moments at which the height rose through the middle of its range. */
double meters_frequency(const meters *read) {
    const int32_t count = smaller(meters_probed_steps(read), RECENT_STEPS);
    range heights = {INFINITY, -INFINITY};
    for (int32_t ago = 0; ago < count; ago++) {
        const double height = meters_probed(read, ago);
        heights = (range){fmin(heights.low, height), fmax(heights.high, height)};
    }
    const double middle = (heights.low + heights.high) / 2;
    range periods = {INFINITY, 0};
    range rises = {0}; /* steps ago */
    int32_t waves = -1;
    for (int32_t ago = 1; ago < count; ago++) {
        const double before = meters_probed(read, ago) - middle;
        const double after = meters_probed(read, ago - 1) - middle;
        if (before >= 0 || after < 0) {
            continue;
        }
        const double rise = ago + before / (after - before);
        if (++waves == 0) {
            rises.low = rise;
        } else {
            periods = (range){fmin(periods.low, rise - rises.high),
                              fmax(periods.high, rise - rises.high)};
        }
        rises.high = rise;
    }
    const bool is_steady = waves >= 3 && heights.high - heights.low > FAINTEST_CM &&
                           periods.high < MOST_UNEVEN * periods.low;
    return is_steady ? waves * STEPS_PER_SECOND / (rises.high - rises.low) : 0;
}

double meters_intensity(const meters *read, int32_t which) {
    return read->squares[which].twice;
}
