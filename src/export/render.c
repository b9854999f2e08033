/* Moves the water to each frame's time, draws it and hands it to the output. */
#include "render.h"

#include "files/scene_file.h"
#include "media/cut.h"
#include "page.h"
#include "picture/scale.h"
#include "sim/bodies/bodies.h"
#include "sim/ground.h"
#include "sim/tank/warnings.h"

#include <string.h>

enum {
    LONGEST_VIDEO_IN_3D = 1280, /* pixels */
    SHORT_WAIT_STEPS = 10000,
    STEPS_PER_FRAME = 200 /* that take about as long as drawing one */
};

static bool check_not_output(const render_job *self, const char *input, problem *why) {
    return !input ||
           !output_would_replace(&self->output, self->player.sim.settings.frames, input) ||
           FAIL(why, "-o '%s' is the input file; choose another name", self->path);
}

static bool check_inputs(render_job *self, problem *why) {
    bool are_safe = check_not_output(self, self->request->files[0], why);
    for (document_file used = {0}; are_safe && document_next_file(&self->work, &used);) {
        are_safe = (*used.file)->bytes || check_not_output(self, (*used.file)->path, why);
    }
    return are_safe &&
           (self->request->files[0] || self->request->flags.overwrite ||
            output_check_overwrite(&self->output, self->player.sim.settings.frames, why));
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
    problem message;
    problem_describe(&message, "%s%s", trouble, way_out);
    os_report(message.text);
    return true;
}

/* A lake with no water is an error for a photo, but only a warning for a scene that came with its
 * land, since the window can save one. */
static bool check_lake(render_job *self, problem *why) {
    player *const playing = &self->player;
    const char *const file = self->request->files[0];
    if (playing->sim.settings.horizon == HORIZON_OFF) {
        return true;
    }
    if (self->kind == OUTPUT_OBJ && playing->sim.map.is_lake) {
        return FAIL(why,
                    "an OBJ holds the pool's surface, and a lake has no pool; add --horizon off");
    }
    if (!cut_at_start(playing, self->request->swipes.count > 0, why)) {
        return false;
    }
    if (!ground_check_lake(&playing->sim, why)) {
        if (ground_lacks_found_water(&playing->sim)) {
            problem_describe(
                why, "%s; swipe over it with --mark-water X,Y,X2,Y2, or add water with --flood",
                why->text);
        }
        const bool is_cut_here =
            playing->sim.settings.found_horizon != self->work.settings.found_horizon;
        return file && is_scene_path(file) && !is_cut_here && warn(why->text, "");
    }
    return !player_waterline_is_guessed(playing, why) ||
           warn(why->text, "; --horizon Y sets another");
}

/* Opens the video under the water when it comes, for the view of that moment. */
static bool follow_video(render_job *self, problem *why) {
    const backdrop *const shown = &self->player.shown;
    const settings *const all = &self->player.sim.settings;
    if (self->movie_of == self->player.loads) {
        return true;
    }
    self->movie_of = self->player.loads;
    self->movie_began = self->frames_done;
    video_close(self->movie);
    self->movie = NULL;
    if (shown->facts.kind == VIDEO_NONE || !output_needs_pixels(self->kind)) {
        return true;
    }
    const extent size =
        !settings_show_pool(all) && !is_reframed(&self->work.script)
            ? moving_picture_size(all, shown->facts.size)
            : scale_within(shown->facts.size,
                           settings_show_pool(all) ? LONGEST_VIDEO_IN_3D : RIPPLE_MAX_SIDE);
    const double rate = self->keeps_video_time ? player_video_rate(&self->player) : all->fps;
    self->movie = video_open(
        shown->file->path, &shown->facts,
        (video_request){size, rate, self->keeps_video_time || settings_have_length(all)}, why);
    return self->movie != NULL;
}

static bool read_video(render_job *self, problem *why) {
    player *const playing = &self->player;
    const int64_t number = self->keeps_video_time
                               ? player_frame_at(playing, playing->sim.video_time)
                               : self->frames_done - self->movie_began;
    if (!self->movie || (playing->frame.pixels && number == playing->frame_number)) {
        return true;
    }
    player_note_frame(playing, number);
    return video_read(self->movie, number, playing->sim.settings.bed, &playing->frame, why);
}

static int64_t time_of(const render_job *self, int32_t frame) {
    const settings *const all = &self->player.sim.settings;
    return ticks_of(all->start) + ticks_of((double)(self->loop.lead + frame) / all->fps);
}

/* A scene that seeks, as a recording does, has its sound pieced together. */
static void plan_sound(render_job *self, clip_plan *encoding) {
    self->keeps_video_time = events_seek(&self->work.script);
    if (self->keeps_video_time && (self->kind == OUTPUT_MP4 || self->kind == OUTPUT_WEBM)) {
        encoding->pieces = &self->sound;
        if (!soundtrack_plan(&self->sound, &self->work, time_of(self, 0),
                             time_of(self, encoding->frames))) {
            warn("the video stops and starts too often for all its sound to be kept",
                 "; the clip will end in silence");
        }
    }
}

/* The local time is read once, and holds for the whole clip. A recording brings its own. */
static void fix_hour(document *work) {
    for (size_t i = 0; i < work->script.count; i++) {
        const event *const change = &work->script.events[i];
        if (change->kind == EVENT_SET && change->setting == SETTING_HOUR) {
            return;
        }
    }
    if (work->settings.hour == HOUR_NOW) {
        work->settings.hour = os_local_hour();
    }
}

static bool open_files(render_job *self, problem *why) {
    document *const work = &self->work;
    player *const playing = &self->player;
    backdrop under;
    *work = document_empty();
    self->output = output_of(self->path, self->kind);
    if (!launch_document(self->request, self->request->files[0], work, why) ||
        !backdrop_load(&under, work->picture, work->settings.bed, false, why)) {
        return false;
    }
    if (self->kind == OUTPUT_HTML && under.facts.kind != VIDEO_NONE) {
        backdrop_free(&under);
        return FAIL(why, "a web page holds a still picture, and '%s' is a video; write an .mp4",
                    resource_path(work->picture));
    }
    if (self->kind != OUTPUT_HTML) { /* whose sun follows its visitor's clock */
        fix_hour(work);
    }
    const settings all = plan_settings(self->kind, work, under.size, &under.facts, &self->notes);
    if (self->notes.text[0]) {
        os_report(self->notes.text + strlen("; "));
    }
    clip_plan encoding = {.format = self->kind,
                          .size = all.size,
                          .fps = all.fps,
                          .loops = all.loop,
                          .sound_path = resource_path(work->picture),
                          .frames = all.frames,
                          .sound = under.facts.sound,
                          .video_seconds = under.facts.seconds,
                          .fits_sound = settings_have_length(&all)};
    if (encoding.sound.kind == SOUND_UNREADABLE &&
        (self->kind == OUTPUT_MP4 || self->kind == OUTPUT_WEBM)) {
        warn("ffmpeg decodes none of the video's sound tracks", "; the clip will be silent");
    }
    if (self->kind >= OUTPUT_GIF && plan_is_motionless(work, &all, &under.facts)) {
        warn("the classic look has no breeze, so nothing will move",
             "; add --rain 5 or --drop X,Y");
    }
    if (!player_open(playing, work, &all, &under, why)) {
        return false;
    }
    if (self->kind >= OUTPUT_HTML && world_is_as_is(&playing->sim) && work->script.count == 0) {
        warn("nothing was chosen for this photo, so it has no breeze",
             "; add --as-is=off or --horizon auto");
    }
    if (all.loop) {
        if (!loop_check(work, why)) {
            return false;
        }
        loop_open(&self->loop, &playing->sim, &playing->queue);
    }
    plan_sound(self, &encoding);
    return check_inputs(self, why) && check_lake(self, why) &&
           output_open(&self->output, &encoding, why) && follow_video(self, why);
}

static void close_files(render_job *self) {
    output_close(&self->output);
    video_close(self->movie);
    gauges_free(&self->gauges);
    player_close(&self->player);
    timeline_free(&self->loop.stirs);
    bitmap_free(&self->frame);
    document_free(&self->work);
}

/* A long run-up to the first frame counts as the number of frames that would take as long to draw.
 */
static void note_progress(render_job *self) {
    const world *const sim = &self->player.sim;
    const double first = (double)time_of(self, 0);
    const double steps = first / TICKS_PER_STEP * sim->settings.speed;
    const double unseen = steps > SHORT_WAIT_STEPS ? floor(steps / STEPS_PER_FRAME) : 0;
    const double done =
        floor(unseen * fmin((double)sim->time / fmax(first, 1), 1)) + self->frames_done;
    self->progress = done / (unseen + sim->settings.frames);
}

static void count_frame(render_job *self) {
    self->frames_done++;
    self->phase = self->frames_done < self->player.sim.settings.frames ? PHASE_DRAW : PHASE_FINISH;
}

static bool show_glimpse(player *playing, const glimpse *seen, problem *why) {
    world *const sim = &playing->sim;
    sim->meters = seen->readings;
    return !fade_is_on(&seen->fade) ||
           fade_begin(&playing->fade, &seen->fade.old, &sim->settings, sim->time + seen->fade.began,
                      seen->fade.length, why);
}

static bool draw_frame(render_job *self, problem *why) {
    player *const playing = &self->player;
    const settings *const all = &playing->sim.settings;
    if (!follow_video(self, why)) {
        return false;
    }
    self->has_warned =
        self->has_warned ||
        (!(tank_check(&playing->sim, why) && bodies_check_life(&playing->sim, why)) &&
         warn(why->text, ""));
    if (self->frames_done < all->frames - 1 && !output_takes_every_frame(&self->output)) {
        count_frame(self);
        return true;
    }
    if (!read_video(self, why) || (self->seen && !show_glimpse(playing, self->seen, why))) {
        return false;
    }
    self->phase = PHASE_WRITE;
    return !output_needs_pixels(self->kind) ||
           (bitmap_resize(&self->frame, all->size, why) &&
            gauges_present(&self->gauges, self->view, playing, &self->frame, why));
}

/* A sixtieth of a second at a time, because two frames may be hours of work apart. */
static bool approach_frame(render_job *self, problem *why) {
    player *const playing = &self->player;
    const int64_t goal = time_of(self, self->frames_done);
    const int64_t next = playing->sim.time + TICKS_PER_STEP;
    const int64_t time = next < goal ? next : goal;
    loop_queue(&self->loop, &playing->queue, time);
    return player_advance(playing, time, why) && (time < goal || draw_frame(self, why));
}

/* It has no frames: its visitor's browser moves the water. */
static bool write_page(render_job *self, problem *why) {
    self->phase = PHASE_FINISH;
    self->frames_done = self->player.sim.settings.frames;
    return player_advance(&self->player, 0, why) &&
           page_write(&self->output.file, &self->work, &self->player, why);
}

static job_state take_step(render_job *self, problem *why) {
    clip *const encoded = self->output.encoded;
    bool is_going = true;
    switch (self->phase) {
    case PHASE_OPEN:
        self->phase = PHASE_DRAW;
        is_going = open_files(self, why);
        break;
    case PHASE_DRAW:
        is_going = self->kind == OUTPUT_HTML ? write_page(self, why) : approach_frame(self, why);
        break;
    case PHASE_WRITE:
        if (!encoded || clip_is_ready(encoded)) {
            is_going = output_add(&self->output, &self->player.sim, &self->frame, why);
            count_frame(self);
        }
        break;
    case PHASE_FINISH: {
        const job_state state = encoded ? clip_finish(encoded, why) : JOB_DONE;
        self->phase = state == JOB_DONE ? PHASE_COMMIT : PHASE_FINISH;
        is_going = state != JOB_FAILED;
        break;
    }
    case PHASE_COMMIT:
        return output_commit(&self->output, why) ? JOB_DONE : JOB_FAILED;
    }
    return is_going ? JOB_RUNNING : JOB_FAILED;
}

job_state render_step(render_job *self, problem *why) {
    const job_state state = self->is_cancelled ? JOB_CANCELLED : take_step(self, why);
    if (state == JOB_RUNNING) {
        note_progress(self);
    } else {
        close_files(self);
    }
    return state;
}
