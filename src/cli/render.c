/* Moves the water to each frame's time, draws it and hands it to the output. */
#include "render.h"

#include "export/progress.h"
#include "files/scene_file.h"
#include "loop.h"
#include "picture/scale.h"
#include "plan.h"
#include "sim/ground.h"
#include "sim/tank/warnings.h"
#include "ui/gauges.h"
#include "video/video.h"
#include "view/view.h"

enum {
    LONGEST_VIDEO_IN_3D = 1280, /* pixels */
    SHORT_WAIT_STEPS = 10000,
    STEPS_PER_FRAME = 200 /* that take about as long as drawing one */
};

typedef struct rendering {
    const options *given;
    document work;
    player playing;
    video *movie;
    int64_t movie_of; /* the player's `loads` */
    loop rounds;
    view *drawing;
    gauges dials;
    bool has_doubted; /* of the tank, which is said once */
    ripple_image frame;
    output out;
} rendering;

static bool spares(const rendering *self, const char *input, problem *why) {
    const options *const given = self->given;
    return !input ||
           !output_would_replace(given->output, given->output_kind,
                                 self->playing.sim.settings.frames, input) ||
           FAIL(why, "-o '%s' is the input file; choose another name", given->output);
}

static bool spares_inputs(const rendering *self, problem *why) {
    const document *const work = &self->work;
    bool spared = spares(self, self->given->asked.files[0], why) &&
                  spares(self, work->picture, why) && spares(self, work->mask, why) &&
                  spares(self, work->depth, why);
    for (size_t i = 0; spared && i < work->script.count; i++) {
        spared = spares(self, work->script.events[i].path, why);
    }
    return spared;
}

static bool is_reframed(const timeline *script) {
    bool reframed = false;
    for (size_t i = 0; i < script->count; i++) {
        const event *const change = &script->events[i];
        reframed |= change->kind == EVENT_SET && SETTINGS[change->setting].group == GROUP_PHOTO;
    }
    return reframed;
}

static bool warn(const char *trouble, const char *way_out) {
    problem said;
    problem_describe(&said, "%s%s", trouble, way_out);
    os_report(said.text);
    return true;
}

/* A scene is only warned of it: the window may have saved any state that it showed. */
static bool check_lake(rendering *self, problem *why) {
    player *const playing = &self->playing;
    const char *const file = self->given->asked.files[0];
    if (playing->sim.settings.horizon == HORIZON_OFF) {
        return true;
    }
    if (!player_advance(playing, 0, why)) {
        return false;
    }
    if (!ground_check_lake(&playing->sim, why)) {
        return file && is_scene_path(file) && warn(why->text, "");
    }
    return !player_doubts_waterline(playing, why) || warn(why->text, "; --horizon Y sets another");
}

/* Opens the video under the water when it comes, for the view of that moment. */
static bool follow_video(rendering *self, problem *why) {
    const backdrop *const shown = &self->playing.shown;
    const settings *const all = &self->playing.sim.settings;
    if (self->movie_of == self->playing.loads) {
        return true;
    }
    self->movie_of = self->playing.loads;
    video_close(self->movie);
    self->movie = NULL;
    if (shown->facts.kind == VIDEO_NONE || !output_needs_pixels(self->given->output_kind)) {
        return true;
    }
    const extent size =
        all->mode == MODE_2D && !is_reframed(&self->work.script)
            ? moving_picture_size(all, shown->facts.size)
            : scale_within(shown->facts.size,
                           all->mode == MODE_2D ? RIPPLE_MAX_SIDE : LONGEST_VIDEO_IN_3D);
    self->movie = video_open(shown->path, &shown->facts,
                             (video_request){size, all->fps, settings_have_length(all)}, why);
    return self->movie != NULL;
}

static bool open_rendering(rendering *self, problem *why) {
    const options *const given = self->given;
    document *const work = &self->work;
    player *const playing = &self->playing;
    backdrop under;
    if (!launch_document(&given->asked, given->asked.files[0], work, why) ||
        !backdrop_load(&under, work->picture, work->settings.bed, false, why)) {
        return false;
    }
    const settings all = plan_settings(given->output_kind, work, under.size, &under.facts);
    const clip_plan encoding = {.size = all.size,
                                .fps = all.fps,
                                .loops = all.loop,
                                .sound_path = work->picture,
                                .frames = all.frames,
                                .sound = under.facts.sound,
                                .video_seconds = under.facts.seconds,
                                .fits_sound = settings_have_length(&all)};
    if (encoding.sound.kind == SOUND_UNREADABLE &&
        (given->output_kind == OUTPUT_MP4 || given->output_kind == OUTPUT_WEBM)) {
        warn("ffmpeg decodes none of the video's sound tracks", "; the clip will be silent");
    }
    return player_open(playing, work, &all, &under, why) && spares_inputs(self, why) &&
           (!all.loop || loop_open(&self->rounds, &playing->sim, &playing->queue, why)) &&
           check_lake(self, why) &&
           output_open(&self->out, given->output, given->output_kind, encoding, why) &&
           (self->drawing = view_create(NULL, why)) && follow_video(self, why);
}

static void close_rendering(rendering *self) {
    output_close(&self->out);
    video_close(self->movie);
    view_destroy(self->drawing);
    gauges_free(&self->dials);
    player_close(&self->playing);
    loop_free(&self->rounds);
    bitmap_free(&self->frame);
    document_free(&self->work);
}

/* In short stretches, because two frames may be hours of work apart. */
static bool advance_to(rendering *self, int64_t time, problem *why) {
    player *const playing = &self->playing;
    bool going = true;
    do {
        const int64_t next = playing->sim.time + TICKS_PER_STEP;
        const int64_t end = next < time ? next : time;
        going = !os_interrupted() && loop_queue(&self->rounds, &playing->queue, end, why) &&
                player_advance(playing, end, why);
    } while (going && playing->sim.time < time);
    return going;
}

static int64_t time_of(const rendering *self, int32_t frame) {
    const settings *const all = &self->playing.sim.settings;
    return ticks_of(all->start) + ticks_of((double)(self->rounds.lead + frame) / all->fps);
}

/* Plays most of the way to the first frame, which stands for `worth` frames of progress. */
static bool play_unseen(rendering *self, progress *bar, int32_t worth, problem *why) {
    const world *const sim = &self->playing.sim;
    while (sim->time + TICKS_PER_SECOND < time_of(self, 0)) {
        if (!advance_to(self, sim->time + TICKS_PER_SECOND, why)) {
            return false;
        }
        const double share = (double)sim->time / (double)time_of(self, 0);
        progress_note(bar, (int32_t)(share * worth), worth + sim->settings.frames);
    }
    return true;
}

/* A short wait is not worth showing. */
static int32_t worth_of_unseen(const rendering *self) {
    const double steps =
        (double)time_of(self, 0) / TICKS_PER_STEP * self->playing.sim.settings.speed;
    return steps > SHORT_WAIT_STEPS ? (int32_t)(steps / STEPS_PER_FRAME) : 0;
}

static bool make_frame(rendering *self, int32_t frame, problem *why) {
    player *const playing = &self->playing;
    const settings *const all = &playing->sim.settings;
    const output_kind kind = self->given->output_kind;
    if (!advance_to(self, time_of(self, frame), why) || !follow_video(self, why)) {
        return false;
    }
    self->has_doubted =
        self->has_doubted || (tank_warning(&playing->sim, why) && warn(why->text, ""));
    if (self->movie && frame < all->frames - 1 && !output_takes_every_frame(kind)) {
        video_skip(self->movie);
    } else if (self->movie) {
        if (!video_read(self->movie, all->bed, &playing->frame, why)) {
            return false;
        }
        player_note_frame(playing);
    }
    if (frame < all->frames - 1 && !output_takes_every_frame(kind)) {
        return true;
    }
    return (!output_needs_pixels(kind) ||
            (bitmap_resize(&self->frame, all->size, why) &&
             view_draw(self->drawing, playing, &self->frame, why) &&
             gauges_stamp(&self->dials, &playing->sim, &self->frame, why))) &&
           output_add(&self->out, &playing->sim, &self->frame, why);
}

bool render_run(const options *given, problem *why) {
    rendering self = {.given = given, .work = document_empty()};
    os_watch_for_interrupts();
    bool done = open_rendering(&self, why);
    const int32_t frames = self.playing.sim.settings.frames;
    progress bar = progress_start(given->asked.flags.progress);
    const int32_t worth = done ? worth_of_unseen(&self) : 0;
    done = done && play_unseen(&self, &bar, worth, why);
    for (int32_t frame = 0; done && frame < frames; frame++) {
        done = make_frame(&self, frame, why);
        progress_note(&bar, worth + frame + 1, worth + frames);
    }
    done = done && !os_interrupted() && output_finish(&self.out, why);
    progress_end(&bar);
    close_rendering(&self);
    return done ||
           (os_interrupted() && FAIL(why, "interrupted before '%s' was finished", given->output));
}
