/* A JPEG's coefficients are copied, so it loses nothing and grows no larger. */
#include "encode.h"

#include "common/text.h"
#include "orientation.h"
#include "picture.h"

#include <stdio.h>

#include <jpeglib.h>
#include <png.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXIF_MARKER = JPEG_APP0 + 1,
    ICC_MARKER = JPEG_APP0 + 2
};

static resource *encode_png(const uint8_t *pixels, extent size, uint32_t format, problem *why) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (uint32_t)size.width,
                       .height = (uint32_t)size.height,
                       .format = format,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *const bytes = malloc(length);
    if (!bytes || !png_image_write_to_memory(&image, bytes, &length, 0, pixels, 0, NULL)) {
        free(bytes);
        (void)FAIL_NO_MEMORY(why);
        return NULL;
    }
    uint8_t *const fitted = realloc(bytes, length);
    return resource_of_bytes(".png", fitted ? fitted : bytes, length);
}

resource *encode_greys(const uint8_t *levels, extent size, problem *why) {
    return encode_png(levels, size, PNG_FORMAT_GRAY, why);
}

/* All that is needed after the library's longjmp. */
typedef struct copier {
    struct jpeg_decompress_struct from;
    struct jpeg_compress_struct to;
    struct jpeg_error_mgr errors;
    jmp_buf escape;
    uint8_t *bytes;
    unsigned long size;
} copier;

static _Noreturn void on_error(j_common_ptr codec) {
    longjmp(((copier *)codec->client_data)->escape, 1);
}

/* The file has been decoded already, so its oddities are harmless. */
static void ignore_message(j_common_ptr codec) {
    (void)codec;
}

static void copy_markers(copier *jpeg) {
    /* Big-endian Exif with one entry: the orientation, whose low byte is the seventh from the end.
     */
    uint8_t exif[32] = "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01";
    uint8_t *const orientation = &exif[sizeof exif - 7];
    bool has_exif = false;
    for (jpeg_saved_marker_ptr each = jpeg->from.marker_list; each; each = each->next) {
        const span content = {each->data, each->data_length};
        if (each->marker == ICC_MARKER && span_has(content, 0, SPAN_OF("ICC_PROFILE"))) {
            jpeg_write_marker(&jpeg->to, ICC_MARKER, each->data, each->data_length);
        } else if (each->marker == EXIF_MARKER && span_has(content, 0, SPAN_OF("Exif\0")) &&
                   !has_exif) {
            *orientation = (uint8_t)orientation_of_exif(content);
            has_exif = true;
        }
    }
    if (*orientation > ORIENTATION_UPRIGHT) {
        jpeg_write_marker(&jpeg->to, EXIF_MARKER, exif, sizeof exif);
    }
}

static bool copy_jpeg(copier *jpeg, const resource *file) {
    if (setjmp(jpeg->escape)) {
        return false;
    }
    jpeg_create_decompress(&jpeg->from);
    jpeg_create_compress(&jpeg->to);
    jpeg_mem_src(&jpeg->from, file->bytes, (unsigned long)file->size);
    jpeg_save_markers(&jpeg->from, EXIF_MARKER, UINT16_MAX);
    jpeg_save_markers(&jpeg->from, ICC_MARKER, UINT16_MAX);
    (void)jpeg_read_header(&jpeg->from, TRUE);
    jvirt_barray_ptr *const coefficients = jpeg_read_coefficients(&jpeg->from);
    jpeg_copy_critical_parameters(&jpeg->from, &jpeg->to);
    jpeg->to.optimize_coding = TRUE;
    jpeg_mem_dest(&jpeg->to, &jpeg->bytes, &jpeg->size);
    jpeg_write_coefficients(&jpeg->to, coefficients);
    copy_markers(jpeg);
    jpeg_finish_compress(&jpeg->to);
    return true;
}

/* NULL unless the copy decodes to exactly `picture`. One with a missing scan would not. */
static resource *bare_jpeg(const resource *file, const ripple_image *picture) {
    copier jpeg = {.from.client_data = &jpeg, .to.client_data = &jpeg};
    jpeg.from.err = jpeg.to.err = jpeg_std_error(&jpeg.errors);
    jpeg.errors.error_exit = on_error;
    jpeg.errors.output_message = ignore_message;
    ripple_image again = {0};
    resource *bare =
        copy_jpeg(&jpeg, file) ? resource_of_bytes(".jpg", jpeg.bytes, jpeg.size) : NULL;
    jpeg_destroy_compress(&jpeg.to);
    jpeg_destroy_decompress(&jpeg.from);
    if (bare && !(picture_decode(bare, &again, &(problem){""}) &&
                  same_extent(bitmap_size(&again), bitmap_size(picture)) &&
                  !memcmp(again.pixels, picture->pixels, (size_t)(again.pitch * again.height)))) {
        resource_replace(&bare, NULL);
    }
    bitmap_free(&again);
    return bare;
}

resource *encode_without_metadata(resource *file, problem *why) {
    ripple_image picture;
    if (!picture_decode(file, &picture, why)) {
        return NULL;
    }
    const bool is_jpeg = same_text(picture_format_of_bytes(file->bytes, file->size), "JPEG");
    resource *bare = is_jpeg ? bare_jpeg(file, &picture) : NULL;
    if (!bare) {
        const bool is_opaque = picture_is_opaque(&picture);
        for (ptrdiff_t i = 0; i < (ptrdiff_t)picture.width * picture.height; i++) {
            uint8_t *const pixel = picture.pixels + i * BYTES_PER_PIXEL;
            if (is_opaque) {
                memmove(picture.pixels + i * ALPHA, pixel, ALPHA);
            } else if (pixel[ALPHA] == 0) {
                memset(pixel, 0, ALPHA); /* what was erased must not travel unseen */
            }
        }
        bare = encode_png(picture.pixels, bitmap_size(&picture),
                          is_opaque ? PNG_FORMAT_BGR : PNG_FORMAT_BGRA, why);
    }
    bitmap_free(&picture);
    return bare;
}
