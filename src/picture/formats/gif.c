/* The first frame of a GIF through giflib, in its place on a transparent screen. SDL2_image's
 * loader would drop the screen around a small frame, and show a damaged one in part. */
#include "formats.h"

#include "common/numbers.h"

#include <gif_lib.h>
#include <stdlib.h>

typedef struct pass {
    int32_t first, step;
} pass;

static int on_read(GifFileType *gif, GifByteType *bytes, int size) {
    return source_read(gif->UserData, bytes, (size_t)size) ? size : 0;
}

static bool failed(const decoding *job, int code) {
    const char *const detail = GifErrorString(code);
    return decoding_damaged(job, detail ? detail : "it holds no picture");
}

static bool read_extension(GifFileType *gif, GraphicsControlBlock *control) {
    int code = 0;
    GifByteType *block = NULL;
    bool going = DGifGetExtension(gif, &code, &block) == GIF_OK;
    if (going && block && code == GRAPHICS_EXT_FUNC_CODE) {
        (void)DGifExtensionToGCB(block[0], block + 1, control);
    }
    while (going && block) {
        going = DGifGetExtensionNext(gif, &block) == GIF_OK;
    }
    return going;
}

static bool find_frame(GifFileType *gif, GraphicsControlBlock *control) {
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    while (DGifGetRecordType(gif, &record) == GIF_OK) {
        if (record != EXTENSION_RECORD_TYPE) {
            return record == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif) == GIF_OK;
        }
        if (!read_extension(gif, control)) {
            break;
        }
    }
    return false;
}

static void paint_row(uint8_t *pixel, const GifPixelType *indices, int32_t count,
                      const ColorMapObject *palette, int32_t transparent) {
    for (int32_t x = 0; x < count; x++, pixel += BYTES_PER_PIXEL) {
        if (indices[x] < palette->ColorCount) {
            const GifColorType colour = palette->Colors[indices[x]];
            pixel[BLUE] = colour.Blue;
            pixel[GREEN] = colour.Green;
            pixel[RED] = colour.Red;
        }
        pixel[ALPHA] = indices[x] == transparent ? 0 : UINT8_MAX;
    }
}

static bool read_rows(decoding *job, GifFileType *gif, GifPixelType *indices, int32_t transparent) {
    static const pass INTERLACED[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}};
    const GifImageDesc frame = gif->Image;
    const ColorMapObject *const palette = frame.ColorMap ? frame.ColorMap : gif->SColorMap;
    if (!palette) {
        return decoding_damaged(job, "it has no palette");
    }
    for (int32_t i = 0; i < (frame.Interlace ? LENGTH_OF(INTERLACED) : 1); i++) {
        const pass rows = frame.Interlace ? INTERLACED[i] : (pass){0, 1};
        for (int32_t y = rows.first; y < frame.Height; y += rows.step) {
            if (DGifGetLine(gif, indices, frame.Width) != GIF_OK) {
                return failed(job, gif->Error);
            }
            paint_row(bitmap_at(&job->picture, frame.Left, frame.Top + y), indices, frame.Width,
                      palette, transparent);
        }
    }
    return true;
}

static bool read_picture(decoding *job, GifFileType *gif) {
    GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
    if (!decoding_check_size(job, larger(gif->SWidth, 1), larger(gif->SHeight, 1))) {
        return false;
    }
    if (!find_frame(gif, &control)) {
        return failed(job, gif->Error);
    }
    /* As in browsers, the screen grows to hold a first frame that overhangs it. */
    const GifImageDesc frame = gif->Image;
    if (!decoding_check_size(job, frame.Width, frame.Height) ||
        !decoding_allocate(job, larger(gif->SWidth, frame.Left + frame.Width),
                           larger(gif->SHeight, frame.Top + frame.Height))) {
        return false;
    }
    decoding_clear(job);
    GifPixelType *const indices = calloc((size_t)frame.Width, sizeof *indices);
    const bool done =
        indices ? read_rows(job, gif, indices, control.TransparentColor) : FAIL_NO_MEMORY(job->why);
    free(indices);
    return done;
}

bool decode_gif(decoding *job) {
    int code = 0;
    GifFileType *const gif = DGifOpen(&job->in, on_read, &code);
    if (!gif) {
        return failed(job, code);
    }
    const bool done = read_picture(job, gif);
    (void)DGifCloseFile(gif, &code);
    return done;
}
