/* What fails here is told to the user, and the window goes on. */
#include "update.h"

#include "common/numbers.h"
#include "common/text.h"
#include "desktop/native.h"
#include "export/link.h"
#include "picture/scale.h"
#include "sim/bodies/bodies.h"
#include "sim/ground.h"
#include "sim/tank/warnings.h"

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

static overlay_layout layout_of(const window *self) {
    const extent pixels = display_pixels(&self->display);
    const double density = native_scale() * pixels.width / display_units(&self->display).width;
    return overlay_layout_for(pixels, density, self->hud.panel.is_open);
}

pages_state window_list_controls(window *self) {
    const overlay_layout layout = layout_of(self);
    const pages_state state = {&self->workspace.editor,
                               &self->pointers.tools,
                               &self->hud.gallery,
                               &self->workspace.earlier,
                               &self->capture.options,
                               &self->capture.exporter.list,
                               self->hud.panel,
                               window_mode(self),
                               self->capture.recorder.is_recording,
                               display_is_full_screen(&self->display),
                               self->wallpaper.is_offered,
                               self->wallpaper.is_set,
                               self->workspace.slideshow.paths.count > 1,
                               link_is_offered(&self->workspace.editor.player),
                               layout.is_short};
    overlay_set_controls(&self->hud.overlay, layout,
                         self->placement.is_unattended ? (widget_list){0} : pages_list(&state));
    return state;
}

/* The proportions that the view must have, or else those of its room. */
static extent view_shape(const window *self, extent room) {
    const player *const playing = &self->workspace.editor.player;
    if (self->capture.recorder.is_recording) {
        return playing->sim.settings.size;
    }
    if (window_shows_page(self, PAGE_EXPORT)) {
        return export_view_shape(&self->capture.options, playing, room);
    }
    /* A tank keeps the shape in which it is begun, and should later fill the window. */
    const bool begins_tank = window_shows_page(self, PAGE_TANK) && tools_would_fix_shape(playing);
    return begins_tank && room.width < playing->window.width ? playing->window : room;
}

/* A clip has one size. So while it is recorded the panel only shrinks its frames on the screen, and
 * a new size of window ends it. */
void window_fit_view(window *self) {
    player *const playing = &self->workspace.editor.player;
    const overlay_layout layout = layout_of(self);
    const extent whole = scale_within(layout.window, RIPPLE_MAX_SIDE);
    const extent room = layout.water;
    if (self->capture.recorder.is_recording && !same_extent(whole, playing->window)) {
        capture_stop_recording(&self->capture, &self->workspace.editor, &self->workspace.disk);
    }
    playing->window = whole;
    self->pointers.tools.density = layout.density;
    const point share = cover_share(aspect_of(room), aspect_of(view_shape(self, room)));
    const extent shown = {larger(rounded(room.width * share.x), 1),
                          larger(rounded(room.height * share.y), 1)};
    const extent size = scale_within(shown, RIPPLE_MAX_SIDE);
    if (!self->capture.recorder.is_recording && !same_extent(size, playing->sim.settings.size)) {
        timeline events = {0};
        timeline_note_setting(&events, SETTING_SIZE, (value){{size.width, size.height}});
        window_play(self, &events);
    }
    const extent corner = {(room.width - shown.width) / 2, (room.height - shown.height) / 2};
    self->water = (ripple_box){corner.width, corner.height, corner.width + shown.width,
                               corner.height + shown.height};
}

/* The panel makes the view another shape, which must hide none of the user's work. */
static framing wanted_framing(const window *self) {
    const world *const sim = window_world(self);
    const settings *const all = &sim->settings;
    const tool chosen = self->pointers.tools.chosen;
    const bool has_work = pages_job_for(sim) != PAGE_POND || shore_exists(&sim->shore);
    if (settings_show_pool(all) || all->look != LOOK_WATER) {
        return (framing){0};
    }
    if (window_shows_page(self, PAGE_EXPORT)) {
        return export_framing(&self->capture.options, &self->workspace.editor.player);
    }
    const bool is_cropped = self->hud.panel.is_open && has_work && !settings_have_bars(all) &&
                            !self->capture.recorder.is_recording;
    return (framing){.shows_whole = chosen >= TOOL_SELECT || is_cropped,
                     .shows_line = window_shows_page(self, PAGE_PHOTO) && chosen == TOOL_RIPPLE &&
                                   settings_have_lake(all) && all->mode == MODE_2D &&
                                   (all->flood || self->hud.panel.shows_more)};
}

void window_choose_job(window *self, bool is_scene) {
    const world *const sim = window_world(self);
    const bool asks = world_is_as_is(sim) && !is_scene;
    if (asks || !self->hud.panel.is_open) {
        self->hud.panel = (panel_state){
            asks, .page = asks || self->workspace.is_starting ? PAGE_PHOTO : pages_job_for(sim)};
    }
}

/* Offers the waterline, a crop or the whole picture, as the open page and the tool need them. A
 * close-up is an event like any other, so a recording shows what the window did. */
static void update_tools_for_page(window *self) {
    toolbox *const tools = &self->pointers.tools;
    panel_state *const panel = &self->hud.panel;
    if (self->workspace.has_new_photo) {
        self->workspace.has_new_photo = false;
        window_choose_job(self, false);
        self->advice[0] = '\0';
    }
    const bool is_on_page =
        tools->chosen == TOOL_FEED
            ? panel->page <= PAGE_PHOTO
            : panel->page == (tools->chosen >= TOOL_SELECT ? PAGE_PHOTO : PAGE_TANK);
    if (panel->is_open && !is_on_page) {
        tools->chosen = TOOL_RIPPLE;
    }
    const bool needs_2d = tools->chosen >= TOOL_SELECT && window_mode(self) == MODE_3D;
    if (needs_2d || !tool_applies(tools->chosen, window_world(self))) {
        tools->chosen = TOOL_RIPPLE;
    }
    tools->shows_handles = panel->is_open ? panel->page == PAGE_TANK : tool_arranges(tools->chosen);
    timeline events = {0};
    framing_update(&tools->offered, wanted_framing(self), window_world(self), &events);
    window_play(self, &events);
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
        self->hud.panel.page = PAGE_PHOTO;
    }
}

/* Gives each warning about the lake, the tank or the fish once. */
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
    if (ground_check_lake(sim, message) && tank_check(sim, message) &&
        bodies_check_life(sim, message)) {
        const bool is_guessed = player_waterline_is_guessed(&edited->player, message);
        problem_describe(message, "%s%s", is_guessed ? message->text : "",
                         is_guessed ? "; set it under Photo, More" : "");
    } else if (ground_lacks_found_water(sim)) {
        problem_describe(message, "%s. Swipe over its water, or choose Flooded", message->text);
    }
    text_capitalise(message->text);
    const bool is_new = message->text[0] && strcmp(message->text, self->advice) != 0;
    self->advice[0] = '\0';
    text_append(self->advice, sizeof self->advice, "%s", message->text);
    return is_new ? OUTCOME_CAPTION : OUTCOME_NONE;
}

/* A drag is one step of undo. */
void window_after_change(window *self) {
    editor *const edited = &self->workspace.editor;
    problem message;
    if (!pointers_are_down(&self->pointers) && !hud_is_held(&self->hud)) {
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
        window_choose_job(self, true);
        self->pointers.tools.chosen = TOOL_RIPPLE;
        self->pointers.tools.selected = -1;
    }
    follow_finder(self);
    window_fit_view(self);
    update_tools_for_page(self);
    self->pacing.has_new_events |= edited->happened.count > 0;
    self->pacing.needs_redraw |= edited->happened.count > 0;
    capture_update(&self->capture, edited, &self->workspace.disk);
}
