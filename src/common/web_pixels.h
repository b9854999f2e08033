/* A canvas has RGBA where Ripple has BGRA. */
#ifndef COMMON_WEB_PIXELS_H
#define COMMON_WEB_PIXELS_H

#include "bitmap.h"

/* Neither has a gap between rows, and they may be one picture. */
void swap_red_and_blue(const ripple_image *from, const ripple_image *to);

#endif
