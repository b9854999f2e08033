/* HEIC and AVIF through libheif. It applies the file's rotation, so Exif's must not be applied. */
#include "formats.h"
#include "hevc.h"
#include "os/advice.h"

#include "common/memory.h"
#include "common/numbers.h"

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
    struct heif_decoding_options *options;
    struct heif_image *decoded;
    bool met_zeros; /* a run of them was read where coded pixels should be */
} reader;

static int64_t on_tell(void *heif) {
    return (int64_t)((reader *)heif)->job->at;
}

static int on_read(void *bytes, size_t size, void *self) {
    reader *const heif = self;
    if (!decoding_read(heif->job, bytes, size)) {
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
    return decoding_seek(((reader *)heif)->job, to, SEEK_SET) < 0 ? -1 : 0;
}

static enum heif_reader_grow_status on_wait(int64_t size, void *heif) {
    return size <= (int64_t)((reader *)heif)->job->file.size
               ? heif_reader_grow_status_size_reached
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
        span_has(job->file, 8, SPAN_OF("avis")) || span_has(job->file, 8, SPAN_OF("msf1"));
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

/* A profile outranks the codes, unless they say HDR, which a profile can only approximate. */
static void read_colours(const reader *heif) {
    decoding *const job = heif->job;
    const size_t size = heif_image_handle_get_raw_color_profile_size(heif->primary);
    uint8_t *const profile = allocate(size);
    if (size > 0 && !heif_image_handle_get_raw_color_profile(heif->primary, profile).code) {
        decoding_set_profile(job, profile, size);
    }
    free(profile);
    job->is_grey = job->profile && cmsGetColorSpace(job->profile) == cmsSigGrayData;
    job->is_premultiplied = heif_image_handle_is_premultiplied_alpha(heif->primary);
    heif_item_id item = 0;
    (void)heif_context_get_primary_image_ID(heif->file, &item);
    const cicp_codes inside = hevc_codes(job->file, item);
    struct heif_color_profile_nclx *codes = NULL;
    (void)heif_image_handle_get_nclx_color_profile(heif->primary, &codes);
    const uint32_t transfer = codes ? codes->transfer_characteristics : TRANSFER_UNSPECIFIED;
    if (transfer == TRANSFER_UNSPECIFIED && cicp_is_hdr(inside.transfer)) {
        job->codes = inside;
    } else if (codes && (!job->profile || cicp_is_hdr(transfer))) {
        /* The library widens a narrow range itself. */
        job->codes = (cicp_codes){codes->color_primaries, transfer, false};
    }
    heif_nclx_color_profile_free(codes);
}

/* Deep samples come as two bytes, the least significant first, of which only some bits are used. */
static void copy_pixels(const reader *heif) {
    const decoding *const job = heif->job;
    const int bits = heif_image_get_bits_per_pixel_range(heif->decoded, heif_channel_interleaved);
    int pitch = 0;
    const uint8_t *const plane =
        heif_image_get_plane_readonly(heif->decoded, heif_channel_interleaved, &pitch);
    for (size_t y = 0; y < (size_t)job->picture.height; y++) {
        const span row = {plane + y * (size_t)pitch, job->pitch};
        uint16_t *const out = memcpy(decoding_row(job, y), row.bytes, row.size);
        for (size_t i = 0; T_BYTES(job->layout) == 2 && i < row.size / 2; i++) {
            out[i] = (uint16_t)rescaled(span_little(row, 2 * i, 2), (1U << bits) - 1, UINT16_MAX);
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
    read_colours(heif);
    return true;
}

static bool read_pixels(reader *heif) {
    decoding *const job = heif->job;
    /* HDR spends its levels on so wide a range that 8 bits of it would band. */
    const bool deep = cicp_is_hdr(job->codes.transfer) &&
                      heif_image_handle_get_luma_bits_per_pixel(heif->primary) > 8;
    enum heif_chroma chroma = heif_chroma_interleaved_RGBA;
    uint32_t layout = TYPE_RGBA_8;
    if (deep) {
        const bool has_alpha = heif_image_handle_has_alpha_channel(heif->primary);
        chroma =
            has_alpha ? heif_chroma_interleaved_RRGGBBAA_LE : heif_chroma_interleaved_RRGGBB_LE;
        layout = has_alpha ? TYPE_RGBA_16 : TYPE_RGB_16;
    }
    heif->options->convert_hdr_to_8bit = !deep;
    heif->met_zeros = false; /* from here on only coded pictures are read */
    if (!decoded(job, heif_decode_image(heif->primary, &heif->decoded, heif_colorspace_RGB, chroma,
                                        heif->options)) ||
        !decoding_allocate(job, heif_image_get_width(heif->decoded, heif_channel_interleaved),
                           heif_image_get_height(heif->decoded, heif_channel_interleaved),
                           layout)) {
        return false;
    }
    copy_pixels(heif);
    return !heif->met_zeros || decoding_damaged(job, "zeros stand for part of the picture");
}

bool decode_heif(decoding *job) {
    reader heif = {
        .job = job, .file = heif_context_alloc(), .options = heif_decoding_options_alloc()};
    const bool done = heif.file && heif.options ? read_header(&heif) && read_pixels(&heif)
                                                : FAIL_NO_MEMORY(job->why);
    heif_image_release(heif.decoded);
    heif_decoding_options_free(heif.options);
    heif_image_handle_release(heif.primary);
    heif_context_free(heif.file);
    return done;
}
