/* The pond's pixels, in three stages:
 *   1. rows of the lattice and of the light are spread to rows of samples;
 *   2. three such rows are blended into shades: how each sample bends and lights the bed;
 *   3. each pixel takes its shade, or the mean of those around it, and looks up the bed.
 * Tiles in which nothing moves are only copied. */
#ifndef CORE_POND_DRAW_H
#define CORE_POND_DRAW_H

#include "core/look/bed.h"
#include "core/pond/light.h"
#include "core/sprites/sprites.h"

#include <stdatomic.h>

/* What every worker draws from. */
typedef struct pond_frame {
    const water_look *look;
    const pond_plane *plane;
    const texel_bed *bed;
    const pond_lattice *lattice;
    const sunlight *light; /* NULL without a breeze */
    const sprite_list *sprites;
    pond_optics optics;
} pond_frame;

/* Draws a band's rows in slices, as long as any are left. The workers on a band share `taken`,
 * which starts at 0. The band starts on a row with samples. */
void ripple_draw_pond_band(const pond_frame *frame, int32_t worker, int32_t band, int32_t top,
                           int32_t bottom, atomic_int *taken);

#endif
