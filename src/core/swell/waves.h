/* A breeze over a field's cells. This is where the pond and the lake both get its slopes. */
#ifndef CORE_SWELL_WAVES_H
#define CORE_SWELL_WAVES_H

#include "core/kernels/kernels.h"
#include "ripple/swell.h"

enum {
    MOST_OCTAVES = 3,
    MOST_WAVES = MOST_OCTAVES * RIPPLE_SWELL_WAVES
};

typedef struct swell_moment {
    const ripple_swell *swell; /* a breeze that blows, or NULL */
    double cells_per_unit, seconds;
} swell_moment;

/* One copy of a breeze's waves, at a size of its own. */
typedef struct octave {
    double length, steepness, speed; /* times the breeze's own */
    double turns;                    /* added to every phase */
} octave;

typedef struct cell_wave {
    double rate[2];  /* turns a cell, right and down */
    double slope[2]; /* amplitude times wavenumber, right and down, without gusts */
    double turns;    /* at the origin */
    double scrolled; /* turns that the field's scrolling adds */
} cell_wave;

typedef struct cell_waves {
    int32_t count; /* 0 without wind */
    double level;  /* their steepness, as a share of a new breeze's */
    double gust;   /* multiplies every slope */
    cell_wave each[MOST_WAVES];
} cell_waves;

/* Evenly spaced samples from left to right. */
typedef struct wave_line {
    int32_t count, middle; /* samples, and the index of the one whose place is given */
    double x, y, spacing;  /* cells */
    double gain;           /* times a wave's slope and its wave_shape, gives what is summed */
    const double *shares;  /* of each wave, from 0 to 1; NULL for all of every wave */
} wave_line;

/* Returns whether any wave has a new length, heading or steepness. */
bool ripple_lay_out_waves(cell_waves *waves, const swell_moment *wind, const octave *octaves,
                          int32_t octave_count);
/* Keeps the waves in their place in the world, however far the field has scrolled. */
void ripple_scroll_waves(cell_waves *waves, const ripple_field *field);
/* Fills the slopes right and down, up to a whole vector past the line's count. */
void ripple_sum_waves(const cell_waves *waves, const kernel_table *kernels, const wave_line *line,
                      int16_t *const slopes[2]);

#endif
