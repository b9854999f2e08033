/* Corrects a photo's water by the user's swipes. */
#ifndef PHOTO_STROKES_H
#define PHOTO_STROKES_H

#include "study.h"
#include "swipe.h"

/* Takes them in order. One of water only ever adds water, and one of land only takes it away. */
void strokes_apply(study *photo, const swipe *swipes, size_t count);

#endif
