/* An SDL event becomes a command, or events for the editor. */
#include "window.h"

#include "commands.h"
#include "common/text.h"
#include "input/keys.h"
#include "update.h"

static command handle_key(window *self, const SDL_KeyboardEvent *key) {
    const pages_state state = pages_state_of(self);
    command asked = {0};
    if (key->type != SDL_KEYDOWN || (key->keysym.mod & KMOD_ALT) ||
        hud_handle_key(&self->hud, key->keysym.sym, &state, &asked)) {
        return asked;
    }
    return key->repeat ? asked : keys_command(&key->keysym, state.mode);
}

/* For the brush's outline. */
static void note_pointer(window *self, touch made) {
    toolbox *const tools = &self->pointers.tools;
    const bool showed_brush = tools_show_brush(tools);
    if (made.phase || made.leaves) {
        tools->pointer = made.at;
        tools->is_pointing = !made.leaves;
        self->pacing.needs_redraw |= showed_brush || tools_show_brush(tools);
    }
}

static void handle_input(window *self, const SDL_Event *input, double now) {
    const extent units = display_units(&self->display);
    const touch touched = touch_of(input, units);
    edit made = {.notice = ""};
    command asked = handle_key(self, &input->key);
    if (!asked.kind) {
        pointers_move_view(&self->pointers, input, window_world(self), units, &made.events);
    }
    const bool is_on_water =
        touched.phase != TOUCH_DOWN && pointers_hold(&self->pointers, touched.id);
    const bool is_for_overlay =
        (touched.phase || touched.leaves) && !(is_on_water && touched.phase == TOUCH_MOVE) &&
        hud_handle_touch(&self->hud, touched, display_pixels(&self->display), now, &asked);
    const char *const notice =
        is_for_overlay ? NULL
                       : pointers_handle_touch(&self->pointers, touched,
                                               &self->workspace.editor.player, &made.events);
    note_pointer(self, touched);
    problem message;
    text_append(made.notice, sizeof made.notice, "%s", notice ? notice : "");
    window_report(self, workspace_edit(&self->workspace, &made, &message), &message);
    if (self->pointers.tools.swiped.is_finished) {
        self->pointers.tools.swiped.is_finished = false;
        asked = (command){.kind = COMMAND_SWIPE};
    }
    if (asked.kind) {
        window_report(self, command_run(self, asked, &message), &message);
    }
    window_report(self, chooser_handle_drop(&self->chooser, input, &self->workspace, &message),
                  &message);
    self->pacing.needs_redraw |= is_for_overlay || self->pointers.tools.swiped.count > 0 ||
                                 (input->type != SDL_MOUSEMOTION && input->type != SDL_KEYUP);
}

/* With no controls, the pointer only stirs the water that it passes over. */
static void handle_unattended_input(window *self, const SDL_Event *input) {
    timeline events = {0};
    if (self->placement.kind == PLACED_AS_WALLPAPER) {
        pointers_hover(&self->pointers, touch_of(input, display_units(&self->display)),
                       window_world(self), &events);
    }
    window_play(self, &events);
    self->pacing.needs_redraw |= input->type == SDL_WINDOWEVENT;
}

void window_event(window *self, const SDL_Event *input, double now) {
    const world *const sim = window_world(self);
    const bool closes =
        input->type == SDL_WINDOWEVENT && input->window.event == SDL_WINDOWEVENT_CLOSE;
    if (input->type == SDL_QUIT || closes ||
        (sim->settings.screensaver && self->placement.kind == PLACED_FULL_SCREEN &&
         screensaver_is_ended_by(&self->screensaver, input, sim))) {
        self->status = closes ? WINDOW_QUITTING : WINDOW_DONE;
        return;
    }
    display_handle_event(&self->display, input);
    placement_handle_event(&self->placement, self->display.window, input);
    if (display_has_returned(input)) {
        view_forget_drawn(self->view);
    }
    if (input->type == SDL_SYSWMEVENT) {
        return;
    }
    lull_handle_input(&self->lull, input, now);
    if (sim->time >= self->workspace.skip_until) {
        window_advance(self, now);
    }
    window_fit_view(self); /* a resize may not have been drawn yet */
    if (self->placement.is_unattended) {
        handle_unattended_input(self, input);
    } else {
        handle_input(self, input, now);
    }
    window_after_change(self);
}
