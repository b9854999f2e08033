/* JPEG XL through libjxl: the first frame, which arrives in runs of pixels. */
#include "formats.h"

#include "picture/cicp.h"
#include "picture/orientation.h"

#include <jxl/decode.h>
#include <jxl/version.h>
#include <stdlib.h>

/* The colours of the decoded pixels. Before 0.9, an unused argument came first. */
#if JPEGXL_MAJOR_VERSION == 0 && JPEGXL_MINOR_VERSION < 9
#define OF_PIXELS NULL, JXL_COLOR_PROFILE_TARGET_DATA
#else
#define OF_PIXELS JXL_COLOR_PROFILE_TARGET_DATA
#endif

typedef struct reader {
    decoding *job;
    JxlDecoder *codec;
    JxlBasicInfo info;
    colour_depth depth;
    colour_converter converter;
} reader;

static bool succeeded(const reader *jxl, JxlDecoderStatus status) {
    if (status == JXL_DEC_NEED_MORE_INPUT) {
        return decoding_truncated(jxl->job);
    }
    return status == JXL_DEC_SUCCESS || decoding_damaged(jxl->job, "its data make no sense");
}

static bool reach(const reader *jxl, JxlDecoderStatus event) {
    const JxlDecoderStatus status = JxlDecoderProcessInput(jxl->codec);
    return status == event || succeeded(jxl, status == JXL_DEC_SUCCESS ? JXL_DEC_ERROR : status);
}

static bool read_header(reader *jxl) {
    if (!reach(jxl, JXL_DEC_BASIC_INFO) ||
        !succeeded(jxl, JxlDecoderGetBasicInfo(jxl->codec, &jxl->info))) {
        return false;
    }
    for (uint32_t i = 0; i < jxl->info.num_extra_channels; i++) {
        JxlExtraChannelInfo channel;
        if (JxlDecoderGetExtraChannelInfo(jxl->codec, i, &channel) == JXL_DEC_SUCCESS &&
            channel.type == JXL_CHANNEL_BLACK) {
            return decoding_unsupported(jxl->job, "CMYK");
        }
    }
    return decoding_allocate(jxl->job, jxl->info.xsize, jxl->info.ysize);
}

static colour_converter open_hdr(const JxlColorEncoding *stated) {
    /* The library's numbers for curves are those of H.273. */
    cicp_codes codes = {*cicp_gamut(PRIMARIES_SRGB), stated->transfer_function, false};
    if (stated->color_space == JXL_COLOR_SPACE_RGB) {
        codes.gamut = (gamut){{stated->white_point_xy[0], stated->white_point_xy[1], 1},
                              {{stated->primaries_red_xy[0], stated->primaries_red_xy[1], 1},
                               {stated->primaries_green_xy[0], stated->primaries_green_xy[1], 1},
                               {stated->primaries_blue_xy[0], stated->primaries_blue_xy[1], 1}}};
    }
    return cicp_open(&codes, DEPTH_16);
}

static bool choose_colours(reader *jxl) {
    JxlColorEncoding stated;
    const bool coded =
        JxlDecoderGetColorAsEncodedProfile(jxl->codec, OF_PIXELS, &stated) == JXL_DEC_SUCCESS;
    jxl->depth = DEPTH_16;
    if (coded && cicp_is_hdr(stated.transfer_function)) {
        jxl->converter = open_hdr(&stated);
        return true;
    }
    /* A lossy picture with a profile comes as linear light, which 8 bits would band. */
    if (jxl->info.bits_per_sample <= 8 &&
        !(coded && stated.transfer_function == JXL_TRANSFER_FUNCTION_LINEAR)) {
        jxl->depth = DEPTH_8;
    }
    size_t size = 0;
    if (JxlDecoderGetICCProfileSize(jxl->codec, OF_PIXELS, &size) != JXL_DEC_SUCCESS || size == 0) {
        return true;
    }
    uint8_t *const profile = malloc(size);
    if (!profile) {
        return FAIL_NO_MEMORY(jxl->job->why);
    }
    if (JxlDecoderGetColorAsICCProfile(jxl->codec, OF_PIXELS, profile, size) == JXL_DEC_SUCCESS) {
        jxl->converter = colours_open(jxl->info.num_color_channels == 1 ? MODEL_GREY : MODEL_RGB,
                                      jxl->depth, (span){profile, size});
    }
    free(profile);
    return true;
}

/* Takes 16-bit R, G, B, A. At DEPTH_8 the colours are converted later, all at once. */
static void on_run(void *context, size_t x, size_t y, size_t count, const void *samples) {
    const reader *const jxl = context;
    const colour_converter unchanged = {0};
    const uint16_t *rgba = samples;
    for (size_t i = 0; i < count; i++, rgba += BYTES_PER_PIXEL) {
        const uint16_t bgra[BYTES_PER_PIXEL] = {rgba[2], rgba[1], rgba[0], rgba[ALPHA]};
        colours_convert_deep(jxl->depth == DEPTH_16 ? &jxl->converter : &unchanged, bgra,
                             bitmap_at(&jxl->job->picture, (int32_t)(x + i), (int32_t)y), 1);
    }
}

static bool read_picture(reader *jxl, span file) {
    static const JxlPixelFormat LAYOUT = {BYTES_PER_PIXEL, JXL_TYPE_UINT16, JXL_NATIVE_ENDIAN, 0};
    JxlDecoder *const codec = jxl->codec;
    decoding *const job = jxl->job;
    /* These fail only once decoding has begun. */
    (void)JxlDecoderSubscribeEvents(codec, JXL_DEC_BASIC_INFO | JXL_DEC_COLOR_ENCODING |
                                               JXL_DEC_FULL_IMAGE);
    (void)JxlDecoderSetKeepOrientation(codec, JXL_TRUE);
    (void)JxlDecoderSetUnpremultiplyAlpha(codec, JXL_TRUE);
    (void)JxlDecoderSetInput(codec, file.bytes, file.size);
    if (!read_header(jxl) || !reach(jxl, JXL_DEC_COLOR_ENCODING) || !choose_colours(jxl) ||
        !reach(jxl, JXL_DEC_NEED_IMAGE_OUT_BUFFER) ||
        !succeeded(jxl, JxlDecoderSetImageOutCallback(codec, &LAYOUT, on_run, jxl)) ||
        !reach(jxl, JXL_DEC_FULL_IMAGE)) {
        return false;
    }
    if (jxl->depth == DEPTH_8) {
        colours_convert(&jxl->converter, &job->picture);
    }
    return orientation_apply(orientation_of_tag(jxl->info.orientation), &job->picture, job->why);
}

bool decode_jxl(decoding *job) {
    const size_t size = (size_t)job->in.size;
    uint8_t *const file = decoding_copy(job, 0, size);
    if (!file) {
        return false;
    }
    reader jxl = {.job = job, .codec = JxlDecoderCreate(NULL)};
    const bool done = jxl.codec ? read_picture(&jxl, (span){file, size}) : FAIL_NO_MEMORY(job->why);
    JxlDecoderDestroy(jxl.codec);
    colours_close(&jxl.converter);
    free(file);
    return done;
}
