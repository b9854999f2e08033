/* The breeze on the lake. Near water shows short waves and far water long ones, so the waves are
 * repeated in octaves. One that is too short for its pixels fades out, and becomes roughness. */
#ifndef CORE_LAKE_BREEZE_H
#define CORE_LAKE_BREEZE_H

#include "core/lake/view.h"
#include "core/swell/waves.h"

enum {
    BREEZE_UNITS = 1 << 17 /* of its slopes, for a slope of 1 */
};

/* Returns whether the roughness has changed. */
bool ripple_lay_out_lake_waves(cell_waves *waves, const swell_moment *wind);
/* Fills each pixel's slopes, sideways and toward the eye. `samples` are two rows to work in. */
void ripple_lake_breeze_row(const cell_waves *waves, const look *shared, const lake_row *row,
                            int16_t *const samples[2], int16_t *const slopes[2]);
/* How far the waves that a row is too coarse for scatter its look-ups, as a slope. */
double ripple_lake_roughness(const cell_waves *waves, const look *shared, const lake_row *row);

#endif
