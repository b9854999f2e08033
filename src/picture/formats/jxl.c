/* The first frame of a JPEG XL through libjxl, which also turns it upright. */
#include "formats.h"

#include "common/memory.h"

#include <jxl/decode.h>
#include <jxl/version.h>
#include <stdlib.h>

/* The colours of the decoded pixels. Before 0.9, an unused argument came first. */
#if JPEGXL_MAJOR_VERSION == 0 && JPEGXL_MINOR_VERSION < 9
#define OF_PIXELS NULL, JXL_COLOR_PROFILE_TARGET_DATA
#else
#define OF_PIXELS JXL_COLOR_PROFILE_TARGET_DATA
#endif

static bool reach(decoding *job, JxlDecoder *codec, JxlDecoderStatus event) {
    const JxlDecoderStatus status = JxlDecoderProcessInput(codec);
    job->overrun = status == JXL_DEC_NEED_MORE_INPUT;
    return status == event || decoding_damaged(job, "its data make no sense");
}

static bool read_header(decoding *job, JxlDecoder *codec, JxlBasicInfo *info) {
    if (!reach(job, codec, JXL_DEC_BASIC_INFO)) {
        return false;
    }
    (void)JxlDecoderGetBasicInfo(codec, info);
    for (uint32_t i = 0; i < info->num_extra_channels; i++) {
        JxlExtraChannelInfo channel;
        if (JxlDecoderGetExtraChannelInfo(codec, i, &channel) == JXL_DEC_SUCCESS &&
            channel.type == JXL_CHANNEL_BLACK) {
            return decoding_unsupported(job, "CMYK");
        }
    }
    job->is_grey = info->num_color_channels == 1;
    return decoding_check_size(job, info->xsize, info->ysize);
}

/* The library makes a profile for any colours, but that can only approximate HDR. */
static bool read_colours(decoding *job, JxlDecoder *codec, JxlColorEncoding *stated) {
    (void)JxlDecoderGetColorAsEncodedProfile(codec, OF_PIXELS, stated);
    if (cicp_is_hdr(stated->transfer_function)) {
        /* Its numbers are those of H.273, except that it names the white apart. */
        const bool is_display_p3 =
            stated->primaries == JXL_PRIMARIES_P3 && stated->white_point == JXL_WHITE_POINT_D65;
        job->codes.primaries = is_display_p3 ? PRIMARIES_DISPLAY_P3 : (uint32_t)stated->primaries;
        job->codes.transfer = stated->transfer_function;
        return stated->primaries != JXL_PRIMARIES_CUSTOM ||
               decoding_unsupported(job, "HDR with primaries of its own");
    }
    size_t size = 0;
    (void)JxlDecoderGetICCProfileSize(codec, OF_PIXELS, &size);
    uint8_t *const profile = allocate(size);
    if (JxlDecoderGetColorAsICCProfile(codec, OF_PIXELS, profile, size) == JXL_DEC_SUCCESS) {
        decoding_set_profile(job, profile, size);
    }
    free(profile);
    return true;
}

static bool read_picture(decoding *job, JxlDecoder *codec) {
    /* These fail only once decoding has begun. */
    (void)JxlDecoderSubscribeEvents(codec, JXL_DEC_BASIC_INFO | JXL_DEC_COLOR_ENCODING |
                                               JXL_DEC_FULL_IMAGE);
    (void)JxlDecoderSetUnpremultiplyAlpha(codec, JXL_TRUE);
    (void)JxlDecoderSetInput(codec, job->file.bytes, job->file.size);
    JxlBasicInfo info = {0};
    JxlColorEncoding stated = {0};
    if (!read_header(job, codec, &info) || !reach(job, codec, JXL_DEC_COLOR_ENCODING) ||
        !read_colours(job, codec, &stated) || !reach(job, codec, JXL_DEC_NEED_IMAGE_OUT_BUFFER)) {
        return false;
    }
    /* A lossy picture with a profile comes as linear light, which 8 bits would band. */
    const bool is_deep = info.bits_per_sample > 8 || job->codes.transfer ||
                         stated.transfer_function == JXL_TRANSFER_FUNCTION_LINEAR;
    const JxlPixelFormat rgba = {4, is_deep ? JXL_TYPE_UINT16 : JXL_TYPE_UINT8, JXL_NATIVE_ENDIAN,
                                 0};
    if (!decoding_allocate(job, info.xsize, info.ysize, is_deep ? TYPE_RGBA_16 : TYPE_RGBA_8)) {
        return false;
    }
    /* If this fails, so does the next step. */
    (void)JxlDecoderSetImageOutBuffer(codec, &rgba, decoding_row(job, 0), job->pitch * info.ysize);
    return reach(job, codec, JXL_DEC_FULL_IMAGE);
}

bool decode_jxl(decoding *job) {
    JxlDecoder *const codec = JxlDecoderCreate(NULL);
    const bool done = codec ? read_picture(job, codec) : FAIL_NO_MEMORY(job->why);
    JxlDecoderDestroy(codec);
    return done;
}
