/* What a moving picture is, before any of it is decoded. */
#ifndef FILM_FACTS_H
#define FILM_FACTS_H

#include "common/bitmap.h"

typedef enum film_kind {
    FILM_NONE, /* a still picture, or nothing we know */
    FILM_VIDEO,
    FILM_GIF,
    FILM_WEBP
} film_kind;

typedef enum sound_kind {
    SOUND_NONE,
    SOUND_AAC,
    SOUND_OPUS,
    SOUND_OTHER
} sound_kind;

typedef struct film_facts {
    film_kind kind;
    extent size; /* upright, with square pixels */
    double rate; /* frames a second */
    double seconds;
    sound_kind sound;
    bool untagged_hd; /* players take its colours to be BT.709 */
} film_facts;

/* A failure means that it looks like a film but cannot be read; the kind is then FILM_NONE. */
bool film_examine(const char *path, film_facts *facts, problem *why);

#endif
