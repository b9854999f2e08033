/* Telling a picture's format from its first bytes. */
#ifndef PICTURE_SNIFF_H
#define PICTURE_SNIFF_H

#include "decoding.h"

typedef struct picture_format {
    const char *name;
    decoder *decode; /* NULL for a format that is known only so that it can be named */
} picture_format;

/* NULL for what is not a picture. */
const picture_format *sniff_format(span head);

#endif
