/* Decoding through SDL2_image. Its loaders have no size limit and do not all notice a truncated
 * file, so the size is checked first and their reads are watched. */
#include "formats.h"

#include <SDL_image.h>

static source *source_in(SDL_RWops *stream) {
    return stream->hidden.unknown.data1;
}

static Sint64 SDLCALL on_size(SDL_RWops *stream) {
    return source_in(stream)->size;
}

static Sint64 SDLCALL on_seek(SDL_RWops *stream, Sint64 offset, int whence) {
    return source_seek_from(source_in(stream), offset, whence);
}

static size_t SDLCALL on_read(SDL_RWops *stream, void *bytes, size_t size, size_t count) {
    return source_read(source_in(stream), bytes, size * count) ? count : 0;
}

/* Alpha is copied and not blended. The blit skips pixels with the colour key, which stay clear. */
static bool copy_surface(decoding *job, SDL_Surface *loaded) {
    if (!decoding_allocate(job, loaded->w, loaded->h)) {
        return false;
    }
    decoding_clear(job);
    SDL_Surface *const target =
        SDL_CreateRGBSurfaceWithFormatFrom(job->picture.pixels, loaded->w, loaded->h, 32,
                                           (int)job->picture.pitch, SDL_PIXELFORMAT_BGRA32);
    const bool done = (target && SDL_SetSurfaceBlendMode(loaded, SDL_BLENDMODE_NONE) == 0 &&
                       SDL_BlitSurface(loaded, NULL, target, NULL) == 0) ||
                      decoding_unsupported(job, SDL_GetError());
    SDL_FreeSurface(target);
    return done;
}

bool decode_through_sdl(decoding *job, surface_loader *load, int64_t width, int64_t height) {
    if (!decoding_check_size(job, width, height)) {
        return false;
    }
    SDL_RWops stream = {.size = on_size, .seek = on_seek, .read = on_read};
    stream.hidden.unknown.data1 = &job->in;
    SDL_Surface *const loaded = source_seek(&job->in, 0) ? load(&stream) : NULL;
    bool done = false;
    if (job->in.overrun) {
        decoding_truncated(job); /* several loaders carry on regardless */
    } else if (loaded) {
        done = copy_surface(job, loaded);
    } else {
        problem_describe(job->why,
                         "this %s file is damaged or of a rare kind (%s); save it as PNG or JPEG",
                         job->format, SDL_GetError());
    }
    SDL_FreeSurface(loaded);
    return done;
}

bool decode_tga(decoding *job) {
    return decode_through_sdl(job, IMG_LoadTGA_RW, span_little(job->head, 12, 2),
                              span_little(job->head, 14, 2));
}

bool decode_pcx(decoding *job) {
    enum {
        HEADER_BYTES = 128
    };
    const span head = job->head;
    if (head.size < HEADER_BYTES) {
        return decoding_truncated(job);
    }
    /* The loader garbles padded rows of these. */
    if (span_byte(head, 3) < 8) {
        return decoding_unsupported(job, "16 colours or fewer");
    }
    const int64_t width = (int64_t)span_little(head, 8, 2) - span_little(head, 4, 2) + 1;
    const int64_t height = (int64_t)span_little(head, 10, 2) - span_little(head, 6, 2) + 1;
    const int64_t row_bytes = span_little(head, 66, 2);
    /* The loader does not check the row length, and reads it as a signed 16-bit number. */
    return decoding_check_size(job, width, height) &&
           ((row_bytes >= width && row_bytes <= INT16_MAX) ||
            decoding_damaged(job, "its row length does not suit its width")) &&
           decode_through_sdl(job, IMG_LoadPCX_RW, width, height);
}

/* The loader reads until nothing is left, which here is no overrun. */
static size_t SDLCALL on_read_some(SDL_RWops *stream, void *bytes, size_t size, size_t count) {
    return size > 0 ? source_read_some(source_in(stream), bytes, size * count) / size : 0;
}

static SDL_Surface *SDLCALL load_qoi(SDL_RWops *stream) {
    stream->read = on_read_some;
    return IMG_LoadQOI_RW(stream);
}

/* The loader repeats the last pixel when the data runs out, so look for the end mark. */
bool decode_qoi(decoding *job) {
    static const uint8_t END_MARK[] = {0, 0, 0, 0, 0, 0, 0, 1};
    uint8_t end[sizeof END_MARK];
    const int64_t width = span_big(job->head, 4, 4);
    const int64_t height = span_big(job->head, 8, 4);
    if (!decoding_check_size(job, width, height)) {
        return false;
    }
    if (!source_seek(&job->in, job->in.size - (int64_t)sizeof end) ||
        !source_read(&job->in, end, sizeof end) || memcmp(end, END_MARK, sizeof end) != 0) {
        return decoding_truncated(job);
    }
    return decode_through_sdl(job, load_qoi, width, height);
}
