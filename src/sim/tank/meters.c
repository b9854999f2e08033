/* Readings are taken at each step, so they do not depend on the frame rate. They use only sums and
 * products, so they are the same on any processor. */
#include "meters.h"

#include "common/numbers.h"

#include <string.h>

static const double SMOOTHING = 1.0 / 30; /* the weight of each step in a running mean */
static const double FAINTEST_CM = 0.004;  /* from crest to trough; any less is rounding */
static const double MOST_UNEVEN = 1.25; /* in steady waves, the longest period over the shortest */

/* A Catmull-Rom spline. A straight blend would make waves look lower between cells. */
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

static void clear_line(meters *self) {
    memset(self->levels, 0, sizeof self->levels);
    memset(self->squares, 0, sizeof self->squares);
}

static void clear_probe(meters *self) {
    self->steps_probed = 0;
    self->probe_level = (level_filter){0};
}

void meters_clear(meters *self) {
    clear_probe(self);
    clear_line(self);
}

static bool has_moved(const piece *found, const settings *all, piece *last) {
    const piece now = found && !settings_have_lake(all) ? *found : (piece){0};
    const bool moved = !same_piece(&now, last);
    *last = now;
    return moved;
}

void meters_follow(meters *self, const apparatus *pieces, const settings *all) {
    if (has_moved(apparatus_newest(pieces, EVENT_PROBE), all, &self->probe)) {
        clear_probe(self);
    }
    if (has_moved(apparatus_newest(pieces, EVENT_INTENSITY), all, &self->line)) {
        clear_line(self);
    }
    if (all->stopwatch <= STOPWATCH_ZERO) {
        self->stopwatch_ticks = 0;
    }
}

static void add_to_mean(smoothed *mean, double number) {
    mean->once += (number - mean->once) * SMOOTHING;
    mean->twice += (mean->once - mean->twice) * SMOOTHING;
}

/* Under steady waves the step's rounding raises the water's level, which then rocks every three
 * seconds. This Butterworth high-pass at 0.8 Hz removes that, and keeps 99% of a wave of 2 Hz. */
static double without_level(level_filter *state, double height) {
    const double gain = 0.041912; /* tan(pi 0.8 / 60) */
    const double drag = 1.414214 + gain;
    const double wave = (height - drag * state->rate - state->level) / (1 + drag * gain);
    state->level += 2 * gain * (state->rate + gain * wave);
    state->rate += 2 * gain * wave;
    return wave;
}

void meters_step(meters *self, const ripple_field *field, const projection *map,
                 double cm_per_height, bool sources_run) {
    if (self->probe.kind == EVENT_PROBE) {
        const double height =
            cm_per_height * height_at(field, project(map, IN_STAGE, IN_CELLS, self->probe.from));
        const double wave = without_level(&self->probe_level, height);
        self->probed[self->steps_probed++ % PROBE_STEPS] = sources_run ? wave : height;
    }
    if (self->line.kind != EVENT_INTENSITY) {
        return;
    }
    const point from = project(map, IN_STAGE, IN_CELLS, self->line.from);
    const point to = project(map, IN_STAGE, IN_CELLS, self->line.to);
    for (int32_t i = 0; i < INTENSITY_POINTS; i++) {
        const double height =
            cm_per_height * height_at(field, point_between(from, to, i / (INTENSITY_POINTS - 1.0)));
        const double wave = without_level(&self->levels[i], height);
        add_to_mean(&self->squares[i], wave * wave);
    }
}

double meters_length(const projection *map, const piece *any) {
    return projection_cells_between(map, IN_STAGE, any->from, any->to) * CM_PER_CELL;
}

double meters_stopwatch(const meters *self, int64_t loop_steps) {
    const int64_t loop = loop_steps * TICKS_PER_STEP;
    return (double)(loop > 0 ? self->stopwatch_ticks % loop : self->stopwatch_ticks) /
           TICKS_PER_SECOND;
}

int32_t meters_probed_steps(const meters *self) {
    return self->steps_probed < PROBE_STEPS ? (int32_t)self->steps_probed : PROBE_STEPS;
}

double meters_probed(const meters *self, int32_t steps_ago) {
    return self->probed[(self->steps_probed - 1 - steps_ago) % PROBE_STEPS];
}

/* Measured between the moments at which the height rose through the middle of its range. */
double meters_frequency(const meters *self) {
    const int32_t count = smaller(meters_probed_steps(self), RECENT_STEPS);
    range heights = {INFINITY, -INFINITY};
    for (int32_t ago = 0; ago < count; ago++) {
        const double height = meters_probed(self, ago);
        heights = (range){fmin(heights.low, height), fmax(heights.high, height)};
    }
    const double middle = (heights.low + heights.high) / 2;
    range periods = {INFINITY, 0};
    range rises = {0}; /* steps ago */
    int32_t waves = -1;
    for (int32_t ago = 1; ago < count; ago++) {
        const double before = meters_probed(self, ago) - middle;
        const double after = meters_probed(self, ago - 1) - middle;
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

double meters_intensity(const meters *self, int32_t which) {
    return self->squares[which].twice;
}
