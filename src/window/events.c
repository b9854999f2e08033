/* An SDL event becomes a command, or events for the editor. */
#include "window.h"

#include "commands.h"
#include "common/numbers.h"
#include "input/keys.h"
#include "update.h"

/* From fractions of the window to those of the view. */
static touch on_water(const window *self, touch made) {
    const extent pixels = display_pixels(&self->display);
    const extent shown = box_extent(self->water);
    made.at = (point){(made.at.x * pixels.width - self->water.left) / shown.width,
                      (made.at.y * pixels.height - self->water.top) / shown.height};
    return made;
}

/* The view's size in the units of the mouse. */
static extent water_units(const window *self) {
    const double share =
        (double)display_units(&self->display).width / display_pixels(&self->display).width;
    const extent shown = box_extent(self->water);
    return (extent){larger(rounded(shown.width * share), 1),
                    larger(rounded(shown.height * share), 1)};
}

/* For the brush's outline. A press takes the pointer back from the arrows. */
static void note_pointer(window *self, touch made) {
    toolbox *const tools = &self->pointers.tools;
    const bool showed_brush = tools_show_brush(tools);
    tools->is_steered &= made.phase != TOUCH_DOWN;
    if ((made.phase || made.leaves) && !tools->is_steered) {
        tools->pointer = made.at;
        tools->is_pointing = !made.leaves && !self->hud.is_pointed_at;
        self->pacing.needs_redraw |= showed_brush || tools_show_brush(tools);
    }
}

static void touch_water(window *self, const SDL_Event *input, touch made) {
    edit result = {.notice = ""};
    problem message;
    pointers_move_view(&self->pointers, input, window_world(self), water_units(self),
                       &result.events);
    const command asked =
        pointers_handle_touch(&self->pointers, made, &self->workspace.editor.player, &result);
    window_report(self, workspace_edit(&self->workspace, &result, &message), &message);
    command_run_and_report(self, asked);
    self->pacing.needs_redraw |= self->pointers.tools.swiped.count > 0;
}

/* Each of these three returns whether it has taken the input. */

/* Enter lets go of what it held even if the arrows have given the pointer back meanwhile. */
static bool steer_pointer(window *self, const SDL_Event *input) {
    toolbox *const tools = &self->pointers.tools;
    const extent shown = box_extent(self->water);
    const touch made =
        touch_of_key(input, tools->pointer,
                     (point){shown.width / tools->density, shown.height / tools->density});
    if (!made.phase || !(tools->is_steered || pointers_hold(&self->pointers, made.id))) {
        return false;
    }
    tools->pointer = made.at;
    touch_water(self, input, made);
    self->pacing.needs_redraw = true;
    return true;
}

/* A tool that is chosen by keyboard is used by keyboard. */
static bool work_controls(window *self, const SDL_Event *input, touch made) {
    command asked = {0};
    if (made.phase == TOUCH_MOVE && pointers_hold(&self->pointers, made.id)) {
        return false;
    }
    /* Several events may come within one frame, and each must start from what the last one left. */
    window_list_controls(self);
    if (!hud_handle_input(&self->hud, input, made, window_world(self)->caption, &asked)) {
        return false;
    }
    command_run_and_report(self, asked);
    if (input->type == SDL_KEYDOWN && asked.kind == COMMAND_TOOL &&
        (tool)asked.number == self->pointers.tools.chosen) {
        command_run_and_report(self, (command){.kind = COMMAND_STEER});
    }
    self->pacing.needs_redraw = true;
    return true;
}

static bool run_key(window *self, const SDL_Event *input) {
    if (input->type != SDL_KEYDOWN || input->key.repeat) {
        return false;
    }
    const command asked = keys_command(&input->key.keysym, window_mode(self));
    command_run_and_report(self, asked);
    return asked.kind != COMMAND_NONE;
}

static void handle_input(window *self, const SDL_Event *input) {
    const touch in_window = touch_of(input, display_units(&self->display));
    const touch in_view = on_water(self, in_window);
    problem message;
    if (!steer_pointer(self, input) && !work_controls(self, input, in_window) &&
        !run_key(self, input)) {
        touch_water(self, input, in_view);
    }
    note_pointer(self, in_view);
    window_report(self, chooser_handle_drop(&self->chooser, input, &self->workspace, &message),
                  &message);
    self->pacing.needs_redraw |= input->type != SDL_MOUSEMOTION && input->type != SDL_KEYUP;
}

/* With no controls, the pointer only stirs the water that it passes over. */
static void handle_unattended_input(window *self, const SDL_Event *input) {
    timeline events = {0};
    if (self->placement.kind == PLACED_AS_WALLPAPER) {
        pointers_hover(&self->pointers, touch_of(input, display_units(&self->display)),
                       window_world(self), &events);
    }
    window_play(self, &events);
    self->pacing.needs_redraw |=
        input->type == SDL_WINDOWEVENT && input->window.event != SDL_WINDOWEVENT_LEAVE;
}

void window_event(window *self, const SDL_Event *input, double now) {
    const world *const sim = window_world(self);
    const bool closes =
        input->type == SDL_WINDOWEVENT && input->window.event == SDL_WINDOWEVENT_CLOSE;
    if (input->type == SDL_QUIT || closes ||
        (window_is_screensaver(self) &&
         screensaver_is_ended_by(&self->screensaver, input, sim, now))) {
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
        handle_input(self, input);
    }
    window_after_change(self);
}
