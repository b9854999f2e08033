/* A thread feeds one frame to ffmpeg's pipe while the next is drawn. A GIF's palette needs every
 * frame, so those go to a lossless file on disk first, and memory does not grow. */
#include "clip.h"

#include "common/numbers.h"
#include "video/ffmpeg.h"

#include <SDL_thread.h>
#include <stdlib.h>
#include <string.h>

/* Browsers slow any quicker GIF down to ten frames a second. */
static const double FASTEST_GIF = 50;

struct clip {
    clip_plan plan;
    const draft *file;
    draft lossless, palette; /* of a GIF */
    program encoder;
    SDL_Thread *feeder;
    ripple_image fed;
};

static const char *place_of(const draft *file) {
    return file->temporary ? file->temporary : file->path;
}

static bool has_sound(const clip_plan *plan) {
    return plan->sound != SOUND_NONE && (plan->format == CLIP_MP4 || plan->format == CLIP_WEBM);
}

static void add_sound(command_line *line, const clip_plan *plan) {
    const bool is_mp4 = plan->format == CLIP_MP4;
    if (plan->sound_seconds > 0) {
        command_add(line, "-stream_loop -1");
    }
    command_add_input(line, plan->sound_path);
    command_add(line, "-map 0:v -map 1:a:0 -c:a %s",
                plan->sound == (is_mp4 ? SOUND_AAC : SOUND_OPUS) ? "copy"
                                                                 : (is_mp4 ? "aac" : "libopus"));
    if (plan->sound_seconds > 0) {
        command_add(line, "-t %.6f", plan->sound_seconds);
    }
}

/* 4:2:0 in BT.709, with even sides for H.264, is what every phone and browser plays. */
static void add_video(command_line *line, const clip_plan *plan) {
    const int32_t odd = plan->format == CLIP_MP4;
    command_add(
        line,
        "-vf scale=%d:%d:out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,setsar=1 "
        "-pix_fmt yuv420p "
        "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv",
        plan->size.width + (plan->size.width & odd), plan->size.height + (plan->size.height & odd));
    if (plan->keyframe_gap > 0) {
        command_add(line, "-g %d", plan->keyframe_gap);
    }
    command_add(line, "%s",
                plan->format == CLIP_MP4
                    ? "-c:v libx264 -preset veryfast -crf 19 -movflags +faststart -f mp4"
                    : "-c:v libvpx-vp9 -b:v 0 -crf 30 -cpu-used 5 -row-mt 1 -f webm");
}

static bool start_encoder(clip *self, problem *why) {
    const clip_plan *const plan = &self->plan;
    command_line line = {0};
    command_add(&line,
                "ffmpeg -v error -y -f rawvideo -pix_fmt bgr0 -s %dx%d -framerate %.10g -i pipe:0",
                plan->size.width, plan->size.height, plan->fps);
    if (has_sound(plan)) {
        add_sound(&line, plan);
    }
    if (plan->format == CLIP_GIF) {
        command_add(&line, "-vf palettegen=reserve_transparent=1 -c:v png -f image2pipe");
        command_add_file(&line, place_of(&self->palette));
        command_add(&line, "-vf fps=%.10g -c:v ffv1 -f nut", fmin(plan->fps, FASTEST_GIF));
    } else if (plan->format == CLIP_WEBP) {
        command_add(&line, "-c:v libwebp -quality 72 -loop 0 -f webp");
    } else {
        add_video(&line, plan);
    }
    command_add_file(&line, place_of(plan->format == CLIP_GIF ? &self->lossless : self->file));
    return command_start(&line, &self->encoder, PIPE_TO_PROGRAM, why);
}

static bool open_scratch(draft *scratch, const draft *beside, problem *why) {
    return draft_open(scratch, beside->path, why) && draft_close(scratch, why) &&
           (scratch->temporary ||
            FAIL(why, "a GIF cannot be written to the pipe or device '%s'; name a file",
                 beside->path));
}

clip *clip_open(draft *file, const clip_plan *plan, problem *why) {
    clip *const self = calloc(1, sizeof *self);
    if (!self) {
        (void)FAIL_NO_MEMORY(why);
        return NULL;
    }
    *self = (clip){.plan = *plan, .file = file};
    if ((plan->format != CLIP_GIF ||
         (open_scratch(&self->lossless, file, why) && open_scratch(&self->palette, file, why))) &&
        bitmap_resize(&self->fed, plan->size, why) && start_encoder(self, why)) {
        return self;
    }
    clip_close(self);
    return NULL;
}

static int feed(void *context) {
    const clip *const self = context;
    return fwrite(self->fed.pixels, (size_t)(self->fed.pitch * self->fed.height), 1,
                  self->encoder.pipe) == 1
               ? 0
               : 1;
}

static bool await_feeder(clip *self) {
    int failed = 0;
    SDL_WaitThread(self->feeder, &failed);
    self->feeder = NULL;
    return !failed;
}

static bool await_encoder(clip *self, bool was_fed, problem *why) {
    return (command_finish(&self->encoder, why) &&
            (was_fed || FAIL(why, "ffmpeg stopped before the last frame"))) ||
           FAIL(why, "cannot write '%s': %s", self->file->path, why->text);
}

bool clip_add(clip *self, const ripple_image *frame, problem *why) {
    if (!await_feeder(self)) {
        return await_encoder(self, false, why);
    }
    memcpy(self->fed.pixels, frame->pixels, (size_t)(frame->pitch * frame->height));
    self->feeder = SDL_CreateThread(feed, "clip", self);
    return self->feeder || feed(self) == 0 || await_encoder(self, false, why);
}

static bool apply_palette(clip *self, problem *why) {
    command_line line = {0};
    command_add(&line, "ffmpeg -v error -y -f nut -i");
    command_add_file(&line, place_of(&self->lossless));
    command_add(&line, "-f png_pipe -i");
    command_add_file(&line, place_of(&self->palette));
    /* An ordered dither stays put from frame to frame, so calm water costs nothing. */
    command_add(&line,
                "-lavfi paletteuse=dither=%s:diff_mode=rectangle -loop 0 -final_delay %d -f gif",
                self->plan.has_sky ? "sierra2_4a" : "bayer:bayer_scale=4",
                rounded(100 / fmin(self->plan.fps, FASTEST_GIF)));
    command_add_file(&line, place_of(self->file));
    return command_start(&line, &self->encoder, PIPE_TO_PROGRAM, why) &&
           await_encoder(self, true, why);
}

bool clip_finish(clip *self, problem *why) {
    return await_encoder(self, await_feeder(self), why) &&
           (self->plan.format != CLIP_GIF || apply_palette(self, why));
}

void clip_close(clip *self) {
    if (self) {
        problem ignored;
        os_kill(&self->encoder);
        await_feeder(self);
        os_finish(&self->encoder, &ignored);
        draft_discard(&self->lossless);
        draft_discard(&self->palette);
        bitmap_free(&self->fed);
        free(self);
    }
}
