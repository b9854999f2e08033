/* JPEG through libjpeg, a band of rows at a time, so that turning a photo needs no second copy. */
#include "formats.h"

#include "common/numbers.h"
#include "picture/colours.h"
#include "picture/orientation.h"

#include <jpeglib.h>

#include <jerror.h>
#include <setjmp.h>
#include <stdlib.h>

enum {
    BAND_ROWS = 16,
    EXIF_MARKER = JPEG_APP0 + 1,
    ICC_MARKER = JPEG_APP0 + 2
};

/* All that is needed after the library's longjmp. */
typedef struct reader {
    decoding *job;
    struct jpeg_decompress_struct codec;
    struct jpeg_error_mgr errors;
    jmp_buf escape;
    colour_converter converter;
    ripple_image band;
} reader;

static _Noreturn void on_error(j_common_ptr codec) {
    reader *const jpeg = codec->client_data;
    char detail[JMSG_LENGTH_MAX];
    codec->err->format_message(codec, detail);
    /* After an overrun, the library is complaining of the end marker that it made up. */
    switch (jpeg->job->in.overrun ? JERR_INPUT_EOF : codec->err->msg_code) {
    case JERR_OUT_OF_MEMORY:
        (void)FAIL_NO_MEMORY(jpeg->job->why);
        break;
    case JERR_IMAGE_TOO_BIG:
        (void)(decoding_check_size(jpeg->job, jpeg->codec.image_width, jpeg->codec.image_height) &&
               decoding_unsupported(jpeg->job, detail));
        break;
    case JERR_BAD_PRECISION:
    case JERR_SOF_UNSUPPORTED:
    case JERR_CONVERSION_NOTIMPL:
        decoding_unsupported(jpeg->job, detail);
        break;
    default:
        decoding_damaged(jpeg->job, detail);
    }
    longjmp(jpeg->escape, 1);
}

/* The library only warns when it makes up pixels. It also warns of oddities that cameras write,
 * which cost nothing. At the file's end it makes up an end marker, and warns again if rows are
 * missing. */
static void on_message(j_common_ptr codec, int level) {
    const int code = codec->err->msg_code;
    reader *const jpeg = codec->client_data;
    jpeg->job->in.overrun |= level < 0 && code == JWRN_JPEG_EOF;
    const bool harmless = code == JWRN_JPEG_EOF || code == JWRN_EXTRANEOUS_DATA ||
                          code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM ||
                          code == JWRN_NOT_SEQUENTIAL || code == JWRN_BOGUS_ICC;
    if (level < 0 && !harmless) {
        on_error(codec);
    }
}

static orientation find_orientation(const struct jpeg_decompress_struct *codec) {
    for (jpeg_saved_marker_ptr marker = codec->marker_list; marker; marker = marker->next) {
        const span content = {marker->data, marker->data_length};
        if (marker->marker == EXIF_MARKER && span_has(content, 0, SPAN_OF("Exif\0"))) {
            return orientation_of_exif(content);
        }
    }
    return (orientation){0};
}

static void choose_colours(reader *jpeg) {
    const J_COLOR_SPACE stored = jpeg->codec.jpeg_color_space;
    colour_model model = stored == JCS_GRAYSCALE ? MODEL_GREY : MODEL_RGB;
    jpeg->codec.out_color_space = JCS_EXT_BGRA;
    if (stored == JCS_CMYK || stored == JCS_YCCK) {
        model = MODEL_CMYK;
        jpeg->codec.out_color_space = JCS_CMYK;
    }
    JOCTET *profile = NULL;
    unsigned int size = 0;
    (void)jpeg_read_icc_profile(&jpeg->codec, &profile, &size);
    jpeg->converter = colours_open(model, DEPTH_8, (span){profile, size});
    free(profile);
}

static void read_band(reader *jpeg, const ripple_image *band) {
    for (int32_t y = 0; y < band->height; y++) {
        JSAMPROW row = bitmap_at(band, 0, y);
        (void)jpeg_read_scanlines(&jpeg->codec, &row, 1);
        /* Inks are stored inverted, by Photoshop's convention. */
        for (ptrdiff_t i = 0; jpeg->converter.model == MODEL_CMYK && i < band->pitch; i++) {
            row[i] = (uint8_t)(UINT8_MAX - row[i]);
        }
    }
    colours_convert(&jpeg->converter, band);
}

/* Whether the scans so far hold every component and, if `in_full`, every bit of each. */
static bool has_components(const struct jpeg_decompress_struct *codec, bool in_full) {
    for (int32_t c = 0; c < codec->num_components; c++) {
        if (!codec->comp_info[c].quant_table) {
            return false;
        }
        for (int32_t k = 0; in_full && codec->progressive_mode && k < DCTSIZE2; k++) {
            if (codec->coef_bits[c][k] != 0) {
                return false;
            }
        }
    }
    return true;
}

/* Of a file with several scans, reads as many as make the picture, and nothing after them. */
static bool read_scans(reader *jpeg) {
    struct jpeg_decompress_struct *const codec = &jpeg->codec;
    codec->buffered_image = jpeg_has_multiple_scans(codec);
    (void)jpeg_start_decompress(codec);
    while (codec->buffered_image) {
        const int reached = jpeg_consume_input(codec);
        if (reached == JPEG_REACHED_EOI &&
            (jpeg->job->in.overrun || !has_components(codec, false))) {
            return decoding_truncated(jpeg->job);
        }
        if (reached == JPEG_REACHED_EOI ||
            (reached == JPEG_SCAN_COMPLETED && has_components(codec, true))) {
            return jpeg_start_output(codec, codec->input_scan_number);
        }
    }
    return true;
}

/* Whether the last rows came from zeros, with which a download that stopped may be filled. */
static bool ends_in_zeros(const reader *jpeg) {
    static const uint8_t ZEROS[9] = {0}; /* one more than the library reads ahead */
    uint8_t last[sizeof ZEROS];
    source *const in = &jpeg->job->in;
    const int64_t resume = in->file ? ftell(in->file) : in->size;
    const int64_t end = resume - (int64_t)jpeg->codec.src->bytes_in_buffer;
    const bool zeros = source_seek(in, end - (int64_t)sizeof last) &&
                       source_read(in, last, sizeof last) && memcmp(last, ZEROS, sizeof last) == 0;
    return source_seek(in, resume) && zeros;
}

/* Phones write panoramas with a trailer in place of the end marker. So the marker is required only
 * in the two cases where the library gives no warning of missing rows. */
static bool check_ending(reader *jpeg) {
    if (!jpeg->codec.arith_code && !ends_in_zeros(jpeg)) {
        return true;
    }
    while (!jpeg_input_complete(&jpeg->codec)) {
        (void)jpeg_consume_input(&jpeg->codec);
    }
    return !jpeg->job->in.overrun || decoding_truncated(jpeg->job);
}

static bool read_picture(reader *jpeg) {
    decoding *const job = jpeg->job;
    jpeg_create_decompress(&jpeg->codec);
    if (job->in.file) {
        jpeg_stdio_src(&jpeg->codec, job->in.file);
    } else {
        jpeg_mem_src(&jpeg->codec, job->in.bytes, (unsigned long)job->in.size);
    }
    jpeg_save_markers(&jpeg->codec, EXIF_MARKER, UINT16_MAX);
    jpeg_save_markers(&jpeg->codec, ICC_MARKER, UINT16_MAX);
    (void)jpeg_read_header(&jpeg->codec, TRUE);
    const extent stored = {(int32_t)jpeg->codec.image_width, (int32_t)jpeg->codec.image_height};
    const orientation turn = find_orientation(&jpeg->codec);
    const extent upright = orientation_size(turn, stored);
    if (!decoding_allocate(job, upright.width, upright.height) ||
        !bitmap_resize(&jpeg->band, (extent){stored.width, BAND_ROWS}, job->why)) {
        return false;
    }
    choose_colours(jpeg);
    if (!read_scans(jpeg)) {
        return false;
    }
    for (int32_t top = 0; top < stored.height; top += BAND_ROWS) {
        ripple_image band = jpeg->band;
        band.height = smaller(BAND_ROWS, stored.height - top);
        if (orientation_is_upright(turn)) {
            band.pixels = bitmap_at(&job->picture, 0, top);
            read_band(jpeg, &band);
        } else {
            read_band(jpeg, &band);
            orientation_place(turn, &band, top, &job->picture);
        }
    }
    return check_ending(jpeg);
}

static bool read_or_escape(reader *jpeg) {
    if (setjmp(jpeg->escape)) {
        return false;
    }
    return read_picture(jpeg);
}

bool decode_jpeg(decoding *job) {
    reader jpeg = {.job = job};
    jpeg.codec.err = jpeg_std_error(&jpeg.errors);
    jpeg.codec.client_data = &jpeg;
    jpeg.errors.error_exit = on_error;
    jpeg.errors.emit_message = on_message;
    const bool done = read_or_escape(&jpeg);
    jpeg_destroy_decompress(&jpeg.codec);
    colours_close(&jpeg.converter);
    bitmap_free(&jpeg.band);
    return done;
}
