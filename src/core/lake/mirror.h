/* The mirror image: what still water would show. It is the photo's own reflection, or for a flood
 * what stands above the line. Land is taken out of it, so that no wave can smear land into the
 * water. It is then blurred up and down, each row as far as its roughness scatters, so that one
 * look-up a pixel is enough. No column depends on another. */
#ifndef CORE_LAKE_MIRROR_H
#define CORE_LAKE_MIRROR_H

#include "core/lake/view.h"
#include "core/swell/waves.h"

typedef struct mirror {
    stored_picture image;
    stored_picture above; /* rows beyond the picture's top, for a flood; there may be none */
    int16_t *kept;        /* Q15, for each row: how much of its own colour the blur leaves it */
    int16_t *carried;     /* a row of levels on their way through the blur */
    int32_t *land_tops;   /* for each column: the row at which its run of land began */
} mirror;

/* Destroy it after a failure too. */
bool ripple_mirror_create(mirror *made, const stored_picture *picture);
void ripple_mirror_destroy(mirror *still);

/* Call it when the view, the refraction or the waves' shapes have changed. */
void ripple_plan_blur(const mirror *still, const lake_view *view, const cell_waves *waves);
/* Lays the columns of a box, from the waterline down. */
void ripple_lay_mirror(const mirror *still, const lake_view *view, int16_t *freedom,
                       ripple_box columns);

#endif
