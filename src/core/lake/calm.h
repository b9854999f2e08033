/* Where a photo's water is a calm mirror. Elsewhere it has waves or foam of its own, or it flows,
 * and a mirror's blur and sway would smear it. A mirror has no more fine detail than what stands
 * above the line, so water whose foam and streaks have more is rough. This is judged in square
 * patches. */
#ifndef CORE_LAKE_CALM_H
#define CORE_LAKE_CALM_H

#include "core/look/look.h"

typedef struct calm_patch {
    int32_t samples;          /* that lay in open water */
    int32_t detail, mirrored; /* sums over those, and over the pixels that they would mirror */
    bool flows;
} calm_patch;

typedef struct lake_calm {
    int32_t side, columns, rows; /* pixels, and patches */
    calm_patch *patches;
    row_set shares; /* Q15, for each patch: 1 for a mirror, a half if rough, and less in a fall */
    row_set spread; /* and for each column of pixels, along each row of patches */
    bool *is_rough; /* for each row of patches: whether any is */
} lake_calm;

/* The memory is the look's. */
lake_calm ripple_calm_create(water_look *look);
/* Judges the columns of a box again, and the current, which may have no velocities. Returns the
 * columns whose calm has changed. */
ripple_box ripple_update_calm(const lake_calm *calm, const water_look *look,
                              const ripple_current *current, ripple_box changed);
/* How calm a row of pixels is. It has no rows if all of it is a mirror. */
blended_rows ripple_calm_row(const lake_calm *calm, int32_t y);

#endif
