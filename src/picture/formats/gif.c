/* The first frame of a GIF through giflib, in its place on a transparent screen. SDL2_image's
 * loader would drop the screen around a small frame, and show a damaged one in part. */
#include "formats.h"

#include "common/numbers.h"

#include <gif_lib.h>

static int on_read(GifFileType *gif, GifByteType *bytes, int size) {
    return decoding_read(gif->UserData, bytes, (size_t)size) ? size : 0;
}

static bool failed(const decoding *job, int code) {
    const char *const detail = GifErrorString(code);
    return decoding_damaged(job, detail ? detail : "it holds no picture");
}

/* Reads up to the first frame's pixels, and notes its transparent colour on the way. */
static bool find_frame(GifFileType *gif, GraphicsControlBlock *control) {
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    bool going = true;
    while (going && DGifGetRecordType(gif, &record) && record == EXTENSION_RECORD_TYPE) {
        int code = 0;
        GifByteType *block = NULL;
        going = DGifGetExtension(gif, &code, &block);
        if (going && block && code == GRAPHICS_EXT_FUNC_CODE) {
            (void)DGifExtensionToGCB(block[0], block + 1, control);
        }
        while (going && block) {
            going = DGifGetExtensionNext(gif, &block);
        }
    }
    return record == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif);
}

/* Replaces the indices at the start of a row by pixels, from the right so that none is lost. */
static void paint_row(uint8_t *row, int32_t count, const ColorMapObject *palette, int32_t clear) {
    for (ptrdiff_t x = count - 1; x >= 0; x--) {
        const GifColorType colour =
            row[x] < palette->ColorCount ? palette->Colors[row[x]] : (GifColorType){0};
        const uint8_t pixel[] = {colour.Blue, colour.Green, colour.Red,
                                 row[x] == clear ? 0 : UINT8_MAX};
        memcpy(row + x * BYTES_PER_PIXEL, pixel, sizeof pixel);
    }
}

static bool read_picture(decoding *job, GifFileType *gif) {
    static const int32_t FIRST_ROWS[] = {0, 4, 2, 1}; /* of an interlaced frame's passes */
    static const int32_t ROW_STEPS[] = {8, 8, 4, 2};
    GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
    if (!find_frame(gif, &control)) {
        return failed(job, gif->Error);
    }
    /* As in browsers, the screen grows to hold a first frame that overhangs it. */
    const GifImageDesc frame = gif->Image;
    if (!decoding_check_size(job, frame.Width, frame.Height) ||
        !decoding_allocate(job, larger(gif->SWidth, frame.Left + frame.Width),
                           larger(gif->SHeight, frame.Top + frame.Height), TYPE_BGRA_8)) {
        return false;
    }
    const ColorMapObject *const palette = frame.ColorMap ? frame.ColorMap : gif->SColorMap;
    if (!palette) {
        return decoding_damaged(job, "it has no palette");
    }
    for (int32_t pass = 0; pass < (frame.Interlace ? LENGTH_OF(ROW_STEPS) : 1); pass++) {
        const int32_t step = frame.Interlace ? ROW_STEPS[pass] : 1;
        for (int32_t y = FIRST_ROWS[pass]; y < frame.Height; y += step) {
            uint8_t *const row = bitmap_at(&job->picture, frame.Left, frame.Top + y);
            if (!DGifGetLine(gif, row, frame.Width)) {
                return failed(job, gif->Error);
            }
            paint_row(row, frame.Width, palette, control.TransparentColor);
        }
    }
    return true;
}

bool decode_gif(decoding *job) {
    int code = 0;
    GifFileType *const gif = DGifOpen(job, on_read, &code);
    if (!gif) {
        return failed(job, code);
    }
    const bool done = read_picture(job, gif);
    (void)DGifCloseFile(gif, &code);
    return done;
}
