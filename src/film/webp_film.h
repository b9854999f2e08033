/* Animated WebP, through libwebp. */
#ifndef FILM_WEBP_FILM_H
#define FILM_WEBP_FILM_H

#include "facts.h"

typedef struct webp_film webp_film;

/* Leaves the facts alone unless the file is an animation. */
void webp_film_examine(const char *path, film_facts *facts);

/* NULL on failure. */
webp_film *webp_film_open(const char *path, problem *why);
void webp_film_close(webp_film *film);
/* The frame, with straight alpha, that shows at a time of its loop. It lasts until the next call.
 */
bool webp_film_frame(webp_film *film, double seconds, ripple_image *frame, problem *why);

#endif
