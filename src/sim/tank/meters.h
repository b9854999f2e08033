/* What the ruler, the stopwatch, the probe and the intensity line read, in cm and seconds. */
#ifndef SIM_METERS_H
#define SIM_METERS_H

#include "apparatus.h"
#include "sim/projection.h"

enum {
    PROBE_STEPS = 10 * STEPS_PER_SECOND, /* that the probe remembers */
    RECENT_STEPS = 3 * STEPS_PER_SECOND, /* that its plot and its frequency cover */
    INTENSITY_POINTS = 401
};

/* A running mean, taken twice so that little of each wave is left in it. */
typedef struct smoothed {
    double once, twice;
} smoothed;

/* The state of a filter that follows the water's level, under its waves. */
typedef struct level_filter {
    double rate, level;
} level_filter;

/* Starts zeroed. */
typedef struct meters {
    piece probe, line;          /* where these readings were taken */
    double probed[PROBE_STEPS]; /* cm, in a circular buffer */
    int64_t steps_probed;
    level_filter probe_level, levels[INTENSITY_POINTS];
    smoothed squares[INTENSITY_POINTS];
    int64_t stopwatch_ticks; /* on the water's clock */
} meters;

/* Clears the readings of a meter that has moved or been removed. */
void meters_follow(meters *self, const apparatus *pieces, const settings *all);
/* Reads the step just taken. */
void meters_step(meters *self, const ripple_field *field, const projection *map,
                 double cm_per_height, bool sources_run);
/* Forgets what the probe and the line have read. */
void meters_clear(meters *self);

/* The length of any piece, in cm. */
double meters_length(const projection *map, const piece *any);
/* In seconds. In a loop it starts again with each round. */
double meters_stopwatch(const meters *self, int64_t loop_steps);
/* How many heights the probe remembers. */
int32_t meters_probed_steps(const meters *self);
/* In cm. */
double meters_probed(const meters *self, int32_t steps_ago);
/* In hertz, or 0 unless steady waves are passing the probe. */
double meters_frequency(const meters *self);
/* The mean square of the waves' height at one of the line's points, in square cm. */
double meters_intensity(const meters *self, int32_t which);

#endif
