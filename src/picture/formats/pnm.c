/* PBM, PGM and PPM, as text or as bytes. SDL2_image stops at 8 bits. */
#include "formats.h"

typedef struct reader {
    source *in;
    uint8_t buffer[HEAD_BYTES];
    size_t filled, at;
    bool text, bilevel;
    int32_t channels;
    int64_t most;
    int32_t bits; /* the byte that a row of packed bits has reached */
} reader;

/* This and the next two give -1 when there is no more, or it makes no sense. */
static int32_t next_byte(reader *pnm) {
    if (pnm->at == pnm->filled) {
        pnm->at = 0;
        pnm->filled = source_read_some(pnm->in, pnm->buffer, sizeof pnm->buffer);
    }
    return pnm->at < pnm->filled ? pnm->buffer[pnm->at++] : -1;
}

static int32_t next_visible(reader *pnm) {
    bool in_comment = false;
    int32_t letter = 0;
    do {
        letter = next_byte(pnm);
        in_comment = letter == '#' || (in_comment && letter != '\n' && letter != '\r');
    } while (letter >= 0 && (in_comment || letter <= ' '));
    return letter;
}

/* Also takes the one byte that ends the number. */
static int64_t next_number(reader *pnm) {
    int64_t number = -1;
    for (int32_t letter = next_visible(pnm); letter >= '0' && letter <= '9';
         letter = next_byte(pnm)) {
        number = (number < 0 ? 0 : number) * 10 + (letter - '0');
        if (number > INT64_MAX / 100) {
            return -1;
        }
    }
    return number;
}

/* Negative on failure. In PBM a 1 is black. */
static int64_t next_level(reader *pnm, int32_t x) {
    if (pnm->bilevel && pnm->text) {
        const int32_t digit = next_visible(pnm);
        return digit == '0' || digit == '1' ? '1' - digit : -1;
    }
    if (pnm->bilevel) {
        pnm->bits = x % 8 == 0 ? next_byte(pnm) : pnm->bits;
        return pnm->bits < 0 ? -1 : 1 - (pnm->bits >> (7 - x % 8) & 1);
    }
    if (pnm->text) {
        return next_number(pnm);
    }
    const int64_t high = pnm->most > UINT8_MAX ? next_byte(pnm) : 0;
    const int64_t low = next_byte(pnm);
    return low < 0 ? -1 : high * 256 + low;
}

static bool read_pixel(reader *pnm, int32_t x, uint8_t *pixel) {
    int64_t level = 0;
    for (int32_t c = 0; c < ALPHA; c++) {
        level = c < pnm->channels ? next_level(pnm, x) : level;
        if (level < 0 || level > pnm->most) {
            return false;
        }
        pixel[RED - c] = (uint8_t)rescaled((uint32_t)level, (uint32_t)pnm->most, UINT8_MAX);
    }
    pixel[ALPHA] = UINT8_MAX;
    return true;
}

static bool failed(const decoding *job, const reader *pnm) {
    return pnm->filled == 0 ? decoding_cut_short(job)
                            : decoding_damaged(job, "a number is missing or out of range");
}

bool decode_pnm(decoding *job) {
    reader pnm = {.in = &job->in};
    (void)next_byte(&pnm);
    const int32_t kind = next_byte(&pnm) - '0';
    pnm.text = kind <= 3;
    pnm.bilevel = kind % 3 == 1;
    pnm.channels = kind % 3 == 0 ? 3 : 1;
    const int64_t width = next_number(&pnm);
    const int64_t height = next_number(&pnm);
    pnm.most = pnm.bilevel ? 1 : next_number(&pnm);
    if (width < 0 || height < 0 || pnm.most < 1 || pnm.most > UINT16_MAX) {
        return failed(job, &pnm);
    }
    if (!decoding_allocate(job, width, height)) {
        return false;
    }
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            if (!read_pixel(&pnm, x, bitmap_at(&job->picture, x, y))) {
                return failed(job, &pnm);
            }
        }
    }
    return true;
}
