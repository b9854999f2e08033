/* PBM, PGM and PPM through SDL2_image. It refuses 16 bits, as raw converters write, and text that
 * ends without a line break. So 16-bit and text levels are read here. */
#include "formats.h"

#include <SDL_image.h>
#include <ctype.h>

typedef struct reader {
    source *in;
    uint8_t buffer[HEAD_BYTES];
    size_t filled, at;
    bool is_text, is_grey;
    int64_t most; /* the level of white */
} reader;

/* -1 past the end. */
static int32_t next_byte(reader *pnm) {
    if (pnm->at == pnm->filled) {
        pnm->at = 0;
        pnm->filled = source_read_some(pnm->in, pnm->buffer, sizeof pnm->buffer);
    }
    return pnm->at < pnm->filled ? pnm->buffer[pnm->at++] : -1;
}

/* Skips blanks and comments, and takes the byte after the number too. -1 if there is no number. */
static int64_t next_number(reader *pnm) {
    bool in_comment = false;
    int32_t letter = 0;
    do {
        letter = next_byte(pnm);
        in_comment = letter == '#' || (in_comment && letter != '\n' && letter != '\r');
    } while (letter >= 0 && (in_comment || letter <= ' '));
    int64_t number = isdigit(letter) ? 0 : -1;
    for (; isdigit(letter) && number < INT64_MAX / 100; letter = next_byte(pnm)) {
        number = number * 10 + (letter - '0');
    }
    return number;
}

/* -1 if there is none. */
static int64_t next_level(reader *pnm) {
    if (pnm->is_text) {
        return next_number(pnm);
    }
    const int64_t high = next_byte(pnm);
    const int64_t low = next_byte(pnm);
    return low < 0 ? -1 : high * 256 + low;
}

static bool failed(const decoding *job, const reader *pnm) {
    return pnm->filled == 0 ? decoding_truncated(job)
                            : decoding_damaged(job, "a number is missing or out of range");
}

static bool read_pixels(const decoding *job, reader *pnm) {
    const uint8_t *const end = bitmap_at(&job->picture, 0, job->picture.height);
    for (uint8_t *pixel = job->picture.pixels; pixel < end; pixel += BYTES_PER_PIXEL) {
        int64_t level = 0;
        for (int32_t c = RED; c >= BLUE; c--) {
            level = c == RED || !pnm->is_grey ? next_level(pnm) : level;
            if (level < 0 || level > pnm->most) {
                return failed(job, pnm);
            }
            pixel[c] = (uint8_t)rescaled((uint32_t)level, (uint32_t)pnm->most, UINT8_MAX);
        }
        pixel[ALPHA] = UINT8_MAX;
    }
    return true;
}

bool decode_pnm(decoding *job) {
    reader pnm = {.in = &job->in};
    (void)next_byte(&pnm);
    /* P1 to P3 are PBM, PGM and PPM as text, and P4 to P6 the same as bytes. */
    const int32_t kind = next_byte(&pnm) - '0';
    const bool is_pbm = kind % 3 == 1;
    pnm.is_text = kind <= 3;
    pnm.is_grey = kind % 3 == 2;
    const int64_t width = next_number(&pnm);
    const int64_t height = next_number(&pnm);
    pnm.most = is_pbm ? 1 : next_number(&pnm);
    if (width < 0 || height < 0 || pnm.most < 1 || pnm.most > UINT16_MAX) {
        return failed(job, &pnm);
    }
    if (is_pbm || (!pnm.is_text && pnm.most <= UINT8_MAX)) {
        return decode_through_sdl(job, IMG_LoadPNM_RW, width, height);
    }
    return decoding_allocate(job, width, height) && read_pixels(job, &pnm);
}
