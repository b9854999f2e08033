/* Each batch of events gets a tick of its own. The shore is laid again after each batch, which
 * damps the waves beside it, so a replay is exact only if it has the same batches. */
#include "editor.h"

#include "common/text.h"
#include "files/scene_keys.h"

#include <stdlib.h>
#include <string.h>

static const double FADE_SECONDS = 0.9;
static const double TYPING_SECONDS = 10; /* after a longer pause, typing is a new step of undo */

static void set_origin(origin *from, const document *work, const char *path) {
    origin_free(from);
    from->built_in = work->settings.given[SETTING_SCENE] ? work->settings.scene : -1;
    from->opened = text_copy(path);
    for (size_t i = 0; i < work->script.count; i++) {
        const event *const timed = &work->script.events[i];
        if (event_stirs(timed->kind)) {
            timeline_add(&from->stirs, *timed);
        }
        from->has_timed_changes |= timed->time > 0 && event_is_saved(timed);
    }
}

bool editor_open(editor *self, const document *work, const settings *all, backdrop *under,
                 const char *path, problem *why) {
    *self = (editor){0};
    const bool opened = player_open(&self->player, work, all, under, why);
    self->player.reduces = true;
    set_origin(&self->origin, work, path);
    return opened && editor_advance(self, 0, why);
}

void editor_close(editor *self) {
    player_close(&self->player);
    origin_free(&self->origin);
    history_clear(&self->undo);
    history_clear(&self->redo);
    timeline_free(&self->happened);
    for (saved_file *next; self->saved_files; self->saved_files = next) {
        next = self->saved_files->next;
        free(self->saved_files->path);
        free(self->saved_files);
    }
}

bool editor_advance(editor *self, int64_t time, problem *why) {
    timeline *const queue = &self->player.queue;
    problem later;
    bool all_done = true;
    for (bool ended = false; !ended; timeline_forget_past(queue)) {
        const bool done = player_advance(&self->player, time, all_done ? why : &later);
        ended = done || queue->taken == 0;
        all_done &= done;
        for (size_t i = 0; i + !done < queue->taken; i++) {
            /* A scene's own events count as changes only once the user has changed something. */
            self->changes += self->changes > 0 && event_is_saved(&queue->events[i]);
            timeline_add(&self->happened, queue->events[i]);
        }
    }
    return all_done;
}

static bool changes_picture(const player *playing, const event *change) {
    return change->kind == EVENT_PICTURE ||
           (change->kind == EVENT_SET && change->setting == SETTING_BED &&
            playing->shown.shows_bed);
}

/* A recording holds the land that Select found, and not its dabs, so that a better tool never
 * changes it. `first` is the index in `happened` of the batch's first event. */
static bool note_selected_land(editor *self, size_t first, problem *why) {
    document now = player_describe(&self->player);
    timeline batch = {0};
    for (event *each = self->happened.events + first;
         each < self->happened.events + self->happened.count; each++) {
        if (each->time == self->player.sim.time && event_is_dab(each->kind)) {
            *each = (event){each->time, EVENT_KEEP_DABS, .serial = each->serial};
        }
    }
    land_events(&now, &batch);
    timeline_add_all(&self->happened, &batch, self->player.sim.time);
    timeline_free(&batch);
    document_free(&now);
    return player_flatten(&self->player, why);
}

bool editor_play(editor *self, timeline *events, problem *why) {
    player *const playing = &self->player;
    const int64_t time = playing->sim.time + 1;
    bool fades = false;
    bool is_stroke = true; /* and not a scene, whose script may go on to take its dabs back */
    for (size_t i = 0; i < events->count; i++) {
        events->events[i] = event_within_limits(events->events[i]);
        is_stroke &= events->events[i].kind != EVENT_RESTART && events->events[i].time == 0;
        fades |= events->events[i].time == 0 && changes_picture(playing, &events->events[i]);
        /* Moving the camera alone does not make a scene worth autosaving. */
        self->changes +=
            event_is_saved(&events->events[i]) && (self->changes > 0 || history_tracks(events));
    }
    if (fades) {
        timeline_add(&playing->queue, (event){time, EVENT_FADE, .value = {{FADE_SECONDS}}});
    }
    timeline_add_all(&playing->queue, events, time);
    const size_t first = self->happened.count;
    const bool done = events->count == 0 ||
                      (editor_advance(self, time, why) && (!events_select(events) || !is_stroke ||
                                                           note_selected_land(self, first, why)));
    timeline_free(events);
    return done;
}

void editor_prefer(editor *self, setting_id id, value chosen) {
    settings_put(&self->chosen, id, chosen);
    settings_put(&self->preferences, id, chosen);
}

/* Settings that come with placing a piece of apparatus are not preferences. */
static void remember_choices(editor *self, const timeline *events) {
    if (event_is_piece(events->events[events->count - 1].kind)) {
        return;
    }
    for (size_t i = 0; i < events->count; i++) {
        const event change = event_within_limits(events->events[i]);
        if (change.kind == EVENT_SET && setting_is(change.setting, UNDONE)) {
            editor_prefer(self, change.setting, change.value);
        }
    }
}

static void begin_edit(editor *self) {
    if (!self->is_editing) {
        history_push(&self->undo, &self->player, &self->preferences);
    }
    self->is_editing = true;
}

/* Moves the events that were still to happen into the step, with times counted from now. */
static void cancel_script(editor *self, undo_step *step) {
    timeline *const queue = &self->player.queue;
    timeline_add_all(&step->work.script, queue, -self->player.sim.time - 1);
    timeline_free(queue);
}

bool editor_edit(editor *self, timeline *events, problem *why) {
    if (history_tracks(events)) {
        begin_edit(self);
        step_include(self->undo, events);
        self->origin.is_drawn |=
            (self->undo->parts & (PART_SHORE | PART_APPARATUS | PART_CAPTION)) != 0;
        self->origin.is_edited = true;
        remember_choices(self, events);
    }
    return editor_play(self, events, why);
}

static bool is_typing(const undo_step *step) {
    bool is = step && step->parts == PART_CAPTION;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        is = is && !step->work.settings.given[id];
    }
    return is;
}

/* Each letter comes as a step. Only the first of them is kept, which holds the caption as it was.
 */
static void join_typing(editor *self) {
    const int64_t now = self->player.sim.time;
    if (is_typing(self->undo) && is_typing(self->undo->next) && now < self->typing_until) {
        history_pop(&self->undo);
    }
    const char *const was = self->undo->work.caption;
    const bool is_futile =
        is_typing(self->undo) && same_text(was ? was : "", self->player.sim.caption);
    self->typing_until = is_futile ? 0 : now + ticks_of(TYPING_SECONDS);
    if (is_futile) {
        history_pop(&self->undo);
    }
}

void editor_end_edit(editor *self) {
    if (self->is_editing && step_trim(self->undo, &self->player)) {
        history_clear(&self->redo);
        join_typing(self);
    } else if (self->is_editing) {
        history_pop(&self->undo);
    }
    self->is_editing = false;
}

/* Begins a step of undo that also restores the origin. */
static void begin_new_work(editor *self) {
    editor_end_edit(self);
    begin_edit(self);
    self->undo->origin = origin_copy(&self->origin);
    self->undo->parts = PART_ORIGIN;
}

bool editor_start_new_work(editor *self, timeline *events, problem *why) {
    editor_end_edit(self);
    const undo_step *const last = self->undo;
    begin_new_work(self);
    const bool done = editor_edit(self, events, why);
    editor_end_edit(self);
    if (self->undo != last) {
        self->origin.saved = NULL;
        self->origin.is_kept = false;
        self->origin.built_in = -1;
    }
    return done;
}

bool editor_restore(editor *self, undo_step **stack, problem *why) {
    undo_step *const step = *stack;
    undo_step **const other = stack == &self->undo ? &self->redo : &self->undo;
    history_push(other, &self->player, &self->preferences);
    undo_step *const back = *other;
    self->typing_until = 0;
    back->parts = step->parts;
    memcpy(back->work.settings.given, step->work.settings.given, sizeof back->work.settings.given);
    if (step->parts & PART_ORIGIN) {
        back->origin = self->origin;
        self->origin = step->origin;
        step->origin = (origin){0};
    }
    timeline events = {0};
    step_events(step, &self->player, &events);
    if (step->parts & PART_SCRIPT) {
        cancel_script(self, back);
    }
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        const value preferred = settings_get(&step->preferences, id);
        if (step->work.settings.given[id] && setting_is(id, UNDONE) &&
            !(step->parts & PART_SCRIPT) &&
            !same_value(preferred, settings_get(&self->preferences, id))) {
            editor_prefer(self, id, preferred);
        }
    }
    timeline_add_all(&events, &step->work.script, 0);
    history_pop(stack);
    const bool done = editor_play(self, &events, why);
    step_trim(back, &self->player);
    return done;
}

bool editor_replace(editor *self, const document *scene, const char *path, problem *why) {
    undo_step goal = {ALL_PARTS, .work = *scene}; /* shares its memory with `scene` */
    begin_new_work(self);
    self->is_editing = false;
    self->undo->parts = ALL_PARTS;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        const bool stays =
            !setting_is(id, TIMED) || (id == SETTING_MODE && !scene->settings.given[id]);
        goal.work.settings.given[id] = self->undo->work.settings.given[id] = !stays;
    }
    timeline events = {0};
    step_events(&goal, &self->player, &events);
    const int64_t first_step = ticks_of(scene->settings.age) / TICKS_PER_STEP;
    timeline_note(&events, EVENT_RESTART, (value){{(double)first_step}});
    cancel_script(self, self->undo);
    timeline_add_all(&events, &scene->script, 0);
    set_origin(&self->origin, scene, path);
    if (editor_play(self, &events, why)) {
        history_clear(&self->redo);
        return true;
    }
    editor_restore(self, &self->undo, &(problem){""});
    history_pop(&self->redo);
    return false;
}

bool editor_is_drawn(const editor *self) {
    const world *const sim = &self->player.sim;
    return self->origin.is_drawn &&
           (shore_exists(&sim->shore) || sim->apparatus.count > 0 || sim->caption[0]);
}

bool editor_is_own_work(const editor *self) {
    const origin *const from = &self->origin;
    return editor_is_drawn(self) || from->is_kept ||
           (from->is_edited && !from->is_slide && (self->player.shown.file || from->opened));
}

document editor_describe(const editor *self) {
    document work = player_describe(&self->player);
    const timeline *const stirs = &self->origin.stirs;
    bool needs_pulse = self->player.sim.settings.source_mode == SOURCES_PULSED;
    for (size_t i = 0; i < stirs->count; i++) {
        needs_pulse &= stirs->events[i].kind != EVENT_PULSE;
    }
    if (needs_pulse) {
        timeline_note(&work.script, EVENT_PULSE, (value){{0}});
    }
    timeline_add_all(&work.script, stirs, 0);
    return work;
}
