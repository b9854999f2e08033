/* PNG through libpng, which sees only the still picture that an animation begins with. */
#include "formats.h"

#include "picture/orientation.h"

#include <png.h>

static void on_error(png_structp codec, png_const_charp detail) {
    decoding_damaged(png_get_error_ptr(codec), detail);
    png_longjmp(codec, 1);
}

static void on_warning(png_structp codec, png_const_charp detail) {
    (void)codec;
    (void)detail;
}

static void on_read(png_structp codec, png_bytep bytes, size_t size) {
    if (!decoding_read(png_get_io_ptr(codec), bytes, size)) {
        png_error(codec, "it ends early");
    }
}

static void read_colours(decoding *job, png_structp codec, png_infop info) {
    png_charp name = NULL;
    int compression = 0;
    png_bytep profile = NULL;
    png_uint_32 size = 0;
    (void)png_get_iCCP(codec, info, &name, &compression, &profile, &size);
    decoding_set_profile(job, profile, size);
    job->is_grey = !(png_get_color_type(codec, info) & PNG_COLOR_MASK_COLOR);

    /* cICP holds the primaries, the transfer, a matrix that is 0 for RGB, and 1 for a full range.
     */
    png_unknown_chunkp cicp = NULL;
    if (png_get_unknown_chunks(codec, info, &cicp) > 0 && cicp->size == 4 &&
        cicp_has_primaries(cicp->data[0]) && cicp->data[1] != TRANSFER_UNSPECIFIED &&
        cicp->data[2] == 0) {
        job->codes = (cicp_codes){cicp->data[0], cicp->data[1], !cicp->data[3]};
    }
}

static bool read_picture(decoding *job, png_structp codec, png_infop info) {
    png_set_read_fn(codec, job, on_read);
    png_set_user_limits(codec, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Text is of no use here, and may unpack to any size. */
    png_set_keep_unknown_chunks(codec, PNG_HANDLE_CHUNK_NEVER, (png_const_bytep) "tEXt\0zTXt\0iTXt",
                                3);
    /* The only chunk that is kept raw, since libpng before 1.6.45 does not know it. */
    png_set_keep_unknown_chunks(codec, PNG_HANDLE_CHUNK_ALWAYS, (png_const_bytep) "cICP", 1);
    png_read_info(codec, info);
    read_colours(job, codec, info);
    const bool is_deep = png_get_bit_depth(codec, info) == 16;
    if (!decoding_allocate(job, png_get_image_width(codec, info), png_get_image_height(codec, info),
                           is_deep ? TYPE_RGBA_16 : TYPE_BGRA_8)) {
        return false;
    }

    png_set_expand(codec);
    png_set_gray_to_rgb(codec);
    png_set_add_alpha(codec, UINT16_MAX, PNG_FILLER_AFTER);
    if (!is_deep) {
        png_set_bgr(codec);
    } else if (SDL_BYTEORDER == SDL_LIL_ENDIAN) {
        png_set_swap(codec);
    }
    for (int32_t passes = png_set_interlace_handling(codec); passes > 0; passes--) {
        for (size_t y = 0; y < (size_t)job->picture.height; y++) {
            png_read_row(codec, decoding_row(job, y), NULL);
        }
    }

    /* Exif may come before the pixels or after them. */
    png_read_end(codec, info);
    png_bytep exif = NULL;
    png_uint_32 size = 0;
    (void)png_get_eXIf_1(codec, info, &size, &exif);
    job->orientation = orientation_of_exif((span){exif, size});
    return true;
}

static bool read_or_escape(decoding *job, png_structp codec, png_infop info) {
    if (setjmp(png_jmpbuf(codec))) {
        return false;
    }
    return read_picture(job, codec, info);
}

bool decode_png(decoding *job) {
    /* Straight from the first chunk, since the library tells nothing until it reaches the pixels.
     */
    if (job->file.size >= 24 && span_has(job->file, 12, SPAN_OF("IHDR")) &&
        !decoding_check_size(job, span_big(job->file, 16, 4), span_big(job->file, 20, 4))) {
        return false;
    }
    png_structp codec = png_create_read_struct(PNG_LIBPNG_VER_STRING, job, on_error, on_warning);
    png_infop info = png_create_info_struct(codec);
    const bool done = info ? read_or_escape(job, codec, info) : FAIL_NO_MEMORY(job->why);
    png_destroy_read_struct(&codec, &info, NULL);
    return done;
}
