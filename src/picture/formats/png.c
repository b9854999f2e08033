/* PNG through libpng, which sees only the still picture that an animation begins with. */
#include "formats.h"

#include "picture/cicp.h"
#include "picture/orientation.h"

#include <png.h>
#include <stdlib.h>

/* All that is needed after the library's longjmp. */
typedef struct reader {
    decoding *job;
    png_structp codec;
    png_infop info;
    colour_converter converter;
    uint16_t *deep; /* one row of 16-bit samples, or every row of an interlaced picture */
} reader;

static void on_error(png_structp codec, png_const_charp detail) {
    decoding_damaged(png_get_error_ptr(codec), detail);
    png_longjmp(codec, 1);
}

static void on_warning(png_structp codec, png_const_charp detail) {
    (void)codec;
    (void)detail;
}

static void on_read(png_structp codec, png_bytep bytes, size_t size) {
    if (!source_read(png_get_io_ptr(codec), bytes, size)) {
        png_error(codec, "it ends early");
    }
}

static span find_profile(const reader *png) {
    png_charp name = NULL;
    int compression = 0;
    png_bytep bytes = NULL;
    png_uint_32 size = 0;
    (void)png_get_iCCP(png->codec, png->info, &name, &compression, &bytes, &size);
    return (span){bytes, size};
}

/* A cICP chunk that we understand outranks a profile. */
static colour_converter open_colours(const reader *png, colour_depth depth) {
    png_unknown_chunkp chunks = NULL;
    const int count = png_get_unknown_chunks(png->codec, png->info, &chunks);
    if (count > 0 && chunks->size == 4) {
        const gamut *const named = cicp_gamut(chunks->data[0]);
        const uint32_t transfer = chunks->data[1];
        const bool is_rgb = chunks->data[2] == 0;
        if (named && is_rgb && transfer != TRANSFER_UNSPECIFIED) {
            return cicp_open(&(cicp_codes){*named, transfer, !chunks->data[3]}, depth);
        }
    }
    const bool coloured = png_get_color_type(png->codec, png->info) & PNG_COLOR_MASK_COLOR;
    return colours_open(coloured ? MODEL_RGB : MODEL_GREY, depth, find_profile(png));
}

static bool read_deep_rows(reader *png, int32_t passes) {
    const ripple_image *const picture = &png->job->picture;
    const size_t row_samples = (size_t)picture->width * BYTES_PER_PIXEL;
    png->deep = calloc(row_samples * (passes > 1 ? (size_t)picture->height : 1), sizeof *png->deep);
    if (!png->deep) {
        return FAIL_NO_MEMORY(png->job->why);
    }
    for (int32_t pass = 1; pass <= passes; pass++) {
        for (int32_t y = 0; y < picture->height; y++) {
            uint16_t *const row = png->deep + (passes > 1 ? (size_t)y * row_samples : 0);
            png_read_row(png->codec, (png_bytep)row, NULL);
            if (pass == passes) {
                colours_convert_deep(&png->converter, row, bitmap_at(picture, 0, y),
                                     picture->width);
            }
        }
    }
    return true;
}

static void read_rows(const reader *png, int32_t passes) {
    const ripple_image *const picture = &png->job->picture;
    for (int32_t pass = 1; pass <= passes; pass++) {
        for (int32_t y = 0; y < picture->height; y++) {
            png_read_row(png->codec, bitmap_at(picture, 0, y), NULL);
        }
    }
    colours_convert(&png->converter, picture);
}

static bool read_picture(reader *png) {
    png_structp codec = png->codec;
    decoding *const job = png->job;
    png_set_read_fn(codec, &job->in, on_read);
    png_set_user_limits(codec, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Text is of no use here, and may unpack to any size. */
    png_set_keep_unknown_chunks(codec, PNG_HANDLE_CHUNK_NEVER, (png_const_bytep) "tEXt\0zTXt\0iTXt",
                                3);
    /* The only chunk that is kept raw, since libpng before 1.6.45 does not know it. */
    png_set_keep_unknown_chunks(codec, PNG_HANDLE_CHUNK_ALWAYS, (png_const_bytep) "cICP", 1);
    png_read_info(codec, png->info);
    if (!decoding_allocate(job, png_get_image_width(codec, png->info),
                           png_get_image_height(codec, png->info))) {
        return false;
    }
    const colour_depth depth = png_get_bit_depth(codec, png->info) == 16 ? DEPTH_16 : DEPTH_8;
    png->converter = open_colours(png, depth);

    png_set_expand(codec);
    png_set_gray_to_rgb(codec);
    png_set_bgr(codec);
    png_set_add_alpha(codec, UINT16_MAX, PNG_FILLER_AFTER);
#if SDL_BYTEORDER == SDL_LIL_ENDIAN
    png_set_swap(codec);
#endif
    const int32_t passes = png_set_interlace_handling(codec);
    png_read_update_info(codec, png->info);
    if (depth == DEPTH_8) {
        read_rows(png, passes);
    } else if (!read_deep_rows(png, passes)) {
        return false;
    }

    /* Exif may come before the pixels or after them. */
    png_read_end(codec, png->info);
    png_bytep exif = NULL;
    png_uint_32 size = 0;
    (void)png_get_eXIf_1(codec, png->info, &size, &exif);
    return orientation_apply(orientation_of_exif((span){exif, size}), &job->picture, job->why);
}

static bool read_or_escape(reader *png) {
    if (setjmp(png_jmpbuf(png->codec))) {
        return false;
    }
    return read_picture(png);
}

/* Straight from the first chunk, since the library tells nothing until it reaches the pixels. */
static bool check_declared_size(decoding *job) {
    const span head = job->head;
    return head.size < 24 || !span_has(head, 12, SPAN_OF("IHDR")) ||
           decoding_check_size(job, span_big(head, 16, 4), span_big(head, 20, 4));
}

bool decode_png(decoding *job) {
    if (!check_declared_size(job)) {
        return false;
    }
    reader png = {.job = job};
    png.codec = png_create_read_struct(PNG_LIBPNG_VER_STRING, job, on_error, on_warning);
    png.info = png_create_info_struct(png.codec);
    const bool done = png.info ? read_or_escape(&png) : FAIL_NO_MEMORY(job->why);
    png_destroy_read_struct(&png.codec, &png.info, NULL);
    colours_close(&png.converter);
    free(png.deep);
    return done;
}
