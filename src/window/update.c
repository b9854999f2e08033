/* What fails here is told to the user, and the window goes on. */
#include "update.h"

#include "common/text.h"
#include "sim/ground.h"
#include "sim/tank/warnings.h"

#include <ctype.h>
#include <string.h>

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

/* A scene's `start` is played at full speed, in slices short enough for input to be read between
 * them. */
void window_advance(window *self, double now) {
    const world *const sim = window_world(self);
    const int64_t unseen = self->workspace.skip_until;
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

static framing wanted_framing(const window *self) {
    const world *const sim = window_world(self);
    const settings *const all = &sim->settings;
    const tool chosen = self->pointers.tools.chosen;
    const panel_page page = self->hud.shows_panel ? self->hud.page : PAGE_COUNT;
    if (all->mode != MODE_2D || all->look != LOOK_WATER) {
        return (framing){0};
    }
    if (page == PAGE_EXPORT) {
        const double aspect = export_aspect(&self->capture.options);
        const bool shows_whole = aspect > 0 || sim->has_picture || settings_have_lake(all);
        return (framing){shows_whole, .crop_aspect = aspect,
                         .water_shape = shows_whole
                                            ? export_water_shape(&self->workspace.editor.player)
                                            : (extent){0}};
    }
    return (framing){.shows_whole = chosen >= TOOL_SELECT,
                     .shows_line =
                         page == PAGE_PHOTO && settings_have_lake(all) && chosen == TOOL_RIPPLE,
                     .crop_aspect = chosen == TOOL_CROP ? aspect_of(all->size) : 0};
}

/* Offers the waterline, a crop or the whole picture, as the open page and the tool need them. A
 * close-up is an event like any other, so a recording shows what the window did. */
static void update_tools_for_page(window *self) {
    toolbox *const tools = &self->pointers.tools;
    const bool is_on_other_page = self->hud.shows_panel && self->hud.page != PAGE_PHOTO;
    if (self->workspace.has_new_photo) {
        self->workspace.has_new_photo = false;
        self->hud.page = PAGE_PHOTO;
        self->hud.shows_panel &= !world_is_as_is(window_world(self));
        self->advice[0] = '\0';
    } else if (is_on_other_page && tools->chosen >= TOOL_SELECT) {
        tools->chosen = TOOL_RIPPLE;
    }
    if (!tool_applies(tools->chosen, &window_world(self)->settings)) {
        tools->chosen = TOOL_RIPPLE;
    }
    tools->shows_handles =
        self->hud.shows_panel ? self->hud.page == PAGE_TANK : tool_arranges(tools->chosen);
    timeline events = {0};
    framing_update(&tools->offered, wanted_framing(self), window_world(self), &events);
    window_play(self, &events);
}

/* A user who turns to another page with a new photo has left it under water. */
static void end_asking(window *self) {
    const world *const sim = window_world(self);
    const bool has_moved_on =
        self->placement.is_unattended || (self->hud.shows_panel && self->hud.page != PAGE_PHOTO);
    if (sim->settings.as_is && sim->has_picture && has_moved_on) {
        timeline events = {0};
        timeline_note_setting(&events, SETTING_AS_IS, (value){{false}});
        window_play(self, &events);
    }
}

static void follow_finder(window *self) {
    finder *const finding = &self->workspace.finder;
    toolbox *const tools = &self->pointers.tools;
    if (tools->swiped.count > 0 && !finding->is_wanted && !pointers_are_down(&self->pointers)) {
        tools->swiped = (trail){0};
        self->pacing.needs_redraw = true;
    }
    if (finding->found_none) {
        finding->found_none = false;
        tools->chosen = TOOL_SWIPE_WATER;
    }
}

/* Gives each warning about the lake or the tank once. */
static outcome advise(window *self, problem *message) {
    const editor *const edited = &self->workspace.editor;
    const world *const sim = &edited->player.sim;
    const int64_t state =
        edited->changes + edited->player.loads + sim->shores_laid + sim->apparatus.count;
    if (state == self->advised_for || sim->settings.screensaver ||
        self->workspace.finder.is_wanted) {
        return OUTCOME_NONE;
    }
    self->advised_for = state;
    if (ground_check_lake(sim, message) && tank_check(sim, message)) {
        const bool is_guessed = player_waterline_is_guessed(&edited->player, message);
        problem_describe(message, "%s%s", is_guessed ? message->text : "",
                         is_guessed ? "; drag the line on the Photo page" : "");
    } else if (ground_lacks_found_water(sim)) {
        problem_describe(message, "%s. Swipe over its water, or choose Flooded", message->text);
    }
    message->text[0] = (char)toupper((uint8_t)message->text[0]);
    const bool is_new = message->text[0] && strcmp(message->text, self->advice) != 0;
    self->advice[0] = '\0';
    text_append(self->advice, sizeof self->advice, "%s", message->text);
    return is_new ? OUTCOME_CAPTION : OUTCOME_NONE;
}

/* A drag is one step of undo. */
void window_after_change(window *self) {
    editor *const edited = &self->workspace.editor;
    problem message;
    if (!pointers_are_down(&self->pointers) && !self->hud.is_held) {
        editor_end_edit(edited);
        window_report(self, advise(self, &message), &message);
    }
    if (self->workspace.asks_for_video) {
        self->workspace.asks_for_video = false;
        window_report(self, chooser_ask_for_video(&self->chooser, &self->workspace, &message),
                      &message);
    }
    if (self->workspace.has_new_scene) {
        self->workspace.has_new_scene = false;
        self->pointers.tools.chosen = TOOL_RIPPLE;
        self->pointers.tools.selected = -1;
        self->pointers.tools.tunes_walls =
            apparatus_newest(&edited->player.sim.apparatus, EVENT_WALL) != NULL;
    }
    follow_finder(self);
    update_tools_for_page(self);
    end_asking(self);
    self->pacing.has_new_events |= edited->happened.count > 0;
    self->pacing.needs_redraw |= edited->happened.count > 0;
    capture_update(&self->capture, edited, &self->workspace.disk);
}
