/* PBM, PGM and PPM through SDL2_image. It refuses 16 bits, as raw converters write, and text that
 * ends without a line break. So 16-bit and text levels are read here. */
#include "formats.h"

#include <SDL_image.h>
#include <ctype.h>

/* -1 past the end. */
static int32_t next_byte(decoding *job) {
    return job->at < job->file.size ? job->file.bytes[job->at++] : -1;
}

/* Skips blanks and comments, and takes the byte after the number too. -1 if there is no number. */
static int64_t next_number(decoding *job) {
    bool in_comment = false;
    int32_t letter = 0;
    do {
        letter = next_byte(job);
        in_comment = letter == '#' || (in_comment && letter != '\n' && letter != '\r');
    } while (letter >= 0 && (in_comment || letter <= ' '));
    job->overrun |= letter < 0;
    int64_t number = isdigit(letter) ? 0 : -1;
    for (; isdigit(letter) && number < INT64_MAX / 100; letter = next_byte(job)) {
        number = number * 10 + (letter - '0');
    }
    return number;
}

/* -1 if there is none. */
static int64_t next_level(decoding *job, bool is_text) {
    uint8_t pair[2];
    if (is_text) {
        return next_number(job);
    }
    return decoding_read(job, pair, sizeof pair) ? pair[0] * 256 + pair[1] : -1;
}

bool decode_pnm(decoding *job) {
    static const char BAD_NUMBER[] = "a number is missing or out of range";
    /* P1 to P3 are PBM, PGM and PPM as text, and P4 to P6 the same as bytes. */
    const int32_t kind = job->file.bytes[1] - '0';
    const bool is_text = kind <= 3;
    const bool is_pbm = kind % 3 == 1;
    const bool is_grey = kind % 3 == 2;
    job->at = 2;
    const int64_t width = next_number(job);
    const int64_t height = next_number(job);
    const int64_t white = is_pbm ? 1 : next_number(job);
    if (white < 1 || white > UINT16_MAX) {
        return decoding_damaged(job, BAD_NUMBER);
    }
    if (is_pbm || (!is_text && white <= UINT8_MAX)) {
        job->at = 0;
        return decode_through_sdl(job, IMG_LoadPNM_RW, width, height);
    }
    if (!decoding_allocate(job, width, height, TYPE_BGRA_8)) {
        return false;
    }
    const uint8_t *const end = bitmap_at(&job->picture, 0, job->picture.height);
    for (uint8_t *pixel = job->picture.pixels; pixel < end; pixel += BYTES_PER_PIXEL) {
        int64_t level = 0;
        for (int32_t c = RED; c >= BLUE; c--) {
            level = c == RED || !is_grey ? next_level(job, is_text) : level;
            if (level < 0 || level > white) {
                return decoding_damaged(job, BAD_NUMBER);
            }
            pixel[c] = (uint8_t)rescaled((uint32_t)level, (uint32_t)white, UINT8_MAX);
        }
        pixel[ALPHA] = UINT8_MAX;
    }
    return true;
}
