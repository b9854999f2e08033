/* JPEG through libjpeg, a band of rows at a time, so that turning a photo needs no second copy. */
#include "formats.h"

#include "common/numbers.h"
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
    ripple_image band;
} reader;

static _Noreturn void on_error(j_common_ptr codec) {
    reader *const jpeg = codec->client_data;
    char detail[JMSG_LENGTH_MAX];
    codec->err->format_message(codec, detail);
    /* After an overrun, the library is complaining of the end marker that it made up. */
    switch (jpeg->job->overrun ? JERR_INPUT_EOF : codec->err->msg_code) {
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
    jpeg->job->overrun |= level < 0 && code == JWRN_JPEG_EOF;
    const bool harmless = code == JWRN_JPEG_EOF || code == JWRN_EXTRANEOUS_DATA ||
                          code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM ||
                          code == JWRN_NOT_SEQUENTIAL || code == JWRN_BOGUS_ICC;
    if (level < 0 && !harmless) {
        on_error(codec);
    }
}

static uint32_t find_orientation(const struct jpeg_decompress_struct *codec) {
    for (jpeg_saved_marker_ptr marker = codec->marker_list; marker; marker = marker->next) {
        const span content = {marker->data, marker->data_length};
        if (marker->marker == EXIF_MARKER && span_has(content, 0, SPAN_OF("Exif\0"))) {
            return orientation_of_exif(content);
        }
    }
    return 0;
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
        if (reached == JPEG_REACHED_EOI && (jpeg->job->overrun || !has_components(codec, false))) {
            return decoding_truncated(jpeg->job);
        }
        if (reached == JPEG_REACHED_EOI ||
            (reached == JPEG_SCAN_COMPLETED && has_components(codec, true))) {
            return jpeg_start_output(codec, codec->input_scan_number);
        }
    }
    return true;
}

/* Phones write panoramas with a trailer in place of the end marker. So the marker is required only
 * where the library gives no warning of missing rows: with arithmetic coding, and when the last
 * rows came from zeros, with which a download that stopped may be filled. */
static bool check_ending(reader *jpeg) {
    static const uint8_t ZEROS[9] = {0}; /* one more than the library reads ahead */
    const span file = jpeg->job->file;
    const size_t end = file.size - (jpeg->job->overrun ? 0 : jpeg->codec.src->bytes_in_buffer);
    if (!jpeg->codec.arith_code &&
        !span_has(file, end - sizeof ZEROS, (span){ZEROS, sizeof ZEROS})) {
        return true;
    }
    while (!jpeg_input_complete(&jpeg->codec)) {
        (void)jpeg_consume_input(&jpeg->codec);
    }
    return !jpeg->job->overrun || decoding_truncated(jpeg->job);
}

static void read_rows(reader *jpeg, uint32_t orientation) {
    const ripple_image *const picture = &jpeg->job->picture;
    const bool is_turned = orientation > ORIENTATION_UPRIGHT;
    const int32_t height = (int32_t)jpeg->codec.image_height;
    for (int32_t top = 0; top < height; top += BAND_ROWS) {
        ripple_image band = jpeg->band;
        band.height = smaller(BAND_ROWS, height - top);
        for (int32_t y = 0; y < band.height; y++) {
            JSAMPROW row = is_turned ? bitmap_at(&band, 0, y) : bitmap_at(picture, 0, top + y);
            (void)jpeg_read_scanlines(&jpeg->codec, &row, 1);
        }
        if (is_turned) {
            orientation_place(orientation, &band, top, picture);
        }
    }
}

static bool read_picture(reader *jpeg) {
    if (setjmp(jpeg->escape)) {
        return false;
    }
    decoding *const job = jpeg->job;
    struct jpeg_decompress_struct *const codec = &jpeg->codec;
    jpeg_create_decompress(codec);
    jpeg_mem_src(codec, job->file.bytes, (unsigned long)job->file.size);
    jpeg_save_markers(codec, EXIF_MARKER, UINT16_MAX);
    jpeg_save_markers(codec, ICC_MARKER, UINT16_MAX);
    (void)jpeg_read_header(codec, TRUE);

    JOCTET *profile = NULL;
    unsigned int profile_size = 0;
    (void)jpeg_read_icc_profile(codec, &profile, &profile_size);
    decoding_set_profile(job, profile, profile_size);
    free(profile);
    job->is_grey = codec->jpeg_color_space == JCS_GRAYSCALE;
    const bool is_cmyk = codec->out_color_space == JCS_CMYK;
    codec->out_color_space = is_cmyk ? JCS_CMYK : JCS_EXT_BGRA;

    const uint32_t orientation = find_orientation(codec);
    const extent stored = {(int32_t)codec->image_width, (int32_t)codec->image_height};
    const extent upright = orientation_size(orientation, stored);
    /* Inks are stored inverted, by Photoshop's convention. */
    if (!decoding_allocate(job, upright.width, upright.height,
                           is_cmyk ? TYPE_CMYK_8_REV : TYPE_BGRA_8) ||
        !bitmap_resize(&jpeg->band, (extent){stored.width, BAND_ROWS}, job->why) ||
        !read_scans(jpeg)) {
        return false;
    }
    read_rows(jpeg, orientation);
    return check_ending(jpeg);
}

bool decode_jpeg(decoding *job) {
    reader jpeg = {.job = job};
    jpeg.codec.err = jpeg_std_error(&jpeg.errors);
    jpeg.codec.client_data = &jpeg;
    jpeg.errors.error_exit = on_error;
    jpeg.errors.emit_message = on_message;
    const bool done = read_picture(&jpeg);
    jpeg_destroy_decompress(&jpeg.codec);
    bitmap_free(&jpeg.band);
    return done;
}
