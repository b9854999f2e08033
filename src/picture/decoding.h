/* One file being decoded: what every format's decoder is given, and the words for its failures. */
#ifndef PICTURE_DECODING_H
#define PICTURE_DECODING_H

#include "common/bitmap.h"
#include "source.h"

enum {
    HEAD_BYTES = 4096,
    MOST_MEGAPIXELS = 256,
    DETAIL_BYTES = 200 /* for a library's error message */
};

/* The order of a pixel's bytes. */
enum {
    BLUE,
    GREEN,
    RED,
    ALPHA
};

typedef struct decoding {
    source in;            /* at its start when the decoder is called */
    span head;            /* the first HEAD_BYTES, or all of a shorter file */
    const char *format;   /* its name, for messages */
    ripple_image picture; /* upright sRGB with straight alpha; freed by the caller on failure */
    problem *why;         /* the cause and the way out; the caller adds the file's name */
} decoding;

typedef bool decoder(decoding *job);

/* Fails if a declared size is past the limit. Call it before allocating anything for that size. */
bool decoding_check_size(decoding *job, int64_t width, int64_t height);
/* Checks a size, and gives the picture that size, with undefined pixels. */
bool decoding_allocate(decoding *job, int64_t width, int64_t height);
/* Makes every pixel transparent. */
void decoding_clear(const decoding *job);
/* As source_copy, but describes a failure. */
uint8_t *decoding_copy(decoding *job, int64_t from, size_t size);

/* Each of these describes a failure and is false. */
static inline bool decoding_truncated(const decoding *job) {
    return FAIL(job->why, "this %s file is truncated; fetch or save it again", job->format);
}

/* After an overrun the file is called truncated, whatever the detail. */
static inline bool decoding_damaged(const decoding *job, const char *detail) {
    return job->in.overrun ? decoding_truncated(job)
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

/* Undoes premultiplication. The level and the alpha run from 0 to `most`. */
static inline uint32_t unmultiplied(uint32_t level, uint32_t alpha, uint32_t most) {
    return level < alpha ? rescaled(level, alpha, most) : most;
}

#endif
