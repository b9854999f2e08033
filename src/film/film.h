/* A video or an animation, as an endless run of opaque frames of any size and rate. */
#ifndef FILM_FILM_H
#define FILM_FILM_H

#include "facts.h"
#include "scene/settings.h"

typedef struct film film;

typedef struct film_wish {
    extent size; /* which the film covers */
    double rate;
    bed_kind bed; /* shows through what is transparent */
    bool repeats; /* or else its last frame stays */
} film_wish;

/* NULL on failure. */
film *film_open(const char *path, const film_facts *facts, film_wish wish, problem *why);
void film_close(film *reel);
/* Makes an empty or owned bitmap the next frame. Past the end, it is left as it was. */
bool film_read(film *reel, ripple_image *frame, problem *why);

/* A picture, or else a video's first frame. The facts say which. */
bool film_or_picture_load(const char *path, bed_kind bed, ripple_image *picture, film_facts *facts,
                          problem *why);

#endif
