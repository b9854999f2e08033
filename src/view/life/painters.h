/* Each of these paints on a clear picture, premultiplied. `sun` is in turns, clockwise from
 * the picture's right. */
#ifndef VIEW_LIFE_PAINTERS_H
#define VIEW_LIFE_PAINTERS_H

#include <ripple/base.h>

enum {
    LONGEST_PORTRAIT = 512 /* pixels */
};

/* With its nose at the left, and no side fins. */
void paint_koi(uint32_t seed, const ripple_image *picture);
/* Its body's skin, unrolled and unlit. The middle row is its back, and the first and last its
 * belly. */
void paint_koi_skin(uint32_t seed, const ripple_image *picture);
/* Half its body's width at each of some places from its nose. All are shares of its length. */
void koi_outline(uint32_t seed, const float *places, int32_t count, float *halves);
/* Adds them under a koi. `spread` is from 0, folded, to 1. */
void paint_side_fins(uint32_t seed, float spread, const ripple_image *picture);
void paint_pad(uint32_t seed, float sun, const ripple_image *picture);
void paint_flower(uint32_t seed, float sun, const ripple_image *picture);
void paint_petal(uint32_t seed, float sun, const ripple_image *picture);
void paint_pellet(uint32_t seed, const ripple_image *picture);

#endif
