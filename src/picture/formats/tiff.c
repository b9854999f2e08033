/* The first page of a TIFF through libtiff's RGBA interface.
 *
 * That interface cuts samples to 8 bits and turns inks into RGB, both before a profile can see
 * them, and loses alpha beside anything but RGB. So inks are passed off as RGBA, and the other two
 * kinds go to a "put" routine of our own. */
#include "formats.h"

#include "picture/colours.h"
#include "picture/orientation.h"

#include <stdarg.h>
#include <stdlib.h>
#include <tiffio.h>

enum {
    MOST_SAMPLES = 16,   /* in a pixel */
    MESSAGE_BYTES = 1024 /* the library asks for this many */
};

static const uint32_t WIDENED = UINT16_MAX / UINT8_MAX; /* from an 8-bit level to a 16-bit one */

typedef struct reader {
    TIFFRGBAImage image; /* first, so that put_block can find the rest */
    decoding *job;
    TIFF *file;
    char error[DETAIL_BYTES]; /* the library's first; empty if it had none */
    colour_model model;
    int32_t colour_samples; /* in a pixel; any alpha comes next */
    uint16_t alpha_kind;    /* EXTRASAMPLE_UNSPECIFIED if there is no alpha */
    colour_converter converter;
    uint16_t *deep_row; /* for put_block: four samples a pixel */
} reader;

static tmsize_t on_read(thandle_t in, void *bytes, tmsize_t size) {
    return source_read(in, bytes, (size_t)size) ? size : 0;
}

static toff_t on_seek(thandle_t in, toff_t offset, int whence) {
    return (toff_t)source_seek_from(in, (int64_t)offset, whence);
}

static toff_t on_size(thandle_t in) {
    return (toff_t)((source *)in)->size;
}

static int on_close(thandle_t in) {
    (void)in;
    return 0;
}

/* Returning 1 keeps the message from the handlers that print. */
__attribute__((format(printf, 4, 0))) static int
on_error(TIFF *file, void *context, const char *module, const char *format, va_list arguments) {
    reader *const tiff = context;
    (void)file;
    (void)module;
    if (!tiff->error[0]) {
        (void)vsnprintf(tiff->error, sizeof tiff->error, format, arguments);
    }
    return 1;
}

/* The JPEG and fax decoders only warn when they make up pixels. */
__attribute__((format(printf, 4, 0))) static int
on_warning(TIFF *file, void *context, const char *module, const char *format, va_list arguments) {
    const bool lost = module && (strcmp(module, "JPEGLib") == 0 || strncmp(module, "Fax", 3) == 0);
    return lost ? on_error(file, context, module, format, arguments) : 1;
}

static bool failed(const reader *tiff) {
    return decoding_damaged(tiff->job, tiff->error[0] ? tiff->error : "its tags make no sense");
}

static uint16_t short_tag(const reader *tiff, uint32_t tag) {
    uint16_t value = 0;
    (void)TIFFGetFieldDefaulted(tiff->file, tag, &value);
    return value;
}

static uint32_t long_tag(const reader *tiff, uint32_t tag) {
    uint32_t value = 0;
    (void)TIFFGetFieldDefaulted(tiff->file, tag, &value);
    return value;
}

/* Skips previews. A camera raw file is a TIFF that has no other pages. */
static bool find_page(const reader *tiff) {
    if (!TIFFReadDirectory(tiff->file)) {
        /* The library calls the very largest sizes an overflow, but has read them by then. */
        const uint32_t width = long_tag(tiff, TIFFTAG_IMAGEWIDTH);
        const uint32_t height = long_tag(tiff, TIFFTAG_IMAGELENGTH);
        return decoding_check_size(tiff->job, width ? width : 1, height ? height : 1) &&
               failed(tiff);
    }
    while (long_tag(tiff, TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) {
        if (!TIFFReadDirectory(tiff->file)) {
            return decoding_unsupported(tiff->job, "camera raw, or only a preview");
        }
    }
    /* The library skips a tag that lies past the end, even the profile or the palette. */
    return !tiff->job->in.overrun || decoding_truncated(tiff->job);
}

/* A tile takes memory of its own, and may be declared larger than the picture. For a strip or tile
 * that is not listed, the library would show the file's header. Old-style JPEG needs no list. */
static bool check_blocks(const reader *tiff) {
    TIFF *const file = tiff->file;
    if (TIFFIsTiled(file) && !decoding_check_size(tiff->job, long_tag(tiff, TIFFTAG_TILEWIDTH),
                                                  long_tag(tiff, TIFFTAG_TILELENGTH))) {
        return false;
    }
    const uint32_t count = TIFFIsTiled(file) ? TIFFNumberOfTiles(file) : TIFFNumberOfStrips(file);
    const bool is_old_jpeg = short_tag(tiff, TIFFTAG_COMPRESSION) == COMPRESSION_OJPEG;
    for (uint32_t block = 0; block < count && !is_old_jpeg; block++) {
        if (TIFFGetStrileOffset(file, block) == 0) {
            return decoding_damaged(tiff->job, "some of its strips or tiles are missing");
        }
    }
    return true;
}

/* Finds the colour model and the alpha, and refuses what the library would show wrongly. */
static bool read_layout(reader *tiff) {
    const uint16_t photometric = short_tag(tiff, TIFFTAG_PHOTOMETRIC);
    const uint16_t numbers = short_tag(tiff, TIFFTAG_SAMPLEFORMAT);
    const uint16_t samples = short_tag(tiff, TIFFTAG_SAMPLESPERPIXEL);
    uint16_t extra_count = 0;
    const uint16_t *extra_kinds = NULL;
    (void)TIFFGetFieldDefaulted(tiff->file, TIFFTAG_EXTRASAMPLES, &extra_count, &extra_kinds);
    tiff->alpha_kind = extra_count > 0 ? extra_kinds[0] : EXTRASAMPLE_UNSPECIFIED;
    tiff->colour_samples = samples - extra_count;
    tiff->model = photometric <= PHOTOMETRIC_MINISBLACK ? MODEL_GREY : MODEL_RGB;
    if (numbers != SAMPLEFORMAT_UINT && numbers != SAMPLEFORMAT_VOID) {
        return decoding_unsupported(tiff->job, "floating-point or signed samples");
    }
    if (photometric > PHOTOMETRIC_YCBCR) {
        return decoding_unsupported(tiff->job, "Lab, or another rare colour space");
    }
    if (samples > MOST_SAMPLES || tiff->colour_samples < 1) {
        return decoding_unsupported(tiff->job, "an unusual number of channels");
    }
    if (photometric == PHOTOMETRIC_SEPARATED && tiff->colour_samples == BYTES_PER_PIXEL &&
        short_tag(tiff, TIFFTAG_INKSET) == INKSET_CMYK) {
        /* The library leaves premultiplied RGBA as it is. */
        const uint16_t as_alpha[MOST_SAMPLES] = {EXTRASAMPLE_ASSOCALPHA};
        tiff->model = MODEL_CMYK;
        (void)TIFFSetField(tiff->file, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
        (void)TIFFSetField(tiff->file, TIFFTAG_EXTRASAMPLES, samples - ALPHA, as_alpha);
    }
    return true;
}

/* On a scale of 16 bits. */
static uint32_t sample_at(const reader *tiff, const uint8_t *block, size_t pixel, int32_t sample) {
    const size_t index = pixel * tiff->image.samplesperpixel + (size_t)sample;
    return tiff->image.bitspersample == 16 ? ((const uint16_t *)block)[index]
                                           : block[index] * WIDENED;
}

static uint32_t alpha_at(const reader *tiff, const uint8_t *block, size_t pixel) {
    return tiff->alpha_kind == EXTRASAMPLE_UNSPECIFIED
               ? UINT16_MAX
               : sample_at(tiff, block, pixel, tiff->colour_samples);
}

/* Gives four samples, in the order of the colour model. */
static void unpack_pixel(const reader *tiff, const uint8_t *block, size_t pixel, uint16_t *out) {
    const TIFFRGBAImage *const image = &tiff->image;
    const uint16_t *const palette[] = {image->bluecmap, image->greencmap, image->redcmap, NULL};
    for (int32_t c = 0; c < BYTES_PER_PIXEL; c++) {
        const int32_t sample = tiff->model == MODEL_CMYK ? c : RED - c;
        const bool is_stored = sample > 0 && sample < tiff->colour_samples;
        uint32_t level = sample_at(tiff, block, pixel, is_stored ? sample : 0);
        if (palette[c]) { /* which the library has cut to 8 bits */
            level = palette[c][level / WIDENED] * WIDENED;
        } else if (tiff->alpha_kind == EXTRASAMPLE_ASSOCALPHA) {
            level = unmultiplied(level, alpha_at(tiff, block, pixel), UINT16_MAX);
        }
        out[c] = (uint16_t)(image->photometric == PHOTOMETRIC_MINISWHITE ? ~level : level);
    }
}

/* Turns a strip or a tile into finished pixels. `skipped` pixels follow each of its rows. */
/* NOLINTBEGIN(readability-non-const-parameter): the library's type */
static void put_block(TIFFRGBAImage *image, uint32_t *raster, uint32_t left, uint32_t top,
                      uint32_t width, uint32_t height, int32_t skipped, int32_t raster_skipped,
                      unsigned char *block) {
    /* NOLINTEND(readability-non-const-parameter) */
    const reader *const tiff = (const reader *)image;
    (void)raster;
    (void)raster_skipped;
    for (uint32_t y = 0; y < height; y++) {
        const size_t first = y * ((size_t)width + (size_t)skipped);
        uint8_t *const row = bitmap_at(&tiff->job->picture, (int32_t)left, (int32_t)(top + y));
        for (size_t x = 0; x < width; x++) {
            unpack_pixel(tiff, block, first + x, tiff->deep_row + x * BYTES_PER_PIXEL);
        }
        colours_convert_deep(&tiff->converter, tiff->deep_row, row, (int32_t)width);
        for (size_t x = 0; x < width; x++) {
            row[x * BYTES_PER_PIXEL + ALPHA] =
                (uint8_t)rescaled(alpha_at(tiff, block, first + x), UINT16_MAX, UINT8_MAX);
        }
    }
}

/* From the library's packed pixels, whose alpha is premultiplied, to the colour model's samples. */
static void unpack_raster(const reader *tiff, uint32_t *raster, size_t count) {
    const bool has_alpha = tiff->alpha_kind != EXTRASAMPLE_UNSPECIFIED;
    for (size_t i = 0; i < count; i++) {
        const uint32_t packed = raster[i];
        uint8_t *const pixel = (uint8_t *)(raster + i);
        for (int32_t c = 0; c < BYTES_PER_PIXEL; c++) {
            const int32_t place = tiff->model == MODEL_CMYK || c == ALPHA ? c : RED - c;
            pixel[place] = (uint8_t)(packed >> 8 * c);
        }
        if (tiff->model != MODEL_CMYK) {
            pixel[ALPHA] = has_alpha ? pixel[ALPHA] : UINT8_MAX;
            for (int32_t c = 0; c < ALPHA && pixel[ALPHA] < UINT8_MAX; c++) {
                pixel[c] = (uint8_t)unmultiplied(pixel[c], pixel[ALPHA], UINT8_MAX);
            }
        }
    }
}

static bool read_pixels(reader *tiff) {
    TIFFRGBAImage *const image = &tiff->image;
    const ripple_image *const picture = &tiff->job->picture;
    const bool loses_alpha =
        tiff->alpha_kind != EXTRASAMPLE_UNSPECIFIED && tiff->colour_samples != 3;
    const bool is_ours = image->isContig && image->photometric != PHOTOMETRIC_YCBCR &&
                         (image->bitspersample == 16 || loses_alpha);
    if (is_ours) {
        image->put.contig = put_block;
        tiff->deep_row = calloc((size_t)picture->width * BYTES_PER_PIXEL, sizeof *tiff->deep_row);
        if (!tiff->deep_row) {
            return FAIL_NO_MEMORY(tiff->job->why);
        }
    }
    uint32_t size = 0;
    const uint8_t *profile = NULL;
    (void)TIFFGetField(tiff->file, TIFFTAG_ICCPROFILE, &size, &profile);
    tiff->converter =
        colours_open(tiff->model, is_ours ? DEPTH_16 : DEPTH_8, (span){profile, size});

    /* The library can flip but not turn, so it is asked for the rows as they are stored. */
    image->req_orientation = image->orientation;
    tiff->error[0] = '\0'; /* any so far was about a tag that the library did without */
    uint32_t *const raster = (uint32_t *)picture->pixels;
    if (!TIFFRGBAImageGet(image, raster, image->width, image->height) || tiff->error[0]) {
        return failed(tiff);
    }
    if (!is_ours) {
        unpack_raster(tiff, raster, (size_t)image->width * image->height);
        colours_convert(&tiff->converter, picture);
    }
    return orientation_apply(orientation_of_tag(image->orientation), &tiff->job->picture,
                             tiff->job->why);
}

static bool read_picture(reader *tiff) {
    if (!find_page(tiff) ||
        !decoding_allocate(tiff->job, long_tag(tiff, TIFFTAG_IMAGEWIDTH),
                           long_tag(tiff, TIFFTAG_IMAGELENGTH)) ||
        !check_blocks(tiff) || !read_layout(tiff)) {
        return false;
    }
    char reason[MESSAGE_BYTES] = "";
    if (!TIFFRGBAImageBegin(&tiff->image, tiff->file, true, reason)) {
        return decoding_unsupported(tiff->job, reason);
    }
    const bool done = read_pixels(tiff);
    TIFFRGBAImageEnd(&tiff->image);
    colours_close(&tiff->converter);
    free(tiff->deep_row);
    return done;
}

bool decode_tiff(decoding *job) {
    reader tiff = {.job = job};
    TIFFOpenOptions *const options = TIFFOpenOptionsAlloc();
    if (!options) {
        return FAIL_NO_MEMORY(job->why);
    }
    TIFFOpenOptionsSetErrorHandlerExtR(options, on_error, &tiff);
    TIFFOpenOptionsSetWarningHandlerExtR(options, on_warning, &tiff);
    /* h reads only the header. O puts off the table of strips, which grows with the size.
     * The library demands a function for writing, and never calls it. */
    tiff.file = TIFFClientOpenExt(job->format, "rmhO", &job->in, on_read, on_read, on_seek,
                                  on_close, on_size, NULL, NULL, options);
    TIFFOpenOptionsFree(options);
    if (!tiff.file) {
        return failed(&tiff);
    }
    const bool done = read_picture(&tiff);
    TIFFClose(tiff.file);
    return done;
}
