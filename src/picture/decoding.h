/* One file being decoded. A format's decoder gives the samples as they are stored and says what
 * they mean. Colour and orientation are then applied in the same way for every format. */
#ifndef PICTURE_DECODING_H
#define PICTURE_DECODING_H

#include "cicp.h"
#include "common/bitmap.h"
#include "span.h"

#include <stdio.h>

enum {
    DETAIL_BYTES = 200,              /* for a library's error message */
    WIDENED = UINT16_MAX / UINT8_MAX /* the factor from an 8-bit level to a 16-bit one */
};

/* Its creator frees what it holds, even after a failure. */
typedef struct decoding {
    span file;
    size_t at;          /* where decoding_read goes on */
    bool overrun;       /* bytes past the end were wanted, so the file was cut short */
    const char *format; /* its name, for messages */
    problem *why;       /* the cause and the way out; the file's name is added later */

    /* Set by decoding_allocate. */
    ripple_image picture;
    uint32_t layout; /* of the stored samples: one of Little CMS's TYPE_ values */
    uint8_t *deep;   /* 16-bit samples; 8-bit ones are stored in the picture itself */
    size_t pitch;    /* bytes in a row of stored samples */

    /* Set by the decoder, where the file says so. */
    cmsHPROFILE profile;
    cicp_codes codes; /* which outrank the profile */
    bool is_grey;     /* the three colours are alike, so a profile for grey applies */
    bool is_premultiplied, ignores_alpha;
    uint32_t orientation; /* Exif's tag */
} decoding;

typedef bool decoder(decoding *job);

/* Fails if a declared size is past the limit. Call it before allocating anything for that size. */
bool decoding_check_size(decoding *job, int64_t width, int64_t height);
/* Checks a size, and makes room for its samples, all zero. With 8 bits, a pixel must have four. */
bool decoding_allocate(decoding *job, int64_t width, int64_t height, uint32_t layout);
/* An ICC profile that is empty or unreadable counts as none. */
void decoding_set_profile(decoding *job, const void *bytes, size_t size);

/* For a library's callbacks. They read all of `size` or nothing, and seek as lseek does. */
bool decoding_read(decoding *job, void *bytes, size_t size);
int64_t decoding_seek(decoding *job, int64_t offset, int whence);

static inline void *decoding_row(const decoding *job, size_t y) {
    return (job->deep ? job->deep : job->picture.pixels) + y * job->pitch;
}

/* Each of these describes a failure and is false. */
static inline bool decoding_truncated(const decoding *job) {
    return FAIL(job->why, "this %s file is truncated; fetch or save it again", job->format);
}

/* After an overrun the file is called truncated, whatever the detail. */
static inline bool decoding_damaged(const decoding *job, const char *detail) {
    return job->overrun ? decoding_truncated(job)
                        : FAIL(job->why, "this %s file is damaged (%s); fetch or save it again",
                               job->format, detail);
}

static inline bool decoding_unsupported(const decoding *job, const char *what) {
    return FAIL(job->why, "this kind of %s file is not supported (%s); save it as PNG or JPEG",
                job->format, what);
}

/* A level from 0 to `most`, on a scale from 0 to `new_most`. */
static inline uint32_t rescaled(uint32_t level, uint32_t most, uint32_t new_most) {
    return (uint32_t)(((uint64_t)level * new_most + most / 2) / most);
}

/* One of an array of 8-bit or 16-bit samples, on the scale of 16 bits. */
static inline uint16_t level_at(const void *samples, size_t index, bool is_deep) {
    return is_deep ? ((const uint16_t *)samples)[index]
                   : (uint16_t)(((const uint8_t *)samples)[index] * WIDENED);
}

#endif
