/* ffmpeg pipes the frames here. It is started again for each pass of a file that it cannot
 * loop, and for a frame that is behind it or far ahead. */
#include "video.h"

#include "common/memory.h"
#include "common/text.h"
#include "ffmpeg.h"
#include "picture/colours.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "webp_video.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum {
    FILTER_BYTES = 1920
};

static const double PEAK_NITS = 1000; /* of HDR */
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
    int64_t next;             /* the frame that is being read */
    int64_t decoded;          /* the frame that the decoder gives next */
    int64_t pass;             /* of the decoder */
    bool has_sought;          /* if so, it goes on pass by pass */
    double seek;              /* the last that found its frame, while that pass lasts; or 0 */
    bool started, has_frame;  /* whether this pass's decoder was started, and has given a frame */
    cmsHTRANSFORM to_srgb;    /* from wide primaries, or NULL */
    ripple_image bed_picture; /* the bed, once a frame has needed it */
    int32_t bed;
};

typedef enum decoder_span {
    SPAN_ONCE,     /* to the file's end */
    SPAN_LOOPED,   /* over and over, for a file that ffmpeg can loop */
    SPAN_HELD,     /* once, and then the last frame for ever */
    SPAN_ONE_FRAME /* the next frame, or none if a seek landed too late for it */
} decoder_span;

/* A pass is one play from start to end. Frames are numbered on through every pass. */
typedef struct decoder_plan {
    decoder_span span;
    int64_t pass;  /* from 0 */
    int64_t first; /* the pass's first frame */
    double seek;   /* seconds into the file, or 0 */
} decoder_plan;

static void add_timing(char *chain, const video *self, const decoder_plan *plan) {
    const video_facts *const facts = &self->facts;
    const double rate = self->request.rate;
    const double shift = (double)plan->pass * facts->seconds + facts->hidden_delay;
    if (facts->interlaced) {
        text_append(chain, FILTER_BYTES, "bwdif=mode=send_frame:deint=interlaced,");
    }
    if (shift > 0) {
        text_append(chain, FILTER_BYTES, "settb=AVTB,setpts=PTS+%.6f/TB,", shift);
    }
    text_append(chain, FILTER_BYTES, "fps=%.10g", rate);
    const bool is_held = plan->span == SPAN_HELD || plan->span == SPAN_ONE_FRAME;
    /* If the picture starts late, its first frame is shown until then, to keep in time with the
     * sound or with the other passes. */
    if (plan->seek == 0 && (is_held || facts->sound.kind != SOUND_NONE)) {
        text_append(chain, FILTER_BYTES, ":start_time=%.6f", (double)plan->first / rate);
    }
    if (is_held) {
        /* A video shorter than half a frame still gives one. */
        text_append(chain, FILTER_BYTES, "%s,tpad=stop=-1:stop_mode=clone",
                    facts->seconds * rate < 2 ? ":eof_action=pass" : "");
    }
    if (plan->span == SPAN_ONE_FRAME) {
        text_append(chain, FILTER_BYTES, ",trim=start_pts=%" PRId64 ":end_pts=%" PRId64, self->next,
                    self->next + 1);
    } else if (is_held && self->decoded > plan->first) {
        text_append(chain, FILTER_BYTES, ",trim=start_pts=%" PRId64, self->decoded);
    }
}

static bool add_tone_mapping(char *chain, const video_facts *facts, problem *why) {
    if (ffmpeg_lacks(FFMPEG_FILTER, "zscale")) {
        return FAIL(why, "it is HDR, and this ffmpeg lacks the zscale filter that converts it; "
                         "install an ffmpeg built with libzimg, or save the video as SDR");
    }
    text_append(chain, FILTER_BYTES,
                ",format=gbrp16le,setparams=colorspace=gbr:range=pc%s,"
                "zscale=tin=%s:t=linear:npl=%g,format=gbrpf32le,zscale=p=bt709,"
                "tonemap=mobius:param=%g:desat=0:peak=%g,zscale=t=bt709,format=gbrp",
                facts->untagged_primaries ? ":color_primaries=bt2020" : "", facts->hdr_transfer,
                PAPER_WHITE_NITS, HDR_KNEE, PEAK_NITS / PAPER_WHITE_NITS);
    return true;
}

/* Frames are retimed first, so that only those that are wanted are scaled and converted. */
static bool start_decoder(video *self, const decoder_plan *plan, problem *why) {
    const video_facts *const facts = &self->facts;
    const extent size = self->request.size;
    const point shown = cover_share(aspect_of(facts->size), aspect_of(size));
    char chain[FILTER_BYTES] = "";
    add_timing(chain, self, plan);
    text_append(chain, sizeof chain,
                ",crop=max(iw*%.8f\\,1):max(ih*%.8f\\,1):exact=1,"
                "scale=%d:%d:in_color_matrix=%s:flags=bicubic+accurate_rnd+full_chroma_int",
                shown.x, shown.y, size.width, size.height, facts->untagged_hd ? "bt709" : "auto");
    if (facts->hdr_transfer && !add_tone_mapping(chain, facts, why)) {
        return false;
    }
    command_line line = {0};
    command_add(&line, "ffmpeg -v level+fatal -nostdin -stream_loop %d",
                plan->span == SPAN_LOOPED ? -1 : 0);
    if (plan->seek > 0) { /* frames keep the times that they have without a seek */
        command_add(&line, "-copyts -start_at_zero -noaccurate_seek -ss %.6f", plan->seek);
    }
    if (facts->alpha_decoder) {
        command_add(&line, "-c:v %s", facts->alpha_decoder);
    }
    command_add_input(&line, self->path);
    command_add(&line, "-map 0:V:0 -vf %s -fps_mode passthrough -f rawvideo -pix_fmt bgra pipe:1",
                chain);
    return command_start(&line, &self->decoder, PIPE_FROM_PROGRAM, why);
}

static void stop_decoder(video *self) {
    problem ignored;
    os_kill(&self->decoder);
    os_finish(&self->decoder, &ignored);
    self->started = self->has_frame = false;
}

video *video_open(const char *path, const video_facts *facts, video_request request, problem *why) {
    webp_video *const webp = facts->kind == VIDEO_WEBP ? webp_video_open(path, why) : NULL;
    if (facts->kind == VIDEO_WEBP && !webp) {
        return NULL;
    }
    video *const self = allocate(sizeof *self);
    *self = (video){.path = text_copy(path), .facts = *facts, .request = request, .webp = webp};
    if (facts->wide_primaries && !(self->to_srgb = colours_from_primaries(facts->wide_primaries))) {
        video_close(self);
        problem_describe(why, NO_MEMORY);
        return NULL;
    }
    return self;
}

void video_close(video *self) {
    if (self) {
        stop_decoder(self);
        webp_video_close(self->webp);
        if (self->to_srgb) {
            cmsDeleteTransform(self->to_srgb);
        }
        bitmap_free(&self->bed_picture);
        free(self->path);
        free(self);
    }
}

/* The pass of the video that a frame is in, and that pass's first frame. */
static decoder_plan plan_pass(const video *self, int64_t frame, decoder_span reach) {
    const double frames = self->facts.seconds * self->request.rate; /* in a pass */
    const double pass = self->request.repeats ? floor(((double)frame + 0.5) / frames) : 0;
    return (decoder_plan){reach, (int64_t)pass,
                          (int64_t)fmin(ceil(pass * frames - 0.5), (double)frame), 0};
}

/* False at the end of the frames, or on Ctrl+C. */
static bool take_frame(video *self, const ripple_image *frame) {
    const bool taken =
        !os_interrupted() &&
        fread(frame->pixels, (size_t)(frame->pitch * frame->height), 1, self->decoder.pipe) == 1;
    if (taken && self->to_srgb) {
        cmsDoTransform(self->to_srgb, frame->pixels, frame->pixels,
                       (cmsUInt32Number)(frame->width * frame->height));
    }
    return taken;
}

static bool read_next(video *self, const ripple_image *frame, problem *why) {
    const bool by_passes =
        self->has_sought || (self->request.repeats && !self->facts.ffmpeg_can_loop);
    const decoder_span whole = self->request.repeats ? SPAN_LOOPED : SPAN_ONCE;
    decoder_plan plan =
        by_passes ? plan_pass(self, self->decoded, SPAN_HELD) : (decoder_plan){.span = whole};
    if (!self->started || plan.pass != self->pass) {
        stop_decoder(self);
        self->seek = plan.seek = plan.pass == self->pass ? self->seek : 0;
        self->pass = plan.pass;
        self->started = start_decoder(self, &plan, why);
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
    const double into =
        (double)self->next / self->request.rate - (double)plan.pass * facts->seconds;
    double preroll = FIRST_PREROLL_SECONDS;
    bool found = false;
    do {
        /* Each frame of an animation is drawn over the one before. */
        plan.seek = facts->kind == VIDEO_STREAM ? fmax(fmin(into, facts->seconds) - preroll, 0) : 0;
        preroll *= PREROLL_GROWTH;
        if (!start_decoder(self, &plan, why)) {
            return false;
        }
        found = take_frame(self, frame);
        if (!found && command_finish(&self->decoder, why)) {
            problem_describe(why, "no frame of it can be decoded");
        }
        stop_decoder(self);
    } while (!found && plan.seek > 0);
    self->has_sought = true;
    self->seek = plan.seek;
    self->pass = plan.pass;
    self->decoded = self->next + 1;
    return found;
}

static bool read_piped(video *self, ripple_image *frame, problem *why) {
    if (!bitmap_resize(frame, self->request.size, why)) {
        return false;
    }
    bool read = true;
    if (self->next < self->decoded ||
        (double)(self->next - self->decoded) > NEAR_SECONDS * self->request.rate) {
        stop_decoder(self);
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

bool video_read(video *self, int64_t number, int32_t bed, ripple_image *frame, problem *why) {
    self->next = number;
    ripple_image whole;
    const bool read =
        self->webp
            ? webp_video_frame(self->webp, (double)self->next / self->request.rate, &whole, why) &&
                  scale_to_cover(&whole, self->request.size, frame, why)
            : read_piped(self, frame, why);
    return (read && make_opaque(self, bed, frame, why)) ||
           FAIL(why, "cannot play '%s': %s", self->path, why->text);
}
