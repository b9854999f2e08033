/* A koi's fins: thin fans of rays, which the bed shows through. */
#ifndef VIEW_LIFE_FINS_H
#define VIEW_LIFE_FINS_H

#include "variety.h"

/* It goes under what the picture holds. */
void paint_tail(const koi *fish, const ripple_image *picture);

#endif
