/* HEIC and AVIF through libheif. It applies the file's own turns, which any Exif only repeats. */
#include "formats.h"

#include "common/numbers.h"
#include "picture/colours.h"

#include <libheif/heif.h>
#include <stdlib.h>

typedef struct reader {
    decoding *job;
    struct heif_context *file;
    struct heif_image_handle *primary;
    struct heif_color_profile_nclx *codes; /* NULL unless numbers describe the colours */
    struct heif_decoding_options *options;
    struct heif_image *decoded;
} reader;

static int64_t on_tell(void *in) {
    return ((source *)in)->at;
}

static int on_read(void *bytes, size_t size, void *in) {
    return source_read(in, bytes, size) ? 0 : -1;
}

static int on_seek(int64_t to, void *in) {
    return source_seek(in, to) ? 0 : -1;
}

static enum heif_reader_grow_status on_wait(int64_t size, void *in) {
    return size <= ((source *)in)->size ? heif_reader_grow_status_size_reached
                                        : heif_reader_grow_status_size_beyond_eof;
}

static bool succeeded(const decoding *job, struct heif_error result) {
    if (result.code == heif_error_Ok) {
        return true;
    }
    if (result.subcode == heif_suberror_End_of_data) {
        return decoding_cut_short(job);
    }
    if (result.code == heif_error_Unsupported_feature ||
        result.code == heif_error_Unsupported_filetype) {
        return decoding_unsupported(job, result.message);
    }
    return decoding_damaged(job, result.message);
}

/* The curve as a plain power, or 0 for sRGB's, which viewers also use for video's curves. */
static double gamma_of(enum heif_transfer_characteristics curve) {
    switch (curve) {
    case heif_transfer_characteristic_linear:
        return 1;
    case heif_transfer_characteristic_ITU_R_BT_470_6_System_M:
        return 2.2;
    case heif_transfer_characteristic_ITU_R_BT_470_6_System_B_G:
        return 2.8;
    default:
        return 0;
    }
}

static cmsHPROFILE profile_of_codes(const struct heif_color_profile_nclx *codes) {
    static const double SRGB_CURVE[] = {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
    enum {
        SRGB_CURVE_TYPE = 4
    };
    cmsCIExyY white = {0.3127, 0.3290, 1};
    cmsCIExyYTRIPLE primaries = {{0.64, 0.33, 1}, {0.30, 0.60, 1}, {0.15, 0.06, 1}};
    if (codes->color_primary_white_y > 0) {
        white = (cmsCIExyY){codes->color_primary_white_x, codes->color_primary_white_y, 1};
        primaries =
            (cmsCIExyYTRIPLE){{codes->color_primary_red_x, codes->color_primary_red_y, 1},
                              {codes->color_primary_green_x, codes->color_primary_green_y, 1},
                              {codes->color_primary_blue_x, codes->color_primary_blue_y, 1}};
    }
    const double power = gamma_of(codes->transfer_characteristics);
    cmsToneCurve *const curve =
        power > 0 ? cmsBuildGamma(NULL, power)
                  : cmsBuildParametricToneCurve(NULL, SRGB_CURVE_TYPE, SRGB_CURVE);
    if (!curve) {
        return NULL;
    }
    cmsHPROFILE profile =
        cmsCreateRGBProfile(&white, &primaries, (cmsToneCurve *[]){curve, curve, curve});
    cmsFreeToneCurve(curve);
    return profile;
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
    return profile || !heif->codes ? profile : profile_of_codes(heif->codes);
}

static void convert_colours(const reader *heif) {
    cmsHPROFILE profile = open_profile(heif);
    const bool grey = profile && cmsGetColorSpace(profile) == cmsSigGrayData;
    colours space = colours_adopt(grey ? MODEL_GREY : MODEL_RGB, DEPTH_8, profile);
    colours_convert(&space, &heif->job->picture);
    colours_close(&space);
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
    /* The library's limit is on a side. It is lifted until ours has been checked, and then keeps
     * a grid of tiles to the size that was declared. */
    heif_context_set_maximum_image_size_limit(heif->file, INT32_MAX);
    if (!succeeded(job, heif_context_read_from_reader(heif->file, &CALLS, &job->in, NULL)) ||
        !succeeded(job, heif_context_get_primary_image_handle(heif->file, &heif->primary))) {
        return false;
    }
    const extent stored = {heif_image_handle_get_ispe_width(heif->primary),
                           heif_image_handle_get_ispe_height(heif->primary)};
    if (!decoding_admit(job, stored.width, stored.height)) {
        return false;
    }
    heif_context_set_maximum_image_size_limit(heif->file, larger(stored.width, stored.height) + 1);
    (void)heif_image_handle_get_nclx_color_profile(heif->primary, &heif->codes);
    const enum heif_transfer_characteristics curve = heif->codes
                                                         ? heif->codes->transfer_characteristics
                                                         : heif_transfer_characteristic_unspecified;
    return (curve != heif_transfer_characteristic_ITU_R_BT_2100_0_PQ &&
            curve != heif_transfer_characteristic_ITU_R_BT_2100_0_HLG) ||
           decoding_unsupported(job, "high dynamic range");
}

static bool read_pixels(reader *heif) {
    decoding *const job = heif->job;
    heif->options->convert_hdr_to_8bit = true;
    if (!succeeded(job, heif_decode_image(heif->primary, &heif->decoded, heif_colorspace_RGB,
                                          heif_chroma_interleaved_RGBA, heif->options)) ||
        !decoding_allocate(job, heif_image_get_width(heif->decoded, heif_channel_interleaved),
                           heif_image_get_height(heif->decoded, heif_channel_interleaved))) {
        return false;
    }
    copy_pixels(heif);
    convert_colours(heif);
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
