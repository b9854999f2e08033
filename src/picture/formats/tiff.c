/* The first page of a TIFF through libtiff's RGBA interface.
 *
 * That interface cuts samples to 8 bits and turns inks into RGB, both before a profile can see
 * them, and loses alpha beside anything but RGB. So inks are passed off as RGBA, and the other two
 * kinds are copied by put_block. */
#include "formats.h"

#include <SDL_endian.h>
#include <tiffio.h>

enum {
    MOST_SAMPLES = 16,   /* in a pixel */
    MESSAGE_BYTES = 1024 /* the library asks for this many */
};

typedef struct reader {
    TIFFRGBAImage image; /* first, so that put_block can find the rest */
    decoding *job;
    TIFF *file;
    char error[DETAIL_BYTES]; /* the library's first; empty if it had none */
    int32_t colour_samples;   /* in a pixel; any alpha comes next */
    bool is_cmyk;
} reader;

static tmsize_t on_read(thandle_t job, void *bytes, tmsize_t size) {
    return decoding_read(job, bytes, (size_t)size) ? size : 0;
}

static toff_t on_seek(thandle_t job, toff_t offset, int whence) {
    return (toff_t)decoding_seek(job, (int64_t)offset, whence);
}

static toff_t on_size(thandle_t job) {
    return ((decoding *)job)->file.size;
}

static int on_close(thandle_t job) {
    (void)job;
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
    return !tiff->job->overrun || decoding_truncated(tiff->job);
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
    decoding *const job = tiff->job;
    const uint16_t photometric = short_tag(tiff, TIFFTAG_PHOTOMETRIC);
    const uint16_t numbers = short_tag(tiff, TIFFTAG_SAMPLEFORMAT);
    const uint16_t samples = short_tag(tiff, TIFFTAG_SAMPLESPERPIXEL);
    uint16_t extra_count = 0;
    const uint16_t *extra_kinds = NULL;
    (void)TIFFGetFieldDefaulted(tiff->file, TIFFTAG_EXTRASAMPLES, &extra_count, &extra_kinds);
    tiff->colour_samples = samples - extra_count;
    if (numbers != SAMPLEFORMAT_UINT && numbers != SAMPLEFORMAT_VOID) {
        return decoding_unsupported(job, "floating-point or signed samples");
    }
    if (photometric > PHOTOMETRIC_YCBCR) {
        return decoding_unsupported(job, "Lab, or another rare colour space");
    }
    if (samples > MOST_SAMPLES || tiff->colour_samples < 1) {
        return decoding_unsupported(job, "an unusual number of channels");
    }
    job->is_grey = photometric <= PHOTOMETRIC_MINISBLACK;
    job->ignores_alpha = extra_count == 0 || extra_kinds[0] == EXTRASAMPLE_UNSPECIFIED;
    job->is_premultiplied = !job->ignores_alpha && extra_kinds[0] == EXTRASAMPLE_ASSOCALPHA;
    tiff->is_cmyk = photometric == PHOTOMETRIC_SEPARATED && tiff->colour_samples == 4 &&
                    short_tag(tiff, TIFFTAG_INKSET) == INKSET_CMYK;
    if (tiff->is_cmyk) { /* the library leaves premultiplied RGBA as it is */
        const uint16_t as_alpha[MOST_SAMPLES] = {EXTRASAMPLE_ASSOCALPHA};
        (void)TIFFSetField(tiff->file, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
        (void)TIFFSetField(tiff->file, TIFFTAG_EXTRASAMPLES, samples - ALPHA, as_alpha);
    }
    return true;
}

/* Copies a strip or a tile as 16-bit colours and alpha. `skipped` pixels follow each of its rows.
 */
/* NOLINTBEGIN(readability-non-const-parameter): the library's type */
static void put_block(TIFFRGBAImage *image, uint32_t *raster, uint32_t left, uint32_t top,
                      uint32_t width, uint32_t height, int32_t skipped, int32_t raster_skipped,
                      unsigned char *block) {
    /* NOLINTEND(readability-non-const-parameter) */
    const reader *const tiff = (const reader *)image;
    const uint16_t *const palette[] = {image->redcmap, image->greencmap, image->bluecmap};
    const size_t colours = T_CHANNELS(tiff->job->layout);
    const bool is_deep = image->bitspersample == 16;
    (void)raster;
    (void)raster_skipped;
    for (size_t y = 0; y < height; y++) {
        uint16_t *out = (uint16_t *)decoding_row(tiff->job, top + y) + left * (colours + 1);
        for (size_t x = 0; x < width; x++) {
            const size_t first = (y * (width + (size_t)skipped) + x) * image->samplesperpixel;
            for (size_t c = 0; c < colours; c++) {
                const size_t at = first + (c < (size_t)tiff->colour_samples ? c : 0);
                /* The library has cut the palette to 8 bits. */
                *out++ = c < ALPHA && palette[c] ? (uint16_t)(palette[c][block[at]] * WIDENED)
                                                 : level_at(block, at, is_deep);
            }
            *out++ = tiff->job->ignores_alpha
                         ? UINT16_MAX
                         : level_at(block, first + (size_t)tiff->colour_samples, is_deep);
        }
    }
}

static bool read_pixels(reader *tiff) {
    decoding *const job = tiff->job;
    TIFFRGBAImage *const image = &tiff->image;
    const bool loses_alpha = !job->ignores_alpha && tiff->colour_samples != 3;
    uint32_t layout = tiff->is_cmyk ? TYPE_CMYK_8 : TYPE_RGBA_8;
    if (image->isContig && image->photometric != PHOTOMETRIC_YCBCR &&
        (image->bitspersample == 16 || loses_alpha)) {
        image->put.contig = put_block;
        layout = (uint32_t)((tiff->is_cmyk ? TYPE_CMYK_16 | EXTRA_SH(1) : TYPE_RGBA_16) |
                            FLAVOR_SH(image->photometric == PHOTOMETRIC_MINISWHITE));
    } else {
        job->ignores_alpha |= tiff->is_cmyk;
        job->is_premultiplied = !job->ignores_alpha; /* by the library, if not in the file */
    }
    if (!decoding_allocate(job, image->width, image->height, layout)) {
        return false;
    }
    /* The library can flip but not turn, so it is asked for the rows as they are stored. */
    job->orientation = image->req_orientation = image->orientation;
    tiff->error[0] = '\0'; /* any so far was about a tag that the library did without */
    uint32_t *const raster = (uint32_t *)job->picture.pixels;
    if (!TIFFRGBAImageGet(image, raster, image->width, image->height) || tiff->error[0]) {
        return failed(tiff);
    }
    if (SDL_BYTEORDER == SDL_BIG_ENDIAN) { /* red is the lowest byte of each word */
        TIFFSwabArrayOfLong(raster, (tmsize_t)image->width * image->height);
    }
    return true;
}

static bool read_picture(reader *tiff) {
    if (!find_page(tiff) ||
        !decoding_check_size(tiff->job, long_tag(tiff, TIFFTAG_IMAGEWIDTH),
                             long_tag(tiff, TIFFTAG_IMAGELENGTH)) ||
        !check_blocks(tiff) || !read_layout(tiff)) {
        return false;
    }
    uint32_t size = 0;
    const uint8_t *profile = NULL;
    (void)TIFFGetField(tiff->file, TIFFTAG_ICCPROFILE, &size, &profile);
    decoding_set_profile(tiff->job, profile, size);
    char reason[MESSAGE_BYTES] = "";
    if (!TIFFRGBAImageBegin(&tiff->image, tiff->file, true, reason)) {
        return decoding_unsupported(tiff->job, reason);
    }
    const bool done = read_pixels(tiff);
    TIFFRGBAImageEnd(&tiff->image);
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
    tiff.file = TIFFClientOpenExt(job->format, "rmhO", job, on_read, on_read, on_seek, on_close,
                                  on_size, NULL, NULL, options);
    TIFFOpenOptionsFree(options);
    if (!tiff.file) {
        return failed(&tiff);
    }
    const bool done = read_picture(&tiff);
    TIFFClose(tiff.file);
    return done;
}
