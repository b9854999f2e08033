/* Fitting a picture to a frame. The bytes are the same on every processor, which no packaged
 * scaler promises, and a picture that already has the frame's size is copied exactly. */
#ifndef PICTURE_SCALE_H
#define PICTURE_SCALE_H

#include "common/bitmap.h"

/* Makes `covered`, an empty or owned bitmap, a frame that the picture covers, centred. */
bool scale_to_cover(const ripple_image *picture, extent size, ripple_image *covered, problem *why);
/* The same for any part of it, of the frame's proportions. Around the picture lies a blur of it. */
bool scale_to_crop(const ripple_image *picture, crop shown, extent size, ripple_image *framed,
                   problem *why);
/* That blur alone: the picture, dim and out of focus. */
bool scale_to_surround(const ripple_image *picture, extent size, ripple_image *framed,
                       problem *why);

/* A size with the same proportions whose longer side is at most `longest`. */
extent scale_within(extent size, int32_t longest);

#endif
