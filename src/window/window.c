/* An event becomes a command or events for the editor. A tick keeps time, takes in background work,
 * and draws if something has changed. */
#include "window.h"

#include "commands.h"
#include "common/numbers.h"
#include "common/text.h"
#include "input/keys.h"
#include "photo.h"
#include "picture/scale.h"
#include "startup.h"

#include <stdlib.h>

/* Frames are asked for a little early, so that where vsync works it is vsync that sets the pace. */
static const double EARLY_SHARE = 0.95;
static const double BREEZE_RATE = 30; /* frames a second, when nothing else moves */
/* In seconds. */
static const double SLACK = 0.0005;     /* waits are in whole milliseconds */
static const double LONGEST_WAIT = 0.1; /* the clock would take much more for a stall */

static world *world_of(window *self) {
    return &self->workspace.editor.player.sim;
}

static void report(window *self, outcome result, const problem *message) {
    hud_report(&self->hud, result, message);
    self->pacing.is_stale |= result != OUTCOME_NONE;
}

static void check(window *self, bool done, const problem *why) {
    report(self, done ? OUTCOME_NONE : OUTCOME_FAILURE, why);
}

static bool open_work(window *self, startup *first, problem *why) {
    workspace *const work = &self->workspace;
    settings all = first->all;
    all.size = display_frame_size(&self->display);
    if (self->placement.is_unattended) {
        self->screensaver = screensaver_for(&all, first->is_scene);
    }
    if (!editor_open(&work->editor, &first->work, &all, &first->under, first->scene_path, why) ||
        !startup_greet(first, &work->editor.player.queue, why)) {
        return false;
    }
    work->unseen_until = ticks_of(all.start);
    work->editor.origin.is_drawn =
        first->restored && autosave_kind_of(first->restored) == AUTOSAVE_DRAWING;
    work->editor.preferences = first->preferences;
    work->editor.changes = first->is_new;
    work->autosaver =
        (autosaver){.keeps_work = !self->placement.is_unattended, .last = first->restored};
    first->restored = NULL;
    if (first->slides.count > 0) {
        workspace_open(work, first->slides, why);
        work->is_starting = true;
        first->slides = (names){0};
    }
    return true;
}

static void greet(window *self, const startup *first) {
    problem message;
    if (self->placement.is_unattended) {
        SDL_ShowCursor(first->all.wallpaper || self->placement.kind == PLACED_IN_HOST);
    } else if (first->work.caption) {
        problem_describe(&message, "%s", first->work.caption);
        report(self, OUTCOME_CAPTION, &message);
    } else if (first->all.waves_sent == SENT_IN_PULSES) {
        problem_describe(&message, "P sends a pulse  ·  C for the tank's tools  ·  H for help");
        report(self, OUTCOME_CAPTION, &message);
    } else {
        problem_describe(&message,
                         "Click the water  ·  Tab for %s  ·  Drop a picture  ·  H for help",
                         first->all.mode == MODE_3D ? "2D" : "3D");
        report(self, OUTCOME_CAPTION, &message);
    }
    const bool is_tank =
        first->all.edges == EDGES_ABSORB || events_make_tank(&first->work.apparatus);
    const panel_page for_bed = is_tank ? PAGE_TANK : PAGE_WATER;
    self->hud.page = first->work.picture ? PAGE_PHOTO : for_bed;
    report(self, first->result, &first->message);
}

static bool open_display(window *self, extent size, problem *why) {
    const placement *const place = &self->placement;
    if (!display_open(&self->display, placement_frame(place, size), placement_flags(place), why)) {
        return false;
    }
    placement_settle(place, self->display.window);
    return (self->view = view_create(self->display.window, why)) != NULL;
}

bool window_open(window *self, const launch *asked, problem *why) {
    *self = (window){.pointers.tools = toolbox_defaults(),
                     .capture.options = export_defaults(),
                     .pacing.is_stale = true,
                     .program = os_own_path(),
                     .life = WINDOW_FAILED};
    startup first;
    if (startup_prepare(&first, asked, why) && display_start(why) &&
        placement_find(&self->placement, asked, why) &&
        open_display(self, startup_size(&first, display_default_size()), why) &&
        hud_open(&self->hud, why) && open_work(self, &first, why)) {
        self->opened_size = display_units(&self->display);
        self->life = WINDOW_RUNNING;
        greet(self, &first);
    }
    startup_free(&first);
    return self->life == WINDOW_RUNNING;
}

static void play(window *self, timeline *events) {
    problem why;
    check(self, editor_play(&self->workspace.editor, events, &why), &why);
}

static void finish_writes(window *self) {
    disk_queue *const disk = &self->workspace.disk;
    while (disk->first) {
        problem message;
        task_wait(&disk->thread);
        report(self, disk_collect(disk, &message), &message);
    }
}

static void save_all(window *self) {
    editor *const edited = &self->workspace.editor;
    disk_queue *const disk = &self->workspace.disk;
    problem message;
    finish_writes(self); /* a take that could not be saved gets one more try */
    report(self, capture_stop_recording(&self->capture, edited, disk, &message), &message);
    timeline events = {0};
    glide_move(&self->glide, world_of(self), INFINITY, &events);
    play(self, &events);
    const extent size = scale_within(display_units(&self->display), RIPPLE_MAX_SIDE);
    if (!same_extent(size, self->opened_size) && !display_is_full_screen(&self->display) &&
        self->placement.kind == PLACED_IN_WINDOW) {
        editor_prefer(edited, SETTING_SIZE, (value){{size.width, size.height}});
    }
    report(self, autosaver_finish_work(&self->workspace.autosaver, edited, disk, &message),
           &message);
    finish_writes(self);
    SDL_HideWindow(self->display.window);
    task_wait(&self->capture.exporter.thread);
    report(self, exporter_collect(&self->capture.exporter, &message), &message);
}

void window_close(window *self) {
    if (self->opened_size.width > 0) {
        placement_watch(&self->placement, self->display.window, INFINITY, &(double){0});
        save_all(self);
    }
    recorder_close(&self->capture.recorder);
    chooser_close(&self->chooser);
    playback_close(&self->playback);
    workspace_close(&self->workspace);
    hud_close(&self->hud);
    view_destroy(self->view);
    display_close(&self->display);
    free(self->program);
}

/* Returns false if it had to stop short, before an event whose file is still loading. */
static bool advance(window *self, int64_t time) {
    workspace *const work = &self->workspace;
    problem why;
    for (;;) {
        const int64_t reach = prefetch_reach(&work->prefetch, &work->editor.player, time);
        if (reach < time && reach <= world_of(self)->time) {
            return time <= world_of(self)->time;
        }
        check(self, editor_advance(&work->editor, reach, &why), &why);
        if (reach == time) {
            return true;
        }
    }
}

/* A scene's `start` is played as fast as it goes, with a look at the input now and then. */
static void keep_time(window *self, double now) {
    const world *const sim = world_of(self);
    const int64_t unseen = self->workspace.unseen_until;
    play_clock *const clock = &self->pacing.clock;
    bool is_going = true;
    for (const double end = os_seconds() + LONGEST_WAIT;
         is_going && sim->time < unseen && os_seconds() < end;) {
        const int64_t next = sim->time + TICKS_PER_STEP;
        is_going = advance(self, next < unseen ? next : unseen);
        *clock = (play_clock){.played = (double)sim->time / TICKS_PER_SECOND};
    }
    if (!advance(self, clock_read(clock, now))) {
        clock->played =
            (double)sim->time / TICKS_PER_SECOND; /* so that it does not race afterwards */
    }
}

static void fit_view(window *self) {
    const extent size = display_frame_size(&self->display);
    if (!same_extent(size, world_of(self)->settings.size)) {
        problem message;
        timeline events = {0};
        /* A clip has one size. */
        if (self->capture.recorder.is_recording) {
            report(self,
                   capture_stop_recording(&self->capture, &self->workspace.editor,
                                          &self->workspace.disk, &message),
                   &message);
        }
        timeline_note_setting(&events, SETTING_SIZE, (value){{size.width, size.height}});
        play(self, &events);
    }
}

/* After anything that may have changed the document. A drag is one step of undo. */
static void settle(window *self) {
    editor *const edited = &self->workspace.editor;
    problem message;
    if (!pointers_are_down(&self->pointers) && !self->hud.is_held) {
        editor_end_edit(edited);
        report(self, photo_advise(self, &message), &message);
    }
    if (self->workspace.has_new_scene) {
        self->workspace.has_new_scene = false;
        self->pointers.tools.chosen = TOOL_RIPPLE;
        self->pointers.tools.selected = -1;
        self->pointers.tools.tunes_walls =
            apparatus_newest(&edited->player.sim.apparatus, EVENT_WALL) != NULL;
    }
    check(self, photo_follow(self, &message), &message);
    self->pacing.was_stirred |= edited->happened.count > 0;
    self->pacing.is_stale |= edited->happened.count > 0;
    report(self, capture_follow(&self->capture, edited, &self->workspace.disk, &message), &message);
}

static pages_state pages_state_of(window *self) {
    return (pages_state){&self->workspace.editor.player,
                         &self->pointers.tools,
                         glide_mode(&self->glide, world_of(self)),
                         self->workspace.editor.origin.built_in,
                         &self->capture.options,
                         self->capture.recorder.is_recording,
                         .is_rendering = capture_is_busy(&self->capture)};
}

static command take_key(window *self, const SDL_KeyboardEvent *key) {
    const pages_state state = pages_state_of(self);
    command asked = {0};
    if (key->type != SDL_KEYDOWN || (key->keysym.mod & KMOD_ALT) ||
        hud_take_key(&self->hud, key->keysym.sym, &state, &asked)) {
        return asked;
    }
    return key->repeat ? asked : keys_command(&key->keysym, state.mode);
}

static void take_input(window *self, const SDL_Event *input, double now) {
    const extent units = display_units(&self->display);
    const touch touched = touch_of(input, units);
    edit made = {.notice = ""};
    command asked = take_key(self, &input->key);
    if (!asked.kind) {
        pointers_move_view(&self->pointers, input, world_of(self), units, &made.events);
    }
    const bool is_on_water =
        touched.phase != TOUCH_DOWN && pointers_hold(&self->pointers, touched.id);
    const bool is_for_overlay =
        (touched.phase || touched.leaves) && !(is_on_water && touched.phase == TOUCH_MOVE) &&
        hud_take_touch(&self->hud, touched, display_pixels(&self->display), now, &asked);
    const char *const notice =
        is_for_overlay
            ? NULL
            : pointers_take(&self->pointers, touched, &self->workspace.editor.player, &made.events);
    photo_note_pointer(self, touched);
    problem message;
    text_append(made.notice, sizeof made.notice, "%s", notice ? notice : "");
    report(self, workspace_edit(&self->workspace, &made, &message), &message);
    if (asked.kind) {
        report(self, command_run(self, asked, &message), &message);
    }
    report(self, chooser_take(&self->chooser, input, &self->workspace, &message), &message);
    self->pacing.is_stale |=
        is_for_overlay || (input->type != SDL_MOUSEMOTION && input->type != SDL_KEYUP);
}

/* With no controls, the pointer only stirs the water that it passes over. */
static void take_passing_input(window *self, const SDL_Event *input) {
    timeline events = {0};
    if (self->placement.kind == PLACED_AS_WALLPAPER) {
        pointers_hover(&self->pointers, touch_of(input, display_units(&self->display)),
                       world_of(self), &events);
    }
    play(self, &events);
    self->pacing.is_stale |= input->type == SDL_WINDOWEVENT;
}

void window_event(window *self, const SDL_Event *input, double now) {
    const world *const sim = world_of(self);
    /* SDL asks to quit only when the last window closes, and an export may have a hidden one. */
    const bool closes =
        input->type == SDL_WINDOWEVENT && input->window.event == SDL_WINDOWEVENT_CLOSE;
    if (input->type == SDL_QUIT || closes ||
        (sim->settings.screensaver && self->placement.kind == PLACED_FULL_SCREEN &&
         screensaver_is_ended_by(&self->screensaver, input, sim))) {
        self->life = WINDOW_DONE;
        return;
    }
    display_take(&self->display, input);
    placement_take(&self->placement, self->display.window, input);
    if (display_is_back(input)) {
        view_forget_drawn(self->view);
    }
    if (input->type == SDL_SYSWMEVENT) {
        return;
    }
    lull_take(&self->lull, input, now);
    if (sim->time >= self->workspace.unseen_until) {
        keep_time(self, now);
    }
    fit_view(self); /* a resize may not have been drawn yet */
    if (self->placement.is_unattended) {
        take_passing_input(self, input);
    } else {
        take_input(self, input, now);
    }
    settle(self);
}

/* Takes in the work of other threads. Returns when any of it next needs a tick. */
static double update_background(window *self, bool is_hidden, double now) {
    workspace *const work = &self->workspace;
    player *const playing = &work->editor.player;
    const int64_t revision = playing->revision;
    double deadline = INFINITY;
    problem message;
    report(self, workspace_collect(work, now, &message), &message);
    report(self, chooser_collect(&self->chooser, work, &message), &message);
    report(self, disk_collect(&work->disk, &message), &message);
    report(self, exporter_collect(&self->capture.exporter, &message), &message);
    if (!is_hidden) {
        /* What is being drawn belongs to this slide. */
        const bool waits = work->editor.origin.is_drawn && editor_is_drawn(&work->editor);
        deadline =
            waits ? INFINITY : slideshow_update(&work->slideshow, &work->loader, playing, now);
        check(self, playback_update(&self->playback, playing, now, &deadline, &message), &message);
    }
    self->pacing.is_stale |= playing->revision != revision;
    return deadline;
}

/* Whether the camera or a scene's script is under way. */
static bool is_steered(window *self) {
    const world *const sim = world_of(self);
    return flight_is_on(&self->pointers.flight, sim) || glide_is_on(&self->glide, sim) ||
           !timeline_is_done(&self->workspace.editor.player.queue);
}

/* Whether it needs every frame, whatever the water does. A run of a set length never rests. */
static bool is_busy(window *self) {
    const world *const sim = world_of(self);
    return is_steered(self) || self->capture.recorder.is_recording ||
           pointers_are_dripping(&self->pointers, sim) || settings_have_length(&sim->settings) ||
           sim->time < self->workspace.unseen_until ||
           fade_is_on(&self->workspace.editor.player.fade);
}

/* Makes the events of all that moves by itself. */
static void move_on(window *self, double now) {
    const world *const sim = world_of(self);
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
    play(self, &events);
    settle(self);
}

static const layer *draw_overlay(window *self, double now) {
    const world *const sim = world_of(self);
    const recorder *const recording = &self->capture.recorder;
    const pages_state state = pages_state_of(self);
    const extent pixels = display_pixels(&self->display);
    return hud_draw(
        &self->hud, sim, self->placement.is_unattended ? NULL : &state, pixels,
        (double)pixels.width / display_units(&self->display).width,
        recording->is_recording ? (double)(sim->time - recording->began) / TICKS_PER_SECOND : -1,
        now);
}

/* A frame that may stay on the screen is worth every pixel. A 3D frame that fails falls back to 2D.
 */
static void draw(window *self, double now) {
    player *const playing = &self->workspace.editor.player;
    const bool is_dragged =
        pointers_are_down(&self->pointers) || self->hud.is_held || SDL_GetMouseState(NULL, NULL);
    const bool is_moving =
        !player_is_still(playing) || (self->pacing.was_stirred && (is_dragged || is_steered(self)));
    self->pacing.is_stale = is_moving && player_is_still(playing);
    self->pacing.was_stirred = false;
    if (display_present(&self->display, self->view, playing, draw_overlay(self, now), is_moving,
                        &self->failure)) {
        hud_note_frame(&self->hud, self->display.seconds, self->display.drawn, now);
    } else if (playing->sim.settings.mode == MODE_3D) {
        timeline events = {0};
        report(self, OUTCOME_FAILURE, &self->failure);
        timeline_note_setting(&events, SETTING_MODE, (value){{MODE_2D}});
        play(self, &events);
    } else {
        self->life = WINDOW_FAILED;
    }
}

static void make_frame(window *self, double now) {
    const world *const sim = world_of(self);
    const settings *const all = &sim->settings;
    pacing *const pace = &self->pacing;
    fit_view(self);
    move_on(self, now);
    draw(self, now);
    pace->next_frame =
        now + (all->given[SETTING_FPS] ? 1 / all->fps
                                       : EARLY_SHARE / display_refresh_rate(&self->display));
    pace->last_frame = sim->time;
    pace->was_moving = is_busy(self) || !world_is_still(sim) || lull_is_lifting(&self->lull, now);
    const bool only_blows =
        !is_busy(self) && !all->given[SETTING_FPS] && world_breeze(sim) > 0 && world_is_calm(sim);
    pace->next_motion = only_blows ? now + 1 / BREEZE_RATE : now;
    pace->frames += sim->time >= self->workspace.unseen_until;
    if (self->life == WINDOW_RUNNING &&
        ((all->given[SETTING_FRAMES] && pace->frames >= all->frames) ||
         (all->given[SETTING_SECONDS] && sim->time >= ticks_of(all->start + all->seconds)))) {
        self->life = WINDOW_DONE;
    }
}

/* When a frame is next wanted, if no input comes. */
static double frame_due(window *self, double now) {
    const pacing *const pace = &self->pacing;
    const double motion = pace->was_moving ? pace->next_motion : INFINITY;
    const bool is_wanted = pace->is_stale || lull_is_lifting(&self->lull, now);
    return fmax(pace->next_frame,
                is_wanted ? now : fmin(motion, overlay_next_change(self->hud.overlay, now)));
}

double window_tick(window *self, double now) {
    double deadline = INFINITY;
    if (!placement_watch(&self->placement, self->display.window, now, &deadline)) {
        self->life = WINDOW_DONE;
    }
    const bool is_hidden = (display_is_hidden(&self->display) || self->placement.is_covered ||
                            self->placement.is_obscured) &&
                           !settings_have_length(&world_of(self)->settings);
    workspace *const work = &self->workspace;
    problem message;
    prefetch_collect(&work->prefetch, &work->editor.player);
    keep_time(self, now);
    deadline = fmin(deadline, update_background(self, is_hidden, now));
    settle(self);
    if (!is_hidden && frame_due(self, now) <= now + SLACK) {
        make_frame(self, now);
    }
    report(self,
           autosaver_update(&work->autosaver, &work->editor, &work->disk, now, &deadline, &message),
           &message);
    if (is_hidden) {
        return deadline;
    }
    return fmin(fmin(deadline, frame_due(self, now)),
                self->pacing.was_moving ? now + LONGEST_WAIT : INFINITY);
}
