/* ffmpeg pipes the frames here. It is started again for each pass of a file that it cannot
 * loop, and for a frame far ahead. */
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
/* A seek aims this far before the frame, and further after each miss: in a file with no index it
 * may land past the keyframe that the frame needs. */
static const double FIRST_PREROLL_SECONDS = 1;
static const double PREROLL_GROWTH = 8;

struct video {
    char *path;
    video_facts facts;
    video_request request;
    program decoder;
    webp_video *webp;
    int64_t next;             /* the frame that is to be read or skipped */
    int64_t decoded;          /* the frame that the decoder gives next */
    int64_t pass;             /* of the decoder */
    bool started, has_frame;  /* whether this pass's decoder was started, and has given a frame */
    ripple_image bed_picture; /* the bed, once a frame has needed it */
    int32_t bed;
};

static void stop_decoder(video *self) {
    problem ignored;
    os_kill(&self->decoder);
    os_finish(&self->decoder, &ignored);
    self->started = self->has_frame = false;
}

video *video_open(const char *path, const video_facts *facts, video_request request, problem *why) {
    video *const self = calloc(1, sizeof *self);
    if (!self) {
        (void)FAIL_NO_MEMORY(why);
        return NULL;
    }
    *self = (video){.path = text_printed("%s", path), .facts = *facts, .request = request};
    if ((self->path || FAIL_NO_MEMORY(why)) &&
        (facts->kind != VIDEO_WEBP || (self->webp = webp_video_open(path, why)) != NULL)) {
        return self;
    }
    video_close(self);
    return NULL;
}

void video_close(video *self) {
    if (self) {
        stop_decoder(self);
        webp_video_close(self->webp);
        bitmap_free(&self->bed_picture);
        free(self->path);
        free(self);
    }
}

/* The pass of the video that a frame is in, and that pass's first frame. */
static decoder_plan plan_pass(const video *self, int64_t frame, decoder_span span) {
    const video_request *const request = &self->request;
    const double frames = self->facts.seconds * request->rate; /* in a pass */
    const double pass = request->repeats ? floor(((double)frame + 0.5) / frames) : 0;
    return (decoder_plan){.size = request->size,
                          .rate = request->rate,
                          .span = span,
                          .pass = (int64_t)pass,
                          .first = (int64_t)fmin(ceil(pass * frames - 0.5), (double)frame)};
}

/* False at the end of the frames, or on Ctrl+C. */
static bool take_frame(video *self, const ripple_image *frame) {
    return !os_interrupted() &&
           fread(frame->pixels, (size_t)(frame->pitch * frame->height), 1, self->decoder.pipe) == 1;
}

static bool read_next(video *self, const ripple_image *frame, problem *why) {
    const bool by_passes = self->request.repeats && !self->facts.ffmpeg_can_loop;
    const decoder_span whole = self->request.repeats ? SPAN_LOOPED : SPAN_ONCE;
    const decoder_plan plan =
        by_passes
            ? plan_pass(self, self->decoded, SPAN_HELD)
            : (decoder_plan){.size = self->request.size, .rate = self->request.rate, .span = whole};
    if (!self->started || plan.pass != self->pass) {
        stop_decoder(self);
        self->pass = plan.pass;
        self->started = decoder_start(&self->decoder, self->path, &self->facts, &plan, why);
        if (!self->started) {
            return false;
        }
    }
    self->decoded++;
    if (!self->decoder.pipe || take_frame(self, frame)) {
        self->has_frame = true;
        return true;
    }
    return command_finish(&self->decoder, why) &&
           (self->has_frame || FAIL(why, "no frame of it can be decoded"));
}

static bool read_by_seeking(video *self, const ripple_image *frame, problem *why) {
    const video_facts *const facts = &self->facts;
    decoder_plan plan = plan_pass(self, self->next, SPAN_ONE_FRAME);
    plan.frame = self->next;
    const double into = (double)plan.frame / plan.rate - (double)plan.pass * facts->seconds;
    double preroll = FIRST_PREROLL_SECONDS;
    bool found = false;
    do {
        /* Each frame of an animation is drawn over the one before. */
        plan.seek = facts->kind == VIDEO_STREAM ? fmax(fmin(into, facts->seconds) - preroll, 0) : 0;
        preroll *= PREROLL_GROWTH;
        if (!decoder_start(&self->decoder, self->path, facts, &plan, why)) {
            return false;
        }
        found = take_frame(self, frame);
        if (!found && command_finish(&self->decoder, why)) {
            problem_describe(why, "no frame of it can be decoded");
        }
        stop_decoder(self);
    } while (!found && plan.seek > 0);
    return found;
}

static bool read_piped(video *self, ripple_image *frame, problem *why) {
    if (!bitmap_resize(frame, self->request.size, why)) {
        return false;
    }
    bool read = true;
    if ((double)(self->next - self->decoded) > NEAR_SECONDS * self->request.rate) {
        stop_decoder(self);
        self->decoded = 0;
        read = read_by_seeking(self, frame, why);
    } else {
        while (read && self->decoded <= self->next) {
            read = read_next(self, frame, why);
        }
    }
    if (!read) {
        ffmpeg_check_version("ffmpeg", why);
    }
    return read;
}

static bool make_opaque(video *self, int32_t bed, const ripple_image *frame, problem *why) {
    if (picture_is_opaque(frame)) {
        return true;
    }
    if ((!self->bed_picture.pixels || bed != self->bed) &&
        !picture_of_bed_covering(bed, self->request.size, &self->bed_picture, why)) {
        return false;
    }
    self->bed = bed;
    picture_lay_over(frame, &self->bed_picture);
    return true;
}

bool video_read(video *self, int32_t bed, ripple_image *frame, problem *why) {
    ripple_image whole;
    const bool read =
        self->webp
            ? webp_video_frame(self->webp, (double)self->next / self->request.rate, &whole, why) &&
                  scale_to_cover(&whole, self->request.size, frame, why)
            : read_piped(self, frame, why);
    self->next++;
    return (read && make_opaque(self, bed, frame, why)) ||
           FAIL(why, "cannot play '%s': %s", self->path, why->text);
}

void video_skip(video *self) {
    self->next++;
}
