/* A thread feeds one frame to ffmpeg's pipe while the next is drawn. A GIF's palette needs every
 * frame, so those go to a lossless file on disk first, and memory does not grow. */
#include "clip.h"

#include "common/memory.h"
#include "common/numbers.h"
#include "common/text.h"
#include "video/ffmpeg.h"

#include <SDL_mutex.h>
#include <SDL_thread.h>
#include <stdlib.h>
#include <string.h>

/* Browsers slow any quicker GIF down to ten frames a second. */
static const double FASTEST_GIF = 50;
/* Sound is stored in blocks, so it may end this far from its picture and still be as long. */
static const double SOUND_BLOCK_SECONDS = 0.05;
/* For a clip that does not loop, OpenH264 gets a bit rate that is ample for moving water. */
static const double OPENH264_BITS_A_PIXEL = 0.25;
static const double OPENH264_LEAST_RATE = 1e6; /* bits a second */
static const double OPENH264_MOST_RATE = 1e8;

enum {
    OPENH264_SMALLEST_SIDE = 16,
    OPENH264_LOOP_QUANTISER = 18,
    SAMPLE_RATE = 48000, /* of sound that is repeated */
    FILTER_BYTES = 256,
    SHARPENING_FRAMES = 30, /* at the end of a loop */
    ZONES_BYTES = 32 * (SHARPENING_FRAMES + 1),
    WAIT_MS = 50 /* for the feeder, before the caller may cancel */
};

struct clip {
    clip_plan plan;
    const draft *file;
    draft lossless, palette; /* of a GIF */
    program encoder;
    bool uses_openh264;
    SDL_Thread *feeder;
    SDL_sem *fed_all; /* posted as the feeder ends */
    bool has_broken_pipe;
    /* The last frame. After the first, a GIF's or a WebP's is clear wherever nothing has moved yet.
     * A WebP shows its first frame through that, since coding scenery again would make it shimmer.
     */
    ripple_image fed;
    int32_t frames_kept;
    bool is_applying_palette;
};

static const char *place_of(const draft *file) {
    return file->temporary ? file->temporary : file->path;
}

static bool has_sound(const clip_plan *plan) {
    return plan->sound.kind != SOUND_NONE && plan->sound.kind != SOUND_UNREADABLE &&
           (plan->format == OUTPUT_MP4 || plan->format == OUTPUT_WEBM);
}

/* Sound of another length than its picture is padded or cut to that, so that they repeat as one. */
static void add_sound(command_line *line, const clip_plan *plan) {
    const sound_facts *const sound = &plan->sound;
    const bool is_mp4 = plan->format == OUTPUT_MP4;
    const double seconds = plan->frames / plan->fps;
    const bool is_as_long = fabs(sound->seconds - plan->video_seconds) <= SOUND_BLOCK_SECONDS;
    const bool repeats = plan->fits_sound && seconds > plan->video_seconds + SOUND_BLOCK_SECONDS;
    char chain[FILTER_BYTES] = "";
    if (repeats && !is_as_long) {
        const double samples = fmin(round(plan->video_seconds * SAMPLE_RATE), INT32_MAX);
        text_append(chain, sizeof chain,
                    ",aresample=%d:async=1:first_pts=0,apad,atrim=end_sample=%.0f,"
                    "aloop=loop=-1:size=%.0f,asetpts=N/SR/TB",
                    SAMPLE_RATE, samples, samples);
    } else if (plan->fits_sound && !is_as_long && sound->seconds < seconds - SOUND_BLOCK_SECONDS) {
        text_append(chain, sizeof chain, ",apad");
    } else if (plan->fits_sound && is_as_long) {
        command_add(line, "-stream_loop -1");
    }
    const bool copies = !chain[0] && sound->kind == (is_mp4 ? SOUND_AAC : SOUND_OPUS);
    if (!copies && sound->channels > 2) { /* the layouts that both codecs have names for */
        text_append(chain, sizeof chain, ",aformat=channel_layouts=7.1|5.1|stereo");
    }
    command_add_input(line, plan->sound_path);
    command_add(line, "-map 0:v -map 1:a:%d -c:a %s", sound->track,
                copies ? "copy" : (is_mp4 ? "aac" : "libopus"));
    command_add(line, "-map_metadata -1 -map_chapters -1"); /* they may tell of a place or a name */
    if (chain[0]) {
        command_add(line, "-af %s", chain + 1);
    }
    if (plan->fits_sound) {
        command_add(line, "-t %.6f", seconds);
    }
}

/* Each piece is an input of its own, which is cut, repeated and padded to last until the next. */
static void add_pieces(command_line *line, const clip_plan *plan) {
    const soundtrack *const all = plan->pieces;
    const double seconds = plan->frames / plan->fps;
    text_buffer graph = {0};
    for (int32_t i = 0; i < all->count; i++) {
        const sound_piece *const part = &all->pieces[i];
        const double until = i + 1 < all->count ? part[1].begins : seconds;
        const double samples = ceil(part->round * SAMPLE_RATE);
        if (part->from > 0) {
            command_add(line, "-ss %.6f", part->from);
        }
        command_add_input(line, part->path);
        text_print(&graph,
                   "[%d:a:%d]aresample=%d:async=1:first_pts=0,aformat=channel_layouts=stereo,"
                   "apad,atrim=end_sample=%.0f,",
                   i + 1, part->track, SAMPLE_RATE, samples);
        if (part->seconds > part->round) {
            text_print(&graph, "aloop=loop=-1:size=%.0f,atrim=end_sample=%.0f,", samples,
                       part->seconds * SAMPLE_RATE);
        }
        text_print(&graph, "apad,atrim=end_sample=%.0f,asetpts=N/SR/TB[p%d];",
                   ceil((until - part->begins) * SAMPLE_RATE), i);
    }
    for (int32_t i = 0; i < all->count; i++) {
        text_print(&graph, "[p%d]", i);
    }
    text_print(&graph, "concat=n=%d:v=0:a=1,adelay=%.0fS:all=1,asetpts=N/SR/TB[sound]", all->count,
               all->pieces[0].begins * SAMPLE_RATE);
    command_add(line, "-filter_complex");
    names_add(&line->words, graph.text);
    command_add(line, "-map 0:v -map [sound] -c:a %s -map_metadata -1 -map_chapters -1",
                plan->format == OUTPUT_MP4 ? "aac" : "libopus");
}

/* A frame inherits the coding errors of those before it, and the first has others, so a loop would
 * jump by their difference. Both ends are therefore coded almost exactly. The frames before the
 * last get more and more bits, so that the error shrinks by the same small amount in each. */
static void add_exact_ends(command_line *line, int32_t frames) {
    char zones[ZONES_BYTES] = "0,0,q=4";
    const int32_t sharpening = smaller(SHARPENING_FRAMES, frames - 1);
    for (int32_t left = sharpening; left > 0; left--) {
        text_append(zones, sizeof zones, "/%d,%d,", frames - left, frames - left);
        text_append(zones, sizeof zones, left > 1 ? "b=%.2f" : "q=1",
                    (double)SHARPENING_FRAMES / left);
    }
    command_add(line, "-x264-params zones=%s", zones);
}

/* 4:2:0 in BT.709, with even sides for H.264, is what every phone and browser plays. */
static void add_video(command_line *line, const clip_plan *plan, bool uses_openh264) {
    const extent size = plan->size;
    const extent odd = {size.width % 2, size.height % 2};
    char padding[FILTER_BYTES] = "";
    if (plan->format == OUTPUT_MP4 && odd.width + odd.height > 0) {
        text_append(padding, sizeof padding,
                    "format=gbrp,pad=%d:%d,fillborders=right=%d:bottom=%d:mode=smear,",
                    size.width + odd.width, size.height + odd.height, odd.width, odd.height);
    }
    /* From ffmpeg 7 the tags are taken from the frames, and before it from the options. */
    command_add(
        line,
        "-vf %sscale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,setsar=1,"
        "setparams=color_primaries=bt709:color_trc=bt709:colorspace=bt709 -pix_fmt yuv420p "
        "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv",
        padding);
    if (plan->loops) { /* one keyframe, since each makes still scenery pop */
        command_add(line, "-g %d", plan->frames);
    }
    /* Left to its bit rate, OpenH264 codes the first frame coarsely and sharpens it in the next, so
     * all the scenery would blur at the seam. */
    if (plan->loops && uses_openh264) {
        command_add(line, "-qmin %d -qmax %d", OPENH264_LOOP_QUANTISER, OPENH264_LOOP_QUANTISER);
    }
    if (uses_openh264) {
        const double pixels = (double)plan->size.width * plan->size.height * plan->fps;
        command_add(
            line, "-c:v libopenh264 -b:v %.0f -movflags +faststart -f mp4",
            clamped(pixels * OPENH264_BITS_A_PIXEL, OPENH264_LEAST_RATE, OPENH264_MOST_RATE));
    } else if (plan->format == OUTPUT_MP4) {
        command_add(line, "-c:v libx264 -preset veryfast -crf 19 -movflags +faststart -f mp4");
        if (plan->loops) {
            add_exact_ends(line, plan->frames);
        }
    } else {
        command_add(line, "-c:v libvpx-vp9 -b:v 0 -crf 30 -cpu-used 5 -row-mt 1 -f webm");
    }
}

static bool require(const char *encoder, const char *other_ending, problem *why) {
    return !ffmpeg_lacks(FFMPEG_ENCODER, encoder) ||
           FAIL(why, "this ffmpeg has no %s encoder; install one that has, or write a %s", encoder,
                other_ending);
}

/* An ffmpeg built under the LGPL has no x264, and some have no libwebp or libvpx. */
static bool choose_encoder(clip *self, problem *why) {
    const clip_plan *const plan = &self->plan;
    if (plan->format != OUTPUT_MP4) {
        return plan->format == OUTPUT_GIF ||
               (plan->format == OUTPUT_WEBP ? require("libwebp", ".gif", why)
                                            : require("libvpx-vp9", ".mp4", why));
    }
    self->uses_openh264 = !require("libx264", ".webm", why);
    if (!self->uses_openh264) {
        return true;
    }
    return !ffmpeg_lacks(FFMPEG_ENCODER, "libopenh264") &&
           (fmin(plan->size.width, plan->size.height) + 1 >= OPENH264_SMALLEST_SIDE ||
            FAIL(why,
                 "this ffmpeg's H.264 encoder needs %d pixels a side; give a larger --size, "
                 "or write a .webm",
                 OPENH264_SMALLEST_SIDE));
}

/* Those that a GIF keeps, with a half rounded down. */
static int32_t gif_frames(const clip_plan *plan) {
    return larger(rounded(plan->frames * fmin(FASTEST_GIF / plan->fps, 1) - 1e-6), 1);
}

static bool start_encoder(clip *self, problem *why) {
    const clip_plan *const plan = &self->plan;
    command_line line = {0};
    command_add(
        &line,
        "ffmpeg -v level+error -y -f rawvideo -pix_fmt %s -s %dx%d -framerate %.10g -i pipe:0",
        plan->format == OUTPUT_WEBP ? "bgra" : "bgr0", plan->size.width, plan->size.height,
        plan->fps);
    if (plan->pieces && plan->pieces->count > 0) {
        add_pieces(&line, plan);
    } else if (!plan->pieces && has_sound(plan)) {
        add_sound(&line, plan);
    }
    if (plan->format == OUTPUT_GIF) {
        command_add(&line, "-vf palettegen=reserve_transparent=1 -c:v png -f image2pipe");
        command_add_file(&line, place_of(&self->palette));
        /* A clip shorter than one of the GIF's frames would be rounded down to none. */
        command_add(&line, "-vf fps=%.10g:eof_action=pass,trim=end_frame=%d -c:v ffv1 -f nut",
                    fmin(plan->fps, FASTEST_GIF), gif_frames(plan));
    } else if (plan->format == OUTPUT_WEBP) {
        command_add(&line, "-c:v libwebp -quality 72 -loop 0 -f webp");
    } else {
        add_video(&line, plan, self->uses_openh264);
    }
    command_add_file(&line, place_of(plan->format == OUTPUT_GIF ? &self->lossless : self->file));
    return command_start(&line, &self->encoder, PIPE_TO_PROGRAM, why);
}

static bool open_scratch(draft *scratch, const draft *beside, problem *why) {
    return draft_open(scratch, beside->path, why) && draft_close(scratch, why) &&
           (scratch->temporary ||
            FAIL(why, "a GIF cannot be written to the pipe or device '%s'; name a file",
                 beside->path));
}

/* What is missing can be installed, and clip_open says how. */
bool clip_is_offered(output_kind kind) {
    (void)kind;
    return true;
}

clip *clip_open(draft *file, const clip_plan *plan, problem *why) {
    clip *const self = allocate(sizeof *self);
    *self = (clip){.plan = *plan, .file = file, .fed_all = SDL_CreateSemaphore(0)};
    if ((self->fed_all || FAIL_NO_MEMORY(why)) &&
        (choose_encoder(self, why) || FAIL(why, "cannot write '%s': %s", file->path, why->text)) &&
        (plan->format != OUTPUT_GIF ||
         (open_scratch(&self->lossless, file, why) && open_scratch(&self->palette, file, why))) &&
        bitmap_resize(&self->fed, plan->size, why) && start_encoder(self, why)) {
        return self;
    }
    clip_close(self);
    return NULL;
}

static bool write_frame(const clip *self) {
    FILE *const pipe = self->encoder.pipe;
    return fwrite(self->fed.pixels, (size_t)(self->fed.pitch * self->fed.height), 1, pipe) == 1 &&
           fflush(pipe) == 0;
}

static int feed(void *context) {
    const clip *const self = context;
    const bool written = write_frame(self);
    SDL_SemPost(self->fed_all);
    return written ? 0 : 1;
}

static void join_feeder(clip *self) {
    int failed = 0;
    SDL_WaitThread(self->feeder, &failed);
    self->feeder = NULL;
    self->has_broken_pipe |= failed != 0;
}

bool clip_is_ready(clip *self) {
    if (self->feeder && SDL_SemWaitTimeout(self->fed_all, WAIT_MS) == SDL_MUTEX_TIMEDOUT) {
        return false;
    }
    join_feeder(self);
    return true;
}

static bool finish_encoder(clip *self, problem *why) {
    return (command_finish(&self->encoder, why) &&
            (!self->has_broken_pipe || FAIL(why, "ffmpeg stopped before the last frame"))) ||
           FAIL(why, "cannot write '%s': %s", self->file->path, why->text);
}

static void start_feeder(clip *self) {
    self->feeder = SDL_CreateThread(feed, "clip", self);
    self->has_broken_pipe = !self->feeder && !write_frame(self);
}

static void keep_frame(clip *self, const ripple_image *frame) {
    const size_t bytes = (size_t)(frame->pitch * frame->height);
    const int32_t earlier = self->frames_kept++;
    if (self->plan.format != OUTPUT_GIF && self->plan.format != OUTPUT_WEBP) {
        memcpy(self->fed.pixels, frame->pixels, bytes);
        return;
    }
    for (size_t i = 0; i < bytes; i += BYTES_PER_PIXEL) {
        uint8_t *const kept = self->fed.pixels + i;
        const bool is_opaque = earlier == 0 || (earlier > 1 && kept[ALPHA]) ||
                               memcmp(kept, frame->pixels + i, ALPHA) != 0;
        memcpy(kept, frame->pixels + i, ALPHA);
        kept[ALPHA] = is_opaque ? UINT8_MAX : 0;
    }
}

bool clip_add(clip *self, const ripple_image *frame, problem *why) {
    if (!self->has_broken_pipe) {
        keep_frame(self, frame);
        start_feeder(self);
    }
    return !self->has_broken_pipe || finish_encoder(self, why);
}

/* Error diffusion leaves no bands in a sky, but it carries the water's changes into the land beside
 * it. So what never moves is dithered once, and laid over every frame. Of the rest, only a box
 * around what changes is dithered again. So a loop is played once unseen, and its first frame then
 * follows from its last like any other. */
static bool start_palette(clip *self, problem *why) {
    const clip_plan *const plan = &self->plan;
    const double fps = fmin(plan->fps, FASTEST_GIF);
    const int32_t unseen = plan->loops && gif_frames(plan) > 1 ? gif_frames(plan) : 0;
    command_line line = {0};
    command_add(&line, "ffmpeg -v level+error -y -stream_loop %d -f nut -i", unseen > 0);
    command_add_file(&line, place_of(&self->lossless));
    command_add(&line, "-f png_pipe -i");
    command_add_file(&line, place_of(&self->palette));
    command_add(&line, "-f rawvideo -pix_fmt bgra -s %dx%d -i pipe:0", plan->size.width,
                plan->size.height);
    command_add(
        &line,
        "-lavfi [2]lutrgb=a=negval[unmoved];[unmoved][1]paletteuse=dither=sierra2_4a[still];"
        "[0][1]paletteuse=dither=sierra2_4a:diff_mode=rectangle[moving];"
        "[moving][still]overlay=format=rgb,trim=start_frame=%d[both];"
        "[both][1]paletteuse=dither=none,setpts=round(N/%.10g/TB) "
        "-loop 0 -final_delay %d -f gif",
        unseen, fps, rounded(100 / fps));
    command_add_file(&line, place_of(self->file));
    self->is_applying_palette = command_start(&line, &self->encoder, PIPE_TO_PROGRAM, why);
    if (self->is_applying_palette) {
        start_feeder(self);
    }
    return self->is_applying_palette;
}

job_state clip_finish(clip *self, problem *why) {
    if (!clip_is_ready(self) || !os_has_ended(&self->encoder)) {
        return JOB_RUNNING;
    }
    if (!finish_encoder(self, why)) {
        return JOB_FAILED;
    }
    if (self->plan.format != OUTPUT_GIF || self->is_applying_palette) {
        return JOB_DONE;
    }
    return start_palette(self, why) ? JOB_RUNNING : JOB_FAILED;
}

void clip_close(clip *self) {
    if (self) {
        problem ignored;
        os_kill(&self->encoder);
        join_feeder(self);
        os_finish(&self->encoder, &ignored);
        draft_discard(&self->lossless);
        draft_discard(&self->palette);
        bitmap_free(&self->fed);
        SDL_DestroySemaphore(self->fed_all);
        free(self);
    }
}
