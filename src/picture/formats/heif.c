/* HEIC and AVIF through libheif. It applies the file's rotation, so Exif's must not be applied. */
#include "formats.h"
#include "os/advice.h"

#include "common/numbers.h"
#include "picture/cicp.h"

#include <libheif/heif.h>
#include <stdlib.h>

enum {
    BLOCK_SIDE = 128,    /* the most by which a codec pads a side */
    SQUARE_SIDE = 16000, /* of MOST_MEGAPIXELS */
    MOST_CODED_ZEROS = 32
};

typedef struct reader {
    decoding *job;
    struct heif_context *file;
    struct heif_image_handle *primary;
    struct heif_color_profile_nclx *codes; /* NULL unless numbers describe the colours */
    struct heif_decoding_options *options;
    struct heif_image *decoded;
    bool met_zeros; /* a run of them was read where coded pixels should be */
} reader;

static int64_t on_tell(void *heif) {
    return ((reader *)heif)->job->in.at;
}

static int on_read(void *bytes, size_t size, void *self) {
    reader *const heif = self;
    if (!source_read(&heif->job->in, bytes, size)) {
        return -1;
    }
    /* HEVC never codes three zero bytes in a row, and AV1 ends on a set bit. Yet their decoders
     * paint what they can for zeros, which is what a stopped download may leave. */
    const bool anywhere = strcmp(heif->job->format, "HEIC") == 0;
    for (size_t i = 0, zeros = 0; i < size; i++) {
        zeros = ((const uint8_t *)bytes)[i] == 0 ? zeros + 1 : 0;
        heif->met_zeros |= zeros >= MOST_CODED_ZEROS && (anywhere || i + 1 == size);
    }
    return 0;
}

static int on_seek(int64_t to, void *heif) {
    return source_seek(&((reader *)heif)->job->in, to) ? 0 : -1;
}

static enum heif_reader_grow_status on_wait(int64_t size, void *heif) {
    return size <= ((reader *)heif)->job->in.size ? heif_reader_grow_status_size_reached
                                                  : heif_reader_grow_status_size_beyond_eof;
}

static bool succeeded(const decoding *job, struct heif_error result) {
    if (result.code == heif_error_Ok) {
        return true;
    }
    if (result.subcode == heif_suberror_End_of_data) {
        return decoding_truncated(job);
    }
    const bool sequence =
        span_has(job->head, 8, SPAN_OF("avis")) || span_has(job->head, 8, SPAN_OF("msf1"));
    if (sequence && result.subcode == heif_suberror_No_meta_box) {
        return decoding_unsupported(job, "a sequence with no still picture");
    }
    char detail[DETAIL_BYTES];
    (void)snprintf(detail, sizeof detail, "%.*s", (int)strcspn(result.message, "\n"),
                   result.message);
    if (result.code == heif_error_Unsupported_feature ||
        result.code == heif_error_Unsupported_filetype ||
        result.subcode == heif_suberror_Security_limit_exceeded) {
        return decoding_unsupported(job, detail);
    }
    return result.code == heif_error_Memory_allocation_error ? FAIL_NO_MEMORY(job->why)
                                                             : decoding_damaged(job, detail);
}

/* As `succeeded`, but names a missing decoder. libheif's versions differ in the error for that. */
static bool decoded(const decoding *job, struct heif_error result) {
    const bool avif = strcmp(job->format, "AVIF") == 0;
    if (result.code == heif_error_Ok ||
        heif_have_decoder_for_format(avif ? heif_compression_AV1 : heif_compression_HEVC)) {
        return succeeded(job, result);
    }
    return FAIL(job->why, "libheif has no decoder for %s; %ssave it as PNG or JPEG", job->format,
                avif ? ADVICE_LIBRARY("install libheif-plugin-dav1d, or ")
                     : ADVICE_LIBRARY("install libheif-plugin-libde265, or "));
}

static bool is_hdr(const struct heif_color_profile_nclx *codes) {
    return codes && cicp_is_hdr(codes->transfer_characteristics);
}

/* The library has already widened a narrow range. */
static colour_converter open_codes(const struct heif_color_profile_nclx *stated,
                                   colour_depth depth) {
    cicp_codes codes = {*cicp_gamut(PRIMARIES_SRGB), stated->transfer_characteristics, false};
    if (stated->color_primary_white_y > 0) {
        codes.gamut = (gamut){{stated->color_primary_white_x, stated->color_primary_white_y, 1},
                              {{stated->color_primary_red_x, stated->color_primary_red_y, 1},
                               {stated->color_primary_green_x, stated->color_primary_green_y, 1},
                               {stated->color_primary_blue_x, stated->color_primary_blue_y, 1}}};
    }
    return cicp_open(&codes, depth);
}

static cmsHPROFILE open_profile(const reader *heif) {
    const size_t size = heif_image_handle_get_raw_color_profile_size(heif->primary);
    uint8_t *const bytes = size > 0 ? malloc(size) : NULL;
    cmsHPROFILE profile = NULL;
    if (bytes &&
        heif_image_handle_get_raw_color_profile(heif->primary, bytes).code == heif_error_Ok) {
        profile = cmsOpenProfileFromMem(bytes, (cmsUInt32Number)size);
    }
    free(bytes);
    return profile;
}

/* A profile outranks the codes, unless they say HDR, which a profile can only approximate. */
static void convert_colours(const reader *heif) {
    cmsHPROFILE profile = is_hdr(heif->codes) ? NULL : open_profile(heif);
    const bool grey = profile && cmsGetColorSpace(profile) == cmsSigGrayData;
    colour_converter converter =
        !profile && heif->codes
            ? open_codes(heif->codes, DEPTH_8)
            : colours_open_profile(grey ? MODEL_GREY : MODEL_RGB, DEPTH_8, profile);
    colours_convert(&converter, &heif->job->picture);
    colours_close(&converter);
}

/* From R, G, B and any alpha, each of two bytes with the least significant first. */
static void convert_deep_pixels(const reader *heif) {
    const ripple_image *const picture = &heif->job->picture;
    const bool has_alpha = heif_image_handle_has_alpha_channel(heif->primary);
    const bool premultiplied = heif_image_handle_is_premultiplied_alpha(heif->primary);
    const int bits = heif_image_get_bits_per_pixel_range(heif->decoded, heif_channel_interleaved);
    const uint32_t most = (UINT32_C(1) << bits) - 1;
    int pitch = 0;
    const uint8_t *const plane =
        heif_image_get_plane_readonly(heif->decoded, heif_channel_interleaved, &pitch);
    colour_converter converter = open_codes(heif->codes, DEPTH_16);
    for (int32_t y = 0; y < picture->height; y++) {
        span stored = {plane + (ptrdiff_t)y * pitch, has_alpha ? 8 : 6};
        for (int32_t x = 0; x < picture->width; x++, stored.bytes += stored.size) {
            const uint32_t alpha = has_alpha ? span_little(stored, 6, 2) : most;
            uint16_t samples[] = {[ALPHA] = (uint16_t)rescaled(alpha, most, UINT16_MAX)};
            for (size_t c = 0; c < ALPHA; c++) {
                const uint32_t level = span_little(stored, 2 * c, 2);
                samples[RED - c] = (uint16_t)rescaled(
                    premultiplied ? unmultiplied(level, alpha, most) : level, most, UINT16_MAX);
            }
            colours_convert_deep(&converter, samples, bitmap_at(picture, x, y), 1);
        }
    }
    colours_close(&converter);
}

static void copy_pixels(const reader *heif) {
    const ripple_image *const picture = &heif->job->picture;
    const bool premultiplied = heif_image_handle_is_premultiplied_alpha(heif->primary);
    int pitch = 0;
    const uint8_t *const plane =
        heif_image_get_plane_readonly(heif->decoded, heif_channel_interleaved, &pitch);
    for (int32_t y = 0; y < picture->height; y++) {
        const uint8_t *rgba = plane + (ptrdiff_t)y * pitch;
        for (int32_t x = 0; x < picture->width; x++, rgba += BYTES_PER_PIXEL) {
            uint8_t *const pixel = bitmap_at(picture, x, y);
            for (int32_t c = 0; c < ALPHA; c++) {
                pixel[RED - c] = premultiplied
                                     ? (uint8_t)unmultiplied(rgba[c], rgba[ALPHA], UINT8_MAX)
                                     : rgba[c];
            }
            pixel[ALPHA] = rgba[ALPHA];
        }
    }
}

static bool read_header(reader *heif) {
    static const struct heif_reader CALLS = {.reader_api_version = 1,
                                             .get_position = on_tell,
                                             .read = on_read,
                                             .seek = on_seek,
                                             .wait_for_file_size = on_wait};
    decoding *const job = heif->job;
    /* The library limits the length of a side. That is lifted while the header is read, so that our
     * limit gives the message. It is then set again to bound the coded picture, which may be larger
     * than the declared one. */
    heif_context_set_maximum_image_size_limit(heif->file, INT32_MAX);
    if (!succeeded(job, heif_context_read_from_reader(heif->file, &CALLS, heif, NULL)) ||
        !succeeded(job, heif_context_get_primary_image_handle(heif->file, &heif->primary))) {
        return false;
    }
    const extent stored = {heif_image_handle_get_ispe_width(heif->primary),
                           heif_image_handle_get_ispe_height(heif->primary)};
    if (!decoding_check_size(job, stored.width, stored.height)) {
        return false;
    }
    heif_context_set_maximum_image_size_limit(
        heif->file, larger(larger(stored.width, stored.height), SQUARE_SIDE) + BLOCK_SIDE);
    (void)heif_image_handle_get_nclx_color_profile(heif->primary, &heif->codes);
    return true;
}

static bool read_pixels(reader *heif) {
    decoding *const job = heif->job;
    /* HDR spends its levels on so wide a range that 8 bits of it would band. */
    const bool deep =
        is_hdr(heif->codes) && heif_image_handle_get_luma_bits_per_pixel(heif->primary) > 8;
    enum heif_chroma layout = heif_chroma_interleaved_RGBA;
    if (deep) {
        layout = heif_image_handle_has_alpha_channel(heif->primary)
                     ? heif_chroma_interleaved_RRGGBBAA_LE
                     : heif_chroma_interleaved_RRGGBB_LE;
    }
    heif->options->convert_hdr_to_8bit = !deep;
    heif->met_zeros = false; /* from here on only coded pictures are read */
    if (!decoded(job, heif_decode_image(heif->primary, &heif->decoded, heif_colorspace_RGB, layout,
                                        heif->options)) ||
        !decoding_allocate(job, heif_image_get_width(heif->decoded, heif_channel_interleaved),
                           heif_image_get_height(heif->decoded, heif_channel_interleaved))) {
        return false;
    }
    if (heif->met_zeros) {
        return decoding_damaged(job, "zeros stand for part of the picture");
    }
    if (deep) {
        convert_deep_pixels(heif);
    } else {
        copy_pixels(heif);
        convert_colours(heif);
    }
    return true;
}

bool decode_heif(decoding *job) {
    reader heif = {
        .job = job, .file = heif_context_alloc(), .options = heif_decoding_options_alloc()};
    const bool done = heif.file && heif.options ? read_header(&heif) && read_pixels(&heif)
                                                : FAIL_NO_MEMORY(job->why);
    heif_image_release(heif.decoded);
    heif_decoding_options_free(heif.options);
    heif_nclx_color_profile_free(heif.codes);
    heif_image_handle_release(heif.primary);
    heif_context_free(heif.file);
    return done;
}
