/* The cells under the user's swipes. */
#ifndef PHOTO_SWIPES_H
#define PHOTO_SWIPES_H

#include "sim/mask.h"
#include "study.h"
#include "swipe.h"

/* Lists the cells that a swipe crosses, and returns how many: none if it misses the picture. */
int32_t swipe_cells(swipe line, extent size, int32_t cells[SURVEY_SIDE + 1]);
/* Paints the stretches of each swipe that the mask has wrong. One as short as the width of a reed
 * or an oar is let be, since a swipe cannot avoid those. */
void swipes_enforce(const study *photo, const swipe *swipes, size_t count, const mask *drawn);

#endif
