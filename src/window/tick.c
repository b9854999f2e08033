/* A tick keeps time, takes in background work, and draws if something has changed. */
#include "window.h"

#include "commands.h"
#include "update.h"

/* Frames are asked for a little early, so that where vsync works it is vsync that sets the pace. */
static const double EARLY_SHARE = 0.95;
static const double BREEZE_RATE = 30;   /* frames a second, when nothing else moves */
static const double BATTERY_RATE = 15;  /* the same, for a wallpaper on battery */
static const double SPLASH_SECONDS = 6; /* until the rings of a touch have faded */
static const double SLACK = 0.0005;     /* seconds; waits are in whole milliseconds */

/* Takes in the work of other threads. Returns when any of it next needs a tick. */
static double update_background(window *self, bool is_hidden, double now) {
    workspace *const work = &self->workspace;
    player *const playing = &work->editor.player;
    const int64_t revision = playing->revision;
    double deadline = INFINITY;
    problem message;
    window_report(self, workspace_update(work, &message), &message);
    command_resume(self);
    self->pacing.needs_redraw |= exporter_update(&self->capture.exporter);
    if (work->finder.waiting.count == 0) { /* a swipe belongs to the photo that it was made on */
        window_report(self, task_collect(&work->loading, &message), &message);
    }
    if (!work->finder.is_wanted) { /* a scene that is saved must have the last swipe's land */
        window_report(self, task_collect(&self->chooser.tasks, &message), &message);
    }
    window_report(self, task_collect(&work->disk, &message), &message);
    window_report(self, task_collect(&self->capture.exporter.tasks, &message), &message);
    if (!is_hidden) {
        deadline = workspace_show_slides(work, now);
        window_check(self,
                     playback_update(&self->playback, playing, self->capture.recorder.is_recording,
                                     now, &deadline, &message),
                     &message);
    }
    self->pacing.needs_redraw |= playing->revision != revision;
    return deadline;
}

/* Whether the camera or a scene's script is under way. */
static bool is_camera_or_script_running(window *self) {
    const world *const sim = window_world(self);
    return flight_is_on(&self->pointers.flight, sim) || glide_is_on(&self->glide, sim) ||
           !timeline_is_done(&self->workspace.editor.player.queue);
}

/* Whether it needs every frame, whatever the water does. A run of a set length never rests. */
static bool is_busy(window *self) {
    const world *const sim = window_world(self);
    return is_camera_or_script_running(self) || self->capture.recorder.is_recording ||
           pointers_are_dripping(&self->pointers, sim) || settings_have_length(&sim->settings) ||
           sim->time < self->workspace.skip_until ||
           fade_is_on(&self->workspace.editor.player.fade);
}

/* Returns when the sun next moves. */
static double follow_clock(window *self, double now) {
    timeline events = {0};
    const double deadline = sundial_move(&self->sundial, window_world(self), now, &events);
    window_play(self, &events);
    return deadline;
}

/* Makes the events of all that moves by itself. */
static void add_frame_events(window *self, double now) {
    const world *const sim = window_world(self);
    const double seconds = self->pacing.was_moving
                               ? (double)(sim->time - self->pacing.last_frame) / TICKS_PER_SECOND
                               : 0;
    timeline events = {0};
    flight_fly(&self->pointers.flight, sim, seconds, &events);
    pointers_drip(&self->pointers, sim, &events);
    glide_move(&self->glide, sim, seconds, &events);
    const bool may_rest = !is_busy(self) && !display_is_full_screen(&self->display) &&
                          !self->placement.is_unattended &&
                          self->workspace.editor.player.shown.facts.kind == VIDEO_NONE;
    lull_move(&self->lull, sim, may_rest, seconds, now, &events);
    screensaver_rain(&self->screensaver, sim, &events);
    window_play(self, &events);
    window_after_change(self);
}

static const layer *draw_overlay(window *self, double now) {
    const world *const sim = window_world(self);
    const recorder *const recording = &self->capture.recorder;
    const pages_state state = window_list_controls(self);
    return hud_draw(
        &self->hud, sim, self->placement.is_unattended ? NULL : &state, self->water,
        recording->is_recording ? (double)(sim->time - recording->began) / TICKS_PER_SECOND : -1,
        now);
}

/* A frame that may stay on the screen is drawn at full resolution. A 3D frame that fails falls back
 * to 2D. */
static void draw(window *self, double now) {
    player *const playing = &self->workspace.editor.player;
    const bool is_dragged = pointers_are_down(&self->pointers) || hud_is_held(&self->hud) ||
                            SDL_GetMouseState(NULL, NULL);
    const bool is_moving =
        !player_is_still(playing) ||
        (self->pacing.has_new_events && (is_dragged || is_camera_or_script_running(self)));
    self->pacing.needs_redraw = is_moving && player_is_still(playing);
    self->pacing.has_new_events = false;
    if (display_present(&self->display, self->view, playing, self->water, draw_overlay(self, now),
                        is_moving, &self->failure)) {
        hud_note_frame(&self->hud, self->display.seconds, self->display.drawn, now);
        return;
    }
    if (placement_is_orphaned(&self->placement, self->display.window)) {
        self->status = WINDOW_DONE;
    } else if (playing->sim.settings.mode == MODE_3D) {
        timeline events = {0};
        window_report(self, OUTCOME_FAILURE, &self->failure);
        timeline_note_setting(&events, SETTING_MODE, (value){{MODE_2D}});
        window_play(self, &events);
    } else {
        self->status = WINDOW_FAILED;
    }
}

/* The least between two frames. */
static double frame_seconds(const window *self) {
    const settings *const all = &window_world(self)->settings;
    if (self->placement.is_slowed) {
        return 1 / BATTERY_RATE;
    }
    return all->given[SETTING_FPS] ? 1 / all->fps
                                   : EARLY_SHARE / display_refresh_rate(&self->display);
}

static void make_frame(window *self, double now) {
    const world *const sim = window_world(self);
    const settings *const all = &sim->settings;
    pacing *const pace = &self->pacing;
    window_fit_view(self);
    add_frame_events(self, now);
    draw(self, now);
    pace->next_frame = now + frame_seconds(self);
    pace->last_frame = sim->time;
    const bool shows_previews =
        self->hud.awaits_pictures || (world_is_as_is(sim) && window_shows_page(self, PAGE_PHOTO) &&
                                      !all->paused && !lull_is_idle(&self->lull, now));
    pace->was_moving =
        is_busy(self) || !world_is_still(sim) || shows_previews || lull_is_ending(&self->lull, now);
    /* Fish never leave the water quite still, but their wakes are as gentle as the breeze. */
    const bool has_fish = bodies_find(&sim->bodies, BODY_FISH) >= 0;
    const bool is_calm = world_is_calm(sim) || (has_fish && world_is_left_alone(sim) &&
                                                now - self->lull.last_touch > SPLASH_SECONDS);
    const bool has_only_breeze = !is_busy(self) && !all->given[SETTING_FPS] &&
                                 (world_breeze(sim) > 0 || shows_previews || has_fish) && is_calm;
    pace->next_motion = has_only_breeze ? now + 1 / BREEZE_RATE : now;
    pace->frames += sim->time >= self->workspace.skip_until;
    if (self->status == WINDOW_RUNNING &&
        ((all->given[SETTING_FRAMES] && pace->frames >= all->frames) ||
         (all->given[SETTING_SECONDS] && sim->time >= ticks_of(all->start + all->seconds)))) {
        self->status = WINDOW_DONE;
    }
}

/* When a frame is next wanted, if no input comes. */
static double frame_due(window *self, double now) {
    const pacing *const pace = &self->pacing;
    const double motion = pace->was_moving ? pace->next_motion : INFINITY;
    const bool is_wanted = pace->needs_redraw || lull_is_ending(&self->lull, now);
    return fmax(pace->next_frame,
                is_wanted ? now : fmin(motion, overlay_next_change(&self->hud.overlay, now)));
}

/* A run of a set length is drawn even unseen, unless its screen cannot take a frame. */
static bool takes_no_frames(const window *self) {
    const placement *const place = &self->placement;
    if (settings_have_length(&window_world(self)->settings)) {
        return self->display.lent && place->is_covered;
    }
    return display_is_hidden(&self->display) || place->is_covered || place->is_obscured;
}

double window_tick(window *self, double now) {
    double deadline = INFINITY;
    const placement_news news =
        placement_watch(&self->placement, self->display.window, now, &deadline);
    if (news == PLACE_FAILED) {
        problem_describe(&self->failure,
                         "the compositor has refused the wallpaper; its own reason is above");
        self->status = WINDOW_FAILED;
    } else if (news != PLACE_STAYS) {
        self->status = news == PLACE_MOVED ? WINDOW_MOVED : WINDOW_DONE;
    }
    if (news != PLACE_STAYS) {
        return now;
    }
    if (window_is_screensaver(self)) {
        screensaver_watch_keys(&self->screensaver, now, &deadline);
    }
    const bool is_hidden = takes_no_frames(self);
    workspace *const work = &self->workspace;
    task_collect(&work->prefetch, &(problem){""});
    if (window_world(self)->settings.hour == HOUR_NOW) {
        follow_clock(self, now); /* before time passes, or a recording would lack it for a frame */
    }
    window_advance(self, now);
    deadline = fmin(deadline, update_background(self, is_hidden, now));
    deadline = is_hidden ? deadline : fmin(deadline, follow_clock(self, now));
    window_after_change(self);
    if (!is_hidden && frame_due(self, now) <= now + SLACK) {
        make_frame(self, now);
    }
    deadline = fmin(deadline, autosaver_update(&work->autosaver, &work->editor, &work->disk, now));
    if (is_hidden) {
        return deadline;
    }
    return fmin(fmin(deadline, frame_due(self, now)),
                self->pacing.was_moving ? now + LONGEST_GAP : INFINITY);
}
