/* ffmpeg pipes the frames here. It is started again for each round of a file that it cannot
 * rewind, and for a frame far ahead. */
#include "video.h"

#include "common/text.h"
#include "decoder.h"
#include "ffmpeg.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "webp_video.h"

#include <math.h>
#include <stdlib.h>

/* Decoding this far takes about as long as starting ffmpeg again. */
static const double NEAR_SECONDS = 5;
/* How far before a frame a seek aims: a file with no index may need a keyframe from well before. */
static const double FIRST_RUN_UP_SECONDS = 1;
static const double RUN_UP_GROWTH = 8;

struct video {
    char *path;
    video_facts facts;
    video_wish wish;
    program decoder;
    webp_video *webp;
    int64_t next;         /* the frame that is to be read or skipped */
    int64_t decoded;      /* the frame that the decoder gives next */
    int64_t round;        /* of the decoder */
    bool started, gave;   /* whether this round's decoder was started, and has given a frame */
    ripple_image backing; /* the bed, once a frame has needed it */
    int32_t bed;
};

static void stop_decoder(video *movie) {
    problem ignored;
    os_kill(&movie->decoder);
    os_finish(&movie->decoder, &ignored);
    movie->started = movie->gave = false;
}

video *video_open(const char *path, const video_facts *facts, video_wish wish, problem *why) {
    video *const movie = calloc(1, sizeof *movie);
    if (!movie) {
        (void)FAIL_NO_MEMORY(why);
        return NULL;
    }
    *movie = (video){.path = text_printed("%s", path), .facts = *facts, .wish = wish};
    if ((movie->path || FAIL_NO_MEMORY(why)) &&
        (facts->kind != VIDEO_WEBP || (movie->webp = webp_video_open(path, why)) != NULL)) {
        return movie;
    }
    video_close(movie);
    return NULL;
}

void video_close(video *movie) {
    if (movie) {
        stop_decoder(movie);
        webp_video_close(movie->webp);
        bitmap_free(&movie->backing);
        free(movie->path);
        free(movie);
    }
}

/* The round of the video that a frame is in, and that round's first frame. */
static decoder_plan plan_round(const video *movie, int64_t frame, decoder_span span) {
    const video_wish *const wish = &movie->wish;
    const double frames = movie->facts.seconds * wish->rate; /* in a round */
    const double round = wish->repeats ? floor(((double)frame + 0.5) / frames) : 0;
    return (decoder_plan){.size = wish->size,
                          .rate = wish->rate,
                          .span = span,
                          .round = (int64_t)round,
                          .first = (int64_t)fmin(ceil(round * frames - 0.5), (double)frame)};
}

/* False at the end of the frames, or on Ctrl+C. */
static bool take_frame(video *movie, const ripple_image *frame) {
    return !os_interrupted() && fread(frame->pixels, (size_t)(frame->pitch * frame->height), 1,
                                      movie->decoder.pipe) == 1;
}

static bool read_in_turn(video *movie, const ripple_image *frame, problem *why) {
    const bool by_rounds = movie->wish.repeats && !movie->facts.rewinds;
    const decoder_span whole = movie->wish.repeats ? SPAN_LOOPED : SPAN_ONCE;
    const decoder_plan plan =
        by_rounds
            ? plan_round(movie, movie->decoded, SPAN_HELD)
            : (decoder_plan){.size = movie->wish.size, .rate = movie->wish.rate, .span = whole};
    if (!movie->started || plan.round != movie->round) {
        stop_decoder(movie);
        movie->round = plan.round;
        movie->started = decoder_start(&movie->decoder, movie->path, &movie->facts, &plan, why);
        if (!movie->started) {
            return false;
        }
    }
    movie->decoded++;
    if (!movie->decoder.pipe || take_frame(movie, frame)) {
        movie->gave = true;
        return true;
    }
    return command_finish(&movie->decoder, why) &&
           (movie->gave || FAIL(why, "no frame of it can be decoded"));
}

static bool read_far(video *movie, const ripple_image *frame, problem *why) {
    const video_facts *const facts = &movie->facts;
    decoder_plan plan = plan_round(movie, movie->next, SPAN_ONE_FRAME);
    plan.frame = movie->next;
    const double into = (double)plan.frame / plan.rate - (double)plan.round * facts->seconds;
    double run_up = FIRST_RUN_UP_SECONDS;
    bool found = false;
    do {
        /* Each frame of an animation is drawn over the one before. */
        plan.seek = facts->kind == VIDEO_STREAM ? fmax(fmin(into, facts->seconds) - run_up, 0) : 0;
        run_up *= RUN_UP_GROWTH;
        if (!decoder_start(&movie->decoder, movie->path, facts, &plan, why)) {
            return false;
        }
        found = take_frame(movie, frame);
        if (!found && command_finish(&movie->decoder, why)) {
            problem_describe(why, "no frame of it can be decoded");
        }
        stop_decoder(movie);
    } while (!found && plan.seek > 0);
    return found;
}

static bool read_piped(video *movie, ripple_image *frame, problem *why) {
    if (!bitmap_resize(frame, movie->wish.size, why)) {
        return false;
    }
    bool read = true;
    if ((double)(movie->next - movie->decoded) > NEAR_SECONDS * movie->wish.rate) {
        stop_decoder(movie);
        movie->decoded = 0;
        read = read_far(movie, frame, why);
    } else {
        while (read && movie->decoded <= movie->next) {
            read = read_in_turn(movie, frame, why);
        }
    }
    if (!read) {
        ffmpeg_check_version("ffmpeg", why);
    }
    return read;
}

static bool make_opaque(video *movie, int32_t bed, const ripple_image *frame, problem *why) {
    if (picture_is_opaque(frame)) {
        return true;
    }
    if ((!movie->backing.pixels || bed != movie->bed) &&
        !picture_of_bed_covering(bed, movie->wish.size, &movie->backing, why)) {
        return false;
    }
    movie->bed = bed;
    picture_lay_over(frame, &movie->backing);
    return true;
}

bool video_read(video *movie, int32_t bed, ripple_image *frame, problem *why) {
    ripple_image whole;
    const bool read =
        movie->webp
            ? webp_video_frame(movie->webp, (double)movie->next / movie->wish.rate, &whole, why) &&
                  scale_to_cover(&whole, movie->wish.size, frame, why)
            : read_piped(movie, frame, why);
    movie->next++;
    return (read && make_opaque(movie, bed, frame, why)) ||
           FAIL(why, "cannot play '%s': %s", movie->path, why->text);
}

void video_skip(video *movie) {
    movie->next++;
}
