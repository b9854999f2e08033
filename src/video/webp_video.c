/* The whole file is held in memory, and decoded forward to the time asked for. */
#include "webp_video.h"

#include "os/files.h"

#include <math.h>
#include <stdlib.h>
#include <webp/demux.h>

enum {
    LARGEST_MEGABYTES = 1024,
    /* Browsers show a frame of 10 ms or less for this long, and files count on it. */
    HURRIED_MS = 10,
    UNHURRIED_MS = 100
};

struct webp_video {
    uint8_t *bytes;
    WebPAnimDecoder *decoder;
    WebPAnimInfo info;
    double length_ms, shown_from_ms, shown_until_ms;
    int stamp_ms; /* the decoder's own time at the end of the last frame */
    uint8_t *pixels;
};

static int duration_ms(int written) {
    return written <= HURRIED_MS ? UNHURRIED_MS : written;
}

static bool is_modest_animation(const WebPData *data) {
    WebPBitstreamFeatures features;
    return WebPGetFeatures(data->bytes, data->size, &features) == VP8_STATUS_OK &&
           features.has_animation && features.width <= RIPPLE_MAX_SIDE &&
           features.height <= RIPPLE_MAX_SIDE;
}

webp_video *webp_video_open(const char *path, problem *why) {
    webp_video *const movie = calloc(1, sizeof *movie);
    WebPData data = {0};
    WebPAnimDecoderOptions choices;
    if (movie && file_read(path, LARGEST_MEGABYTES, &movie->bytes, &data.size, why) &&
        WebPAnimDecoderOptionsInit(&choices)) {
        data.bytes = movie->bytes;
        choices.color_mode = MODE_BGRA;
        movie->decoder = is_modest_animation(&data) ? WebPAnimDecoderNew(&data, &choices) : NULL;
    }
    WebPIterator frame;
    if (!movie || !movie->decoder || !WebPAnimDecoderGetInfo(movie->decoder, &movie->info) ||
        !WebPDemuxGetFrame(WebPAnimDecoderGetDemuxer(movie->decoder), 1, &frame)) {
        problem_describe(why, "cannot play '%s' as an animated WebP; save it again", path);
        webp_video_close(movie);
        return NULL;
    }
    do {
        movie->length_ms += duration_ms(frame.duration);
    } while (WebPDemuxNextFrame(&frame));
    WebPDemuxReleaseIterator(&frame);
    return movie;
}

void webp_video_close(webp_video *movie) {
    if (movie) {
        WebPAnimDecoderDelete(movie->decoder);
        free(movie->bytes);
        free(movie);
    }
}

void webp_video_examine(const char *path, video_facts *facts) {
    problem ignored;
    webp_video *const movie = webp_video_open(path, &ignored);
    if (movie && movie->info.frame_count > 1) {
        *facts = (video_facts){
            .kind = VIDEO_WEBP,
            .size = {(int32_t)movie->info.canvas_width, (int32_t)movie->info.canvas_height},
            .rate = movie->info.frame_count * 1e3 / movie->length_ms,
            .seconds = movie->length_ms / 1e3};
    }
    webp_video_close(movie);
}

bool webp_video_frame(webp_video *movie, double seconds, ripple_image *frame, problem *why) {
    const double wanted_ms = fmod(seconds * 1e3 + 0.5, movie->length_ms);
    if (wanted_ms < movie->shown_from_ms) {
        WebPAnimDecoderReset(movie->decoder);
        movie->shown_until_ms = movie->stamp_ms = 0;
    }
    while (wanted_ms >= movie->shown_until_ms) {
        const int began_ms = movie->stamp_ms;
        if (!WebPAnimDecoderGetNext(movie->decoder, &movie->pixels, &movie->stamp_ms)) {
            return FAIL(why, "a frame of the animation is damaged; save it again");
        }
        movie->shown_from_ms = movie->shown_until_ms;
        movie->shown_until_ms += duration_ms(movie->stamp_ms - began_ms);
    }
    const int32_t width = (int32_t)movie->info.canvas_width;
    *frame = (ripple_image){movie->pixels, width, (int32_t)movie->info.canvas_height,
                            (ptrdiff_t)width * BYTES_PER_PIXEL};
    return true;
}
