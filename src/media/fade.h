/* One picture giving way to another. What shows depends on the time alone, so a recording has it
 * as the window did. */
#ifndef MEDIA_FADE_H
#define MEDIA_FADE_H

#include "settings/settings.h"

/* A zeroed one is not running. */
typedef struct fade {
    ripple_image old;
    int64_t began, length;        /* ticks */
    ripple_image from, to, mixed; /* at the size last asked for */
} fade;

bool fade_begin(fade *self, const ripple_image *shown, const settings *all, int64_t time,
                int64_t length, problem *why);
void fade_end(fade *self);
/* For when the picture that it leads to has changed. */
void fade_retarget(fade *self);
/* Fills `mixed`. */
bool fade_mix(fade *self, const ripple_image *next, const settings *all, int64_t time,
              problem *why);

static inline bool fade_is_on(const fade *self) {
    return self->old.pixels != NULL;
}

/* The size to decode or mix a picture at, if it changes in every frame: no larger than is seen. */
extent moving_picture_size(const settings *all, extent whole);

#endif
