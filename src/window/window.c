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

/* Frames are asked for a little early, so that where vsync works it is vsync that sets the pace. */
static const double EARLY_SHARE = 0.95;
static const double BREEZE_RATE = 30; /* frames a second, when nothing else moves */
/* In seconds. */
static const double SLACK = 0.0005;     /* waits are in whole milliseconds */
static const double LONGEST_WAIT = 0.1; /* the clock would take much more for a stall */

static world *world_of(window *self) {
    return &self->work.open.playing.sim;
}

static void report(window *self, outcome result, const problem *said) {
    hud_report(&self->over, result, said);
    self->pace.is_stale |= result != OUTCOME_NONE;
}

static void check(window *self, bool done, const problem *why) {
    report(self, done ? OUTCOME_NONE : OUTCOME_FAILURE, why);
}

static bool open_work(window *self, startup *first, problem *why) {
    workspace *const work = &self->work;
    settings all = first->all;
    all.size = screen_size(&self->out);
    if (self->place.is_unattended) {
        self->saver = screensaver_for(&all, first->is_scene);
    }
    if (!editor_open(&work->open, &first->work, &all, &first->under, first->scene_path, why) ||
        !startup_greet(first, &work->open.playing.queue, why)) {
        return false;
    }
    work->unseen_until = ticks_of(all.start);
    work->open.from.is_drawn =
        first->restored && autosave_kind_of(first->restored) == AUTOSAVE_DRAWING;
    work->open.preferences = first->preferences;
    work->open.changes = first->is_new;
    work->keeper = (autosaver){.keeps_work = !self->place.is_unattended, .last = first->restored};
    first->restored = NULL;
    if (first->slides.count > 0) {
        workspace_open(work, first->slides, why);
        work->is_starting = true;
        first->slides = (names){0};
    }
    return true;
}

static void greet(window *self, const startup *first) {
    problem said;
    if (self->place.is_unattended) {
        SDL_ShowCursor(first->all.wallpaper || self->place.kind == PLACED_IN_HOST);
    } else if (first->work.caption) {
        problem_describe(&said, "%s", first->work.caption);
        report(self, OUTCOME_CAPTION, &said);
    } else if (first->all.waves_sent == SENT_IN_PULSES) {
        problem_describe(&said, "P sends a pulse  ·  C for the tank's tools  ·  H for help");
        report(self, OUTCOME_CAPTION, &said);
    } else {
        problem_describe(&said, "Click the water  ·  Tab for %s  ·  Drop a picture  ·  H for help",
                         first->all.mode == MODE_3D ? "2D" : "3D");
        report(self, OUTCOME_CAPTION, &said);
    }
    const bool is_tank =
        first->all.edges == EDGES_ABSORB || events_make_tank(&first->work.apparatus);
    const panel_page for_bed = is_tank ? PAGE_TANK : PAGE_WATER;
    self->over.page = first->work.picture ? PAGE_PHOTO : for_bed;
    report(self, first->result, &first->said);
}

bool window_open(window *self, const launch *asked, const char *ripple, problem *why) {
    *self = (window){.hands.tools = toolbox_defaults(),
                     .captures = {ripple, .wish = export_defaults()},
                     .pace.is_stale = true,
                     .life = WINDOW_FAILED};
    startup first;
    if (startup_prepare(&first, asked, why) && display_start(why) &&
        placement_find(&self->place, asked, why) &&
        screen_open(&self->out, &self->place, startup_size(&first, display_default_size()), why) &&
        hud_open(&self->over, why) && open_work(self, &first, why)) {
        self->opened_size = display_units(&self->out.shown);
        self->life = WINDOW_RUNNING;
        greet(self, &first);
    }
    startup_free(&first);
    return self->life == WINDOW_RUNNING;
}

static void play(window *self, timeline *events) {
    problem why;
    check(self, editor_play(&self->work.open, events, &why), &why);
}

static void save_all(window *self) {
    editor *const open = &self->work.open;
    capture *const captures = &self->captures;
    problem said;
    report(self, capture_stop_recording(captures, open, &said), &said);
    timeline events = {0};
    glide_move(&self->gliding, world_of(self), INFINITY, &events);
    play(self, &events);
    const extent size = scale_within(display_units(&self->out.shown), RIPPLE_MAX_SIDE);
    if (!same_extent(size, self->opened_size) && !display_is_full_screen(&self->out.shown) &&
        self->place.kind == PLACED_IN_WINDOW) {
        editor_prefer(open, SETTING_SIZE, (value){{size.width, size.height}});
    }
    check(self, autosaver_flush(&self->work.keeper, open, &said), &said);
    SDL_HideWindow(self->out.shown.window);
    report(self, snapshot_collect(&captures->shot, true, &said), &said);
    report(self, clip_maker_collect(&captures->maker, true, &said), &said);
}

void window_close(window *self) {
    if (self->opened_size.width > 0) {
        placement_watch(&self->place, self->out.shown.window, INFINITY, &(double){0});
        save_all(self);
    }
    recorder_close(&self->captures.recording);
    playback_close(&self->movie);
    workspace_close(&self->work);
    hud_close(&self->over);
    screen_close(&self->out);
}

/* A scene's `start` is played as fast as it goes, with a look at the input now and then. */
static void keep_time(window *self, double now) {
    editor *const open = &self->work.open;
    const world *const sim = world_of(self);
    const int64_t unseen = self->work.unseen_until;
    problem why;
    for (const double end = os_seconds() + LONGEST_WAIT;
         sim->time < unseen && os_seconds() < end;) {
        const int64_t next = sim->time + TICKS_PER_STEP;
        check(self, editor_advance(open, next < unseen ? next : unseen, &why), &why);
        self->pace.clock = (play_clock){.played = (double)sim->time / TICKS_PER_SECOND};
    }
    check(self, editor_advance(open, clock_read(&self->pace.clock, now), &why), &why);
}

static void fit_view(window *self) {
    const extent size = screen_size(&self->out);
    if (!same_extent(size, world_of(self)->settings.size)) {
        problem said;
        timeline events = {0};
        /* A clip has one size. */
        if (self->captures.recording.is_recording) {
            report(self, capture_stop_recording(&self->captures, &self->work.open, &said), &said);
        }
        timeline_note_setting(&events, SETTING_SIZE, (value){{size.width, size.height}});
        play(self, &events);
    }
}

/* After anything that may have changed the document. A drag is one step of undo. */
static void settle(window *self) {
    editor *const open = &self->work.open;
    problem said;
    if (!pointers_are_down(&self->hands) && !self->over.is_held) {
        editor_end_edit(open);
        report(self, photo_advise(self, &said), &said);
    }
    if (self->work.has_new_scene) {
        self->work.has_new_scene = false;
        self->hands.tools.chosen = TOOL_RIPPLE;
        self->hands.tools.selected = -1;
        self->hands.tools.tunes_walls =
            apparatus_newest(&open->playing.sim.apparatus, EVENT_WALL) != NULL;
    }
    check(self, photo_follow(self, &said), &said);
    self->pace.was_stirred |= open->happened.count > 0;
    self->pace.is_stale |= open->happened.count > 0;
    report(self, capture_follow(&self->captures, open, &said), &said);
}

static controls_state controls_state_of(window *self) {
    return (controls_state){&self->work.open.playing,
                            &self->hands.tools,
                            glide_mode(&self->gliding, world_of(self)),
                            self->work.open.from.built_in,
                            &self->captures.wish,
                            self->captures.recording.is_recording,
                            .is_rendering = self->captures.maker.listener.busy};
}

static command take_key(window *self, const SDL_KeyboardEvent *key) {
    const controls_state state = controls_state_of(self);
    command asked = {0};
    if (key->type != SDL_KEYDOWN || (key->keysym.mod & KMOD_ALT) ||
        hud_take_key(&self->over, key->keysym.sym, &state, &asked)) {
        return asked;
    }
    return key->repeat ? asked : keys_command(&key->keysym, state.mode);
}

static void take_input(window *self, const SDL_Event *input, double now) {
    const extent units = display_units(&self->out.shown);
    const touch touched = touch_of(input, units);
    edit made = {.notice = ""};
    command asked = take_key(self, &input->key);
    if (!asked.kind) {
        flight_take(&self->hands.flying, input, world_of(self), units, &made.events);
        framing_take(input, world_of(self), self->hands.tools.pointer, units, &made.events);
    }
    const bool is_on_water = touched.phase != TOUCH_DOWN && pointers_hold(&self->hands, touched.id);
    const bool is_for_overlay =
        (touched.phase || touched.leaves) && !(is_on_water && touched.phase == TOUCH_MOVE) &&
        hud_take_touch(&self->over, touched, display_pixels(&self->out.shown), now, &asked);
    const char *const notice =
        is_for_overlay
            ? NULL
            : pointers_take(&self->hands, touched, &self->work.open.playing, &made.events);
    photo_note_pointer(self, touched);
    problem said;
    text_append(made.notice, sizeof made.notice, "%s", notice ? notice : "");
    report(self, workspace_edit(&self->work, &made, &said), &said);
    if (asked.kind) {
        report(self, command_run(self, asked, &said), &said);
    }
    report(self, workspace_take(&self->work, input, &said), &said);
    self->pace.is_stale |=
        is_for_overlay || (input->type != SDL_MOUSEMOTION && input->type != SDL_KEYUP);
}

/* With no controls, the pointer only stirs the water that it passes over. */
static void take_passing_input(window *self, const SDL_Event *input) {
    timeline events = {0};
    if (self->place.kind == PLACED_AS_WALLPAPER) {
        pointers_graze(&self->hands, touch_of(input, display_units(&self->out.shown)),
                       world_of(self), &events);
    }
    play(self, &events);
    self->pace.is_stale |= input->type == SDL_WINDOWEVENT;
}

void window_event(window *self, const SDL_Event *input, double now) {
    const world *const sim = world_of(self);
    if (input->type == SDL_QUIT ||
        (sim->settings.screensaver && self->place.kind == PLACED_FULL_SCREEN &&
         screensaver_is_ended_by(&self->saver, input, sim))) {
        self->life = WINDOW_DONE;
        return;
    }
    display_take(&self->out.shown, input);
    if (input->type == SDL_SYSWMEVENT) {
        return;
    }
    lull_take(&self->calm, input, now);
    if (sim->time >= self->work.unseen_until) {
        keep_time(self, now);
    }
    fit_view(self); /* a resize may not have been drawn yet */
    if (self->place.is_unattended) {
        take_passing_input(self, input);
    } else {
        take_input(self, input, now);
    }
    settle(self);
}

/* Takes in the work of other threads. Returns when any of it next needs a tick. */
static double tend(window *self, bool is_hidden, double now) {
    workspace *const work = &self->work;
    player *const playing = &work->open.playing;
    const int64_t revision = playing->revision;
    double deadline = INFINITY;
    problem said;
    report(self, workspace_collect(work, now, &said), &said);
    report(self, snapshot_collect(&self->captures.shot, false, &said), &said);
    report(self, clip_maker_collect(&self->captures.maker, false, &said), &said);
    if (!is_hidden) {
        /* What is being drawn belongs to this slide. */
        const bool waits = work->open.from.is_drawn && editor_is_drawn(&work->open);
        deadline = waits ? INFINITY : slideshow_tend(&work->slides, &work->files, playing, now);
        check(self, playback_tend(&self->movie, playing, now, &deadline, &said), &said);
    }
    self->pace.is_stale |= playing->revision != revision;
    return deadline;
}

/* Whether the camera or a scene's script is under way. */
static bool is_steered(window *self) {
    const world *const sim = world_of(self);
    return flight_is_on(&self->hands.flying, sim) || glide_is_on(&self->gliding, sim) ||
           !timeline_is_done(&self->work.open.playing.queue);
}

/* Whether it needs every frame, whatever the water does. A run of a set length never rests. */
static bool is_busy(window *self) {
    const world *const sim = world_of(self);
    return is_steered(self) || self->captures.recording.is_recording ||
           pointers_are_dripping(&self->hands, sim) || settings_have_length(&sim->settings) ||
           sim->time < self->work.unseen_until || fade_is_on(&self->work.open.playing.change);
}

/* Makes the events of all that moves by itself. */
static void move_on(window *self, double now) {
    const world *const sim = world_of(self);
    const double seconds =
        self->pace.was_moving ? (double)(sim->time - self->pace.last_frame) / TICKS_PER_SECOND : 0;
    timeline events = {0};
    flight_fly(&self->hands.flying, sim, seconds, &events);
    pointers_drip(&self->hands, sim, &events);
    glide_move(&self->gliding, sim, seconds, &events);
    const bool may_rest = !is_busy(self) && !display_is_full_screen(&self->out.shown) &&
                          !self->place.is_unattended &&
                          self->work.open.playing.shown.facts.kind == VIDEO_NONE;
    lull_move(&self->calm, sim, may_rest, seconds, now, &events);
    screensaver_rain(&self->saver, sim, &events);
    play(self, &events);
    settle(self);
}

static const layer *draw_overlay(window *self, double now) {
    const world *const sim = world_of(self);
    const recorder *const recording = &self->captures.recording;
    const controls_state state = controls_state_of(self);
    const extent pixels = display_pixels(&self->out.shown);
    return hud_draw(
        &self->over, sim, self->place.is_unattended ? NULL : &state, pixels,
        (double)pixels.width / display_units(&self->out.shown).width,
        recording->is_recording ? (double)(sim->time - recording->began) / TICKS_PER_SECOND : -1,
        now);
}

/* A frame that may stay on the screen is worth every pixel. A 3D frame that fails falls back to 2D.
 */
static void draw(window *self, double now) {
    player *const playing = &self->work.open.playing;
    const bool is_dragged =
        pointers_are_down(&self->hands) || self->over.is_held || SDL_GetMouseState(NULL, NULL);
    const bool is_hurried =
        !player_is_still(playing) || (self->pace.was_stirred && (is_dragged || is_steered(self)));
    self->pace.is_stale = is_hurried && player_is_still(playing);
    self->pace.was_stirred = false;
    if (screen_draw(&self->out, playing, &self->hands.tools, draw_overlay(self, now), is_hurried,
                    &self->failure)) {
        hud_note_frame(&self->over, self->out.seconds, self->out.drawn, now);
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
    pacing *const pace = &self->pace;
    fit_view(self);
    move_on(self, now);
    draw(self, now);
    pace->next_frame =
        now + (all->given[SETTING_FPS] ? 1 / all->fps
                                       : EARLY_SHARE / display_refresh_rate(&self->out.shown));
    pace->last_frame = sim->time;
    pace->was_moving = is_busy(self) || !world_is_still(sim) || lull_is_lifting(&self->calm, now);
    const bool only_blows =
        !is_busy(self) && !all->given[SETTING_FPS] && world_breeze(sim) > 0 && world_is_calm(sim);
    pace->next_motion = only_blows ? now + 1 / BREEZE_RATE : now;
    pace->frames += sim->time >= self->work.unseen_until;
    if (self->life == WINDOW_RUNNING &&
        ((all->given[SETTING_FRAMES] && pace->frames >= all->frames) ||
         (all->given[SETTING_SECONDS] && sim->time >= ticks_of(all->start + all->seconds)))) {
        self->life = WINDOW_DONE;
    }
}

/* When a frame is next wanted, if no input comes. */
static double frame_due(window *self, double now) {
    const pacing *const pace = &self->pace;
    const double motion = pace->was_moving ? pace->next_motion : INFINITY;
    const bool is_wanted = pace->is_stale || lull_is_lifting(&self->calm, now);
    return fmax(pace->next_frame,
                is_wanted ? now : fmin(motion, overlay_next_change(self->over.ui, now)));
}

double window_tick(window *self, double now) {
    double deadline = INFINITY;
    if (!placement_watch(&self->place, self->out.shown.window, now, &deadline)) {
        self->life = WINDOW_DONE;
    }
    const bool is_hidden = (display_is_hidden(&self->out.shown) || self->place.is_covered) &&
                           !settings_have_length(&world_of(self)->settings);
    problem why;
    keep_time(self, now);
    deadline = fmin(deadline, tend(self, is_hidden, now));
    settle(self);
    if (!is_hidden && frame_due(self, now) <= now + SLACK) {
        make_frame(self, now);
    }
    check(self, autosaver_tend(&self->work.keeper, &self->work.open, now, &deadline, &why), &why);
    if (is_hidden) {
        return deadline;
    }
    return fmin(fmin(deadline, frame_due(self, now)),
                self->pace.was_moving ? now + LONGEST_WAIT : INFINITY);
}
