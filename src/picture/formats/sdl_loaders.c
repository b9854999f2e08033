/* Decoding through SDL2_image. Its loaders have no size limit and do not all notice a truncated
 * file, so the size is checked first and their reads are watched. */
#include "formats.h"

#include <SDL_image.h>

static decoding *job_of(SDL_RWops *stream) {
    return stream->hidden.unknown.data1;
}

static Sint64 SDLCALL on_size(SDL_RWops *stream) {
    return (Sint64)job_of(stream)->file.size;
}

static Sint64 SDLCALL on_seek(SDL_RWops *stream, Sint64 offset, int whence) {
    return decoding_seek(job_of(stream), offset, whence);
}

static size_t SDLCALL on_read(SDL_RWops *stream, void *bytes, size_t size, size_t count) {
    return decoding_read(job_of(stream), bytes, size * count) ? count : 0;
}

/* Alpha is copied and not blended. The blit skips pixels with the colour key, which stay clear. */
static bool copy_surface(decoding *job, SDL_Surface *loaded) {
    if (!decoding_allocate(job, loaded->w, loaded->h, TYPE_BGRA_8)) {
        return false;
    }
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
    stream.hidden.unknown.data1 = job;
    SDL_Surface *const loaded = load(&stream);
    bool done = false;
    if (job->overrun) {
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
    return decode_through_sdl(job, IMG_LoadTGA_RW, span_little(job->file, 12, 2),
                              span_little(job->file, 14, 2));
}

bool decode_pcx(decoding *job) {
    enum {
        HEADER_BYTES = 128
    };
    const span head = job->file;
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

/* The loader asks for more until nothing is left, which here is no overrun. */
static SDL_Surface *SDLCALL load_qoi(SDL_RWops *stream) {
    SDL_Surface *const loaded = IMG_LoadQOI_RW(stream);
    job_of(stream)->overrun = false;
    return loaded;
}

/* The loader repeats the last pixel when the data runs out, so look for the end mark. */
bool decode_qoi(decoding *job) {
    const span end_mark = SPAN_OF("\0\0\0\0\0\0\0\1");
    return span_has(job->file, job->file.size - end_mark.size, end_mark)
               ? decode_through_sdl(job, load_qoi, span_big(job->file, 4, 4),
                                    span_big(job->file, 8, 4))
               : decoding_truncated(job);
}
