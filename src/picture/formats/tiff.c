/* The first page of a TIFF through libtiff. Strips and tiles are unpacked here, because the
 * library's own conversion premultiplies alpha and hides inks and depth from the profile. */
#include "formats.h"

#include "common/numbers.h"
#include "picture/colours.h"
#include "picture/orientation.h"

#include <stdarg.h>
#include <stdlib.h>
#include <tiffio.h>

enum {
    MOST_SAMPLES = 16 /* in a pixel */
};

typedef struct reader {
    decoding *job;
    TIFF *file;
    char fault[DETAIL_BYTES]; /* the library's first complaint; empty if it had none */
    uint16_t photometric, bits, samples;
    int32_t colour_samples;
    int32_t alpha_sample; /* 0 if there is none */
    bool premultiplied, planar;
    const uint16_t *palette[3]; /* the library's, by BLUE, GREEN and RED */
    uint32_t palette_most;
    extent block;                    /* a strip or a tile */
    size_t block_bytes, block_pitch; /* of one plane */
    uint8_t *planes;                 /* one block of each */
    uint16_t *row;                   /* one row of a block, four samples a pixel */
    colour_depth depth;
    colours space;
} reader;

static tmsize_t on_read(thandle_t in, void *bytes, tmsize_t size) {
    return source_read(in, bytes, (size_t)size) ? size : 0;
}

static tmsize_t on_write(thandle_t in, void *bytes, tmsize_t size) {
    (void)in;
    (void)bytes;
    (void)size;
    return -1;
}

static toff_t on_size(thandle_t in) {
    return (toff_t)((source *)in)->size;
}

static toff_t on_seek(thandle_t in, toff_t offset, int whence) {
    toff_t to = whence == SEEK_END ? on_size(in) + offset : offset;
    to += whence == SEEK_CUR ? (toff_t)((source *)in)->at : 0;
    return to <= INT64_MAX && source_seek(in, (int64_t)to) ? to : (toff_t)-1;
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
    if (!tiff->fault[0]) {
        (void)vsnprintf(tiff->fault, sizeof tiff->fault, format, arguments);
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
    return decoding_damaged(tiff->job, tiff->fault[0] ? tiff->fault : "its tags make no sense");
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

/* Camera raw files are TIFFs too, whose pages are only previews. */
static bool find_page(reader *tiff) {
    while (long_tag(tiff, TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) {
        if (!TIFFReadDirectory(tiff->file)) {
            return decoding_unsupported(tiff->job, "camera raw, or only a preview");
        }
    }
    return true;
}

static bool read_palette(reader *tiff) {
    if (!TIFFGetField(tiff->file, TIFFTAG_COLORMAP, &tiff->palette[RED], &tiff->palette[GREEN],
                      &tiff->palette[BLUE])) {
        return failed(tiff);
    }
    /* Some programs store 8-bit levels where 16 are due. */
    tiff->palette_most = UINT8_MAX;
    for (int32_t i = 0; i < 1 << tiff->bits; i++) {
        if ((tiff->palette[RED][i] | tiff->palette[GREEN][i] | tiff->palette[BLUE][i]) >
            UINT8_MAX) {
            tiff->palette_most = UINT16_MAX;
        }
    }
    return true;
}

static void find_alpha(reader *tiff) {
    uint16_t count = 0;
    const uint16_t *kinds = NULL;
    (void)TIFFGetFieldDefaulted(tiff->file, TIFFTAG_EXTRASAMPLES, &count, &kinds);
    for (int32_t i = 0; i < count && !tiff->alpha_sample; i++) {
        if (kinds[i] != EXTRASAMPLE_UNSPECIFIED) {
            tiff->alpha_sample = larger(tiff->samples - count + i, 0);
            tiff->premultiplied = kinds[i] == EXTRASAMPLE_ASSOCALPHA;
        }
    }
}

static bool choose_colours(reader *tiff) {
    colour_model model = MODEL_RGB;
    tiff->colour_samples = 1;
    switch (tiff->photometric) {
    case PHOTOMETRIC_MINISWHITE:
    case PHOTOMETRIC_MINISBLACK:
        model = MODEL_GREY;
        break;
    case PHOTOMETRIC_PALETTE:
        if (!read_palette(tiff)) {
            return false;
        }
        break;
    case PHOTOMETRIC_RGB:
    case PHOTOMETRIC_YCBCR:
        tiff->colour_samples = 3;
        break;
    case PHOTOMETRIC_SEPARATED:
        if (short_tag(tiff, TIFFTAG_INKSET) != INKSET_CMYK) {
            return decoding_unsupported(tiff->job, "inks other than CMYK");
        }
        model = MODEL_CMYK;
        tiff->colour_samples = 4;
        break;
    default:
        return decoding_unsupported(tiff->job, "Lab, or another rare colour space");
    }
    uint32_t size = 0;
    const uint8_t *profile = NULL;
    (void)TIFFGetField(tiff->file, TIFFTAG_ICCPROFILE, &size, &profile);
    tiff->depth = tiff->bits > 8 ? DEPTH_16 : DEPTH_8;
    tiff->space = colours_open(model, tiff->depth, (span){profile, size});
    return tiff->samples >= tiff->colour_samples || failed(tiff);
}

static bool read_layout(reader *tiff) {
    tiff->photometric = short_tag(tiff, TIFFTAG_PHOTOMETRIC);
    tiff->bits = short_tag(tiff, TIFFTAG_BITSPERSAMPLE);
    tiff->samples = short_tag(tiff, TIFFTAG_SAMPLESPERPIXEL);
    tiff->planar = short_tag(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    const uint16_t numbers = short_tag(tiff, TIFFTAG_SAMPLEFORMAT);
    if ((numbers != SAMPLEFORMAT_UINT && numbers != SAMPLEFORMAT_VOID) || tiff->bits < 1 ||
        tiff->bits > 16) {
        return decoding_unsupported(tiff->job, "floating-point, signed or 32-bit samples");
    }
    if (tiff->samples > MOST_SAMPLES) {
        return decoding_unsupported(tiff->job, "too many channels");
    }
    if (!TIFFIsCODECConfigured(short_tag(tiff, TIFFTAG_COMPRESSION))) {
        return decoding_unsupported(tiff->job, "an unknown compression");
    }
    find_alpha(tiff);
    return choose_colours(tiff);
}

/* From 0 to the most that the file's bits can hold. */
static uint32_t sample_at(const reader *tiff, int32_t x, int32_t y, int32_t sample) {
    const uint8_t *const row = tiff->planes + (size_t)y * tiff->block_pitch +
                               (tiff->planar ? (size_t)sample * tiff->block_bytes : 0);
    const size_t index = tiff->planar ? (size_t)x : (size_t)x * tiff->samples + (size_t)sample;
    if (tiff->bits == 8) {
        return row[index];
    }
    if (tiff->bits == 16) {
        uint16_t level = 0;
        memcpy(&level, row + index * sizeof level, sizeof level);
        return level;
    }
    const size_t bit = index * tiff->bits;
    const uint32_t window = span_big((span){row, tiff->block_pitch}, bit / 8, 4);
    return (window << bit % 8) >> (32 - tiff->bits);
}

/* Fills four samples in the order of the colour model, each from 0 to `top`. */
static void unpack_pixel(const reader *tiff, int32_t x, int32_t y, uint32_t top, uint16_t *out) {
    const uint32_t most = (1U << tiff->bits) - 1;
    const uint32_t alpha = tiff->alpha_sample ? sample_at(tiff, x, y, tiff->alpha_sample) : most;
    const bool inks = tiff->space.model == MODEL_CMYK;
    out[ALPHA] = (uint16_t)(most == top ? alpha : rescaled(alpha, most, top));
    for (int32_t c = 0; c < (inks ? 4 : 3); c++) {
        const int32_t sample = inks ? c : smaller(RED - c, tiff->colour_samples - 1);
        uint32_t level = sample_at(tiff, x, y, sample);
        if (tiff->photometric == PHOTOMETRIC_PALETTE && !inks) {
            out[c] = (uint16_t)rescaled(tiff->palette[c][level], tiff->palette_most, top);
            continue;
        }
        level = tiff->premultiplied ? unmultiplied(level, alpha, most) : level;
        level = tiff->photometric == PHOTOMETRIC_MINISWHITE ? most - level : level;
        out[c] = (uint16_t)(most == top ? level : rescaled(level, most, top));
    }
}

static void unpack_row(const reader *tiff, int32_t y, const ripple_image *row) {
    const uint32_t top = tiff->depth == DEPTH_16 ? UINT16_MAX : UINT8_MAX;
    for (int32_t x = 0; x < row->width; x++) {
        unpack_pixel(tiff, x, y, top, tiff->row + (ptrdiff_t)x * BYTES_PER_PIXEL);
    }
    if (tiff->depth == DEPTH_16) {
        colours_convert_deep(&tiff->space, tiff->row, row->pixels, row->width);
    } else {
        for (ptrdiff_t i = 0; i < (ptrdiff_t)row->width * BYTES_PER_PIXEL; i++) {
            row->pixels[i] = (uint8_t)tiff->row[i];
        }
        colours_convert(&tiff->space, row);
    }
    /* Inks took the alpha's place until now. */
    for (int32_t x = 0; tiff->space.model == MODEL_CMYK && tiff->alpha_sample && x < row->width;
         x++) {
        bitmap_at(row, x, 0)[ALPHA] = (uint8_t)rescaled(sample_at(tiff, x, y, tiff->alpha_sample),
                                                        (1U << tiff->bits) - 1, UINT8_MAX);
    }
}

static bool read_block(reader *tiff, int32_t left, int32_t top) {
    TIFF *const file = tiff->file;
    const ripple_image *const picture = &tiff->job->picture;
    const int32_t rows = smaller(tiff->block.height, picture->height - top);
    const uint16_t planes = tiff->planar ? tiff->samples : 1;
    for (uint16_t plane = 0; plane < planes; plane++) {
        uint8_t *const bytes = tiff->planes + plane * tiff->block_bytes;
        const tmsize_t size =
            TIFFIsTiled(file)
                ? TIFFReadTile(file, bytes, (uint32_t)left, (uint32_t)top, 0, plane)
                : TIFFReadEncodedStrip(file, TIFFComputeStrip(file, (uint32_t)top, plane), bytes,
                                       (tmsize_t)tiff->block_bytes);
        if (size < rows * (tmsize_t)tiff->block_pitch || tiff->fault[0]) {
            return failed(tiff);
        }
    }
    for (int32_t y = 0; y < rows; y++) {
        const ripple_image row = {bitmap_at(picture, left, top + y),
                                  smaller(tiff->block.width, picture->width - left), 1,
                                  picture->pitch};
        unpack_row(tiff, y, &row);
    }
    return true;
}

static bool read_blocks(reader *tiff) {
    const ripple_image *const picture = &tiff->job->picture;
    const bool tiled = TIFFIsTiled(tiff->file);
    const tmsize_t bytes = tiled ? TIFFTileSize(tiff->file) : TIFFStripSize(tiff->file);
    const tmsize_t pitch = tiled ? TIFFTileRowSize(tiff->file) : TIFFScanlineSize(tiff->file);
    if (bytes <= 0 || pitch <= 0) {
        return failed(tiff);
    }
    tiff->block_bytes = (size_t)bytes;
    tiff->block_pitch = (size_t)pitch;
    tiff->planes = calloc(tiff->planar ? tiff->samples : 1, tiff->block_bytes);
    tiff->row = calloc((size_t)tiff->block.width * BYTES_PER_PIXEL, sizeof *tiff->row);
    if (!tiff->planes || !tiff->row) {
        return FAIL_NO_MEMORY(tiff->job->why);
    }
    for (int32_t top = 0; top < picture->height; top += tiff->block.height) {
        for (int32_t left = 0; left < picture->width; left += tiff->block.width) {
            if (!read_block(tiff, left, top)) {
                return false;
            }
        }
    }
    return true;
}

/* YCbCr is opaque and 8-bit, so here the library's conversion is right, and knows subsampling. */
static bool read_ycbcr(reader *tiff) {
    const ripple_image *const picture = &tiff->job->picture;
    uint32_t *const packed = (uint32_t *)picture->pixels;
    /* Asked for the file's own orientation, it turns nothing. */
    if (!TIFFReadRGBAImageOriented(tiff->file, (uint32_t)picture->width, (uint32_t)picture->height,
                                   packed, short_tag(tiff, TIFFTAG_ORIENTATION), true) ||
        tiff->fault[0]) {
        return failed(tiff);
    }
    for (ptrdiff_t i = 0; i < (ptrdiff_t)picture->width * picture->height; i++) {
        const uint8_t pixel[] = {(uint8_t)TIFFGetB(packed[i]), (uint8_t)TIFFGetG(packed[i]),
                                 (uint8_t)TIFFGetR(packed[i]), UINT8_MAX};
        memcpy(packed + i, pixel, sizeof pixel);
    }
    colours_convert(&tiff->space, picture);
    return true;
}

/* Tiles take memory of their own, and may be declared larger than the picture. */
static bool read_sizes(reader *tiff) {
    const uint32_t width = long_tag(tiff, TIFFTAG_IMAGEWIDTH);
    const uint32_t height = long_tag(tiff, TIFFTAG_IMAGELENGTH);
    uint32_t block_width = width;
    uint32_t block_height = long_tag(tiff, TIFFTAG_ROWSPERSTRIP);
    if (TIFFIsTiled(tiff->file)) {
        block_width = long_tag(tiff, TIFFTAG_TILEWIDTH);
        block_height = long_tag(tiff, TIFFTAG_TILELENGTH);
    } else if (block_height > height) {
        block_height = height;
    }
    if (!decoding_allocate(tiff->job, width, height) ||
        !decoding_admit(tiff->job, block_width, block_height)) {
        return false;
    }
    tiff->block = (extent){(int32_t)block_width, (int32_t)block_height};
    return true;
}

/* The library puts a block that the file does not list at 0, and takes the header for its pixels.
 * Old-style JPEG finds its data another way. */
static bool check_blocks_are_listed(const reader *tiff) {
    TIFF *const file = tiff->file;
    const uint32_t count = TIFFIsTiled(file) ? TIFFNumberOfTiles(file) : TIFFNumberOfStrips(file);
    const bool is_old_jpeg = short_tag(tiff, TIFFTAG_COMPRESSION) == COMPRESSION_OJPEG;
    for (uint32_t block = 0; block < count && !is_old_jpeg; block++) {
        if (TIFFGetStrileOffset(file, block) == 0) {
            return decoding_damaged(tiff->job, "some of its strips or tiles are missing");
        }
    }
    return true;
}

static bool read_picture(reader *tiff) {
    if (!find_page(tiff) || !read_sizes(tiff) || !read_layout(tiff) ||
        !check_blocks_are_listed(tiff)) {
        return false;
    }
    tiff->fault[0] = '\0'; /* complaints about tags that the library has got past */
    const orientation turn = orientation_of_tag(short_tag(tiff, TIFFTAG_ORIENTATION));
    const bool ycbcr = tiff->photometric == PHOTOMETRIC_YCBCR;
    if (ycbcr && tiff->depth != DEPTH_8) {
        return decoding_unsupported(tiff->job, "YCbCr of more than 8 bits");
    }
    return (ycbcr ? read_ycbcr(tiff) : read_blocks(tiff)) &&
           orientation_apply(turn, &tiff->job->picture, tiff->job->why);
}

/* The library calls the very largest sizes an overflow, but has read them by then. */
static bool read_first_directory(const reader *tiff) {
    if (TIFFReadDirectory(tiff->file)) {
        /* It skips a tag that lies past the end, even the profile or the palette. */
        return !tiff->job->in.overrun || decoding_cut_short(tiff->job);
    }
    const uint32_t width = long_tag(tiff, TIFFTAG_IMAGEWIDTH);
    const uint32_t height = long_tag(tiff, TIFFTAG_IMAGELENGTH);
    return decoding_admit(tiff->job, width ? width : 1, height ? height : 1) && failed(tiff);
}

bool decode_tiff(decoding *job) {
    reader tiff = {.job = job};
    TIFFOpenOptions *const options = TIFFOpenOptionsAlloc();
    if (!options) {
        return FAIL_NO_MEMORY(job->why);
    }
    TIFFOpenOptionsSetErrorHandlerExtR(options, on_error, &tiff);
    TIFFOpenOptionsSetWarningHandlerExtR(options, on_warning, &tiff);
    /* h reads only the header. O puts off the table of strips, which grows with the size. */
    tiff.file = TIFFClientOpenExt(job->format, "rmhO", &job->in, on_read, on_write, on_seek,
                                  on_close, on_size, NULL, NULL, options);
    TIFFOpenOptionsFree(options);
    if (!tiff.file) {
        return failed(&tiff);
    }
    const bool done = read_first_directory(&tiff) && read_picture(&tiff);
    TIFFClose(tiff.file);
    colours_close(&tiff.space);
    free(tiff.planes);
    free(tiff.row);
    return done;
}
