/* The whole file is held in memory, and decoded forward to the time asked for. */
#include "webp_video.h"

#include "common/memory.h"
#include "os/files.h"

#include <math.h>
#include <stdlib.h>
#include <webp/demux.h>

enum {
    LARGEST_MEGABYTES = 1024,
    /* Browsers show a frame that is too short for a default time, and files count on it. */
    TOO_SHORT_MS = 10,
    DEFAULT_MS = 100
};

struct webp_video {
    uint8_t *bytes;
    WebPAnimDecoder *decoder;
    webp_summary summary;
    double length_ms, shown_from_ms, shown_until_ms;
    int stamp_ms; /* the decoder's own time at the end of the last frame */
    uint8_t *pixels;
};

static int duration_ms(int written) {
    return written <= TOO_SHORT_MS ? DEFAULT_MS : written;
}

static bool is_animation_within_limit(const WebPData *data) {
    WebPBitstreamFeatures features;
    return WebPGetFeatures(data->bytes, data->size, &features) == VP8_STATUS_OK &&
           features.has_animation && features.width <= RIPPLE_MAX_SIDE &&
           features.height <= RIPPLE_MAX_SIDE;
}

webp_video *webp_video_open(const char *path, problem *why) {
    webp_video *const self = allocate(sizeof *self);
    WebPData data = {0};
    WebPAnimDecoderOptions options;
    if (file_read(path, LARGEST_MEGABYTES, &self->bytes, &data.size, why) &&
        WebPAnimDecoderOptionsInit(&options)) {
        data.bytes = self->bytes;
        options.color_mode = MODE_BGRA;
        self->decoder =
            is_animation_within_limit(&data) ? WebPAnimDecoderNew(&data, &options) : NULL;
    }
    WebPAnimInfo info;
    WebPIterator frame;
    if (!self->decoder || !WebPAnimDecoderGetInfo(self->decoder, &info) ||
        !WebPDemuxGetFrame(WebPAnimDecoderGetDemuxer(self->decoder), 1, &frame)) {
        problem_describe(why, "cannot play '%s' as an animated WebP; save it again", path);
        webp_video_close(self);
        return NULL;
    }
    do {
        self->length_ms += duration_ms(frame.duration);
    } while (WebPDemuxNextFrame(&frame));
    WebPDemuxReleaseIterator(&frame);
    const extent size = {(int32_t)info.canvas_width, (int32_t)info.canvas_height};
    self->summary = (webp_summary){size, info.frame_count, self->length_ms / 1e3};
    return self;
}

void webp_video_close(webp_video *self) {
    if (self) {
        WebPAnimDecoderDelete(self->decoder);
        free(self->bytes);
        free(self);
    }
}

webp_summary webp_video_summary(const char *path) {
    problem ignored;
    webp_video *const self = webp_video_open(path, &ignored);
    const webp_summary summary = self ? self->summary : (webp_summary){0};
    webp_video_close(self);
    return summary;
}

bool webp_video_frame(webp_video *self, double seconds, ripple_image *frame, problem *why) {
    const double wanted_ms = fmod(seconds * 1e3 + 0.5, self->length_ms);
    if (wanted_ms < self->shown_from_ms) {
        WebPAnimDecoderReset(self->decoder);
        self->shown_until_ms = self->stamp_ms = 0;
    }
    while (wanted_ms >= self->shown_until_ms) {
        const int began_ms = self->stamp_ms;
        if (!WebPAnimDecoderGetNext(self->decoder, &self->pixels, &self->stamp_ms)) {
            return FAIL(why, "a frame of the animation is damaged; save it again");
        }
        self->shown_from_ms = self->shown_until_ms;
        self->shown_until_ms += duration_ms(self->stamp_ms - began_ms);
    }
    const extent size = self->summary.size;
    *frame = (ripple_image){self->pixels, size.width, size.height,
                            (ptrdiff_t)size.width * BYTES_PER_PIXEL};
    return true;
}
