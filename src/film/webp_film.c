/* The whole file is held in memory, and decoded forward to the time asked for. */
#include "webp_film.h"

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

struct webp_film {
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

webp_film *webp_film_open(const char *path, problem *why) {
    webp_film *const film = calloc(1, sizeof *film);
    WebPData data = {0};
    WebPAnimDecoderOptions choices;
    if (film && file_read(path, LARGEST_MEGABYTES, &film->bytes, &data.size, why) &&
        WebPAnimDecoderOptionsInit(&choices)) {
        data.bytes = film->bytes;
        choices.color_mode = MODE_BGRA;
        film->decoder = is_modest_animation(&data) ? WebPAnimDecoderNew(&data, &choices) : NULL;
    }
    WebPIterator frame;
    if (!film || !film->decoder || !WebPAnimDecoderGetInfo(film->decoder, &film->info) ||
        !WebPDemuxGetFrame(WebPAnimDecoderGetDemuxer(film->decoder), 1, &frame)) {
        problem_describe(why, "cannot play '%s' as an animated WebP; save it again", path);
        webp_film_close(film);
        return NULL;
    }
    do {
        film->length_ms += duration_ms(frame.duration);
    } while (WebPDemuxNextFrame(&frame));
    WebPDemuxReleaseIterator(&frame);
    return film;
}

void webp_film_close(webp_film *film) {
    if (film) {
        WebPAnimDecoderDelete(film->decoder);
        free(film->bytes);
        free(film);
    }
}

void webp_film_examine(const char *path, film_facts *facts) {
    problem ignored;
    webp_film *const film = webp_film_open(path, &ignored);
    if (film && film->info.frame_count > 1) {
        *facts = (film_facts){
            .kind = FILM_WEBP,
            .size = {(int32_t)film->info.canvas_width, (int32_t)film->info.canvas_height},
            .rate = film->info.frame_count * 1e3 / film->length_ms,
            .seconds = film->length_ms / 1e3};
    }
    webp_film_close(film);
}

bool webp_film_frame(webp_film *film, double seconds, ripple_image *frame, problem *why) {
    const double wanted_ms = fmod(seconds * 1e3 + 0.5, film->length_ms);
    if (wanted_ms < film->shown_from_ms) {
        WebPAnimDecoderReset(film->decoder);
        film->shown_until_ms = film->stamp_ms = 0;
    }
    while (wanted_ms >= film->shown_until_ms) {
        const int began_ms = film->stamp_ms;
        if (!WebPAnimDecoderGetNext(film->decoder, &film->pixels, &film->stamp_ms)) {
            return FAIL(why, "a frame of the animation is damaged; save it again");
        }
        film->shown_from_ms = film->shown_until_ms;
        film->shown_until_ms += duration_ms(film->stamp_ms - began_ms);
    }
    const int32_t width = (int32_t)film->info.canvas_width;
    *frame = (ripple_image){film->pixels, width, (int32_t)film->info.canvas_height,
                            (ptrdiff_t)width * BYTES_PER_PIXEL};
    return true;
}
