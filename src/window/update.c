/* What fails here is told to the user, and the window goes on. */
#include "update.h"

#include "photo.h"

void window_play(window *self, timeline *events) {
    problem why;
    window_check(self, editor_play(&self->workspace.editor, events, &why), &why);
}

/* Returns false if it had to stop short, before an event whose file is still loading. */
static bool advance(window *self, int64_t time) {
    workspace *const work = &self->workspace;
    problem why;
    for (;;) {
        const int64_t reach = prefetch_reach(&work->prefetch, &work->editor.player, time);
        if (reach < time && reach <= window_world(self)->time) {
            return time <= window_world(self)->time;
        }
        window_check(self, editor_advance(&work->editor, reach, &why), &why);
        if (reach == time) {
            return true;
        }
    }
}

/* A scene's `start` is played as fast as it goes, with a look at the input now and then. */
void window_keep_time(window *self, double now) {
    const world *const sim = window_world(self);
    const int64_t unseen = self->workspace.unseen_until;
    play_clock *const clock = &self->pacing.clock;
    bool is_going = true;
    for (const double end = os_seconds() + LONGEST_GAP;
         is_going && sim->time < unseen && os_seconds() < end;) {
        const int64_t next = sim->time + TICKS_PER_STEP;
        is_going = advance(self, next < unseen ? next : unseen);
        *clock = (play_clock){.played = (double)sim->time / TICKS_PER_SECOND};
    }
    if (!advance(self, clock_read(clock, now))) {
        /* So that the water does not race to catch up afterwards. */
        clock->played = (double)sim->time / TICKS_PER_SECOND;
    }
}

void window_fit_view(window *self) {
    const extent size = display_frame_size(&self->display);
    if (!same_extent(size, window_world(self)->settings.size)) {
        timeline events = {0};
        /* A clip has one size. */
        if (self->capture.recorder.is_recording) {
            capture_stop_recording(&self->capture, &self->workspace.editor, &self->workspace.disk);
        }
        timeline_note_setting(&events, SETTING_SIZE, (value){{size.width, size.height}});
        window_play(self, &events);
    }
}

/* A drag is one step of undo. */
void window_settle(window *self) {
    editor *const edited = &self->workspace.editor;
    problem message;
    if (!pointers_are_down(&self->pointers) && !self->hud.is_held) {
        editor_end_edit(edited);
        window_report(self, photo_advise(self, &message), &message);
    }
    if (self->workspace.has_new_scene) {
        self->workspace.has_new_scene = false;
        self->pointers.tools.chosen = TOOL_RIPPLE;
        self->pointers.tools.selected = -1;
        self->pointers.tools.tunes_walls =
            apparatus_newest(&edited->player.sim.apparatus, EVENT_WALL) != NULL;
    }
    window_check(self, photo_follow(self, &message), &message);
    self->pacing.was_stirred |= edited->happened.count > 0;
    self->pacing.is_stale |= edited->happened.count > 0;
    capture_follow(&self->capture, edited, &self->workspace.disk);
}
