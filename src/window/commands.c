/* The few commands that need several parts at once are here. */
#include "commands.h"

#include "desktop/wallpaper.h"

static outcome news(problem *said, const char *words) {
    problem_describe(said, "%s", words);
    return OUTCOME_NEWS;
}

static view_mode mode_of(const window *self) {
    return glide_mode(&self->gliding, &self->work.open.playing.sim);
}

/* Without OpenGL 3.3 it stays in 2D and says why. */
static outcome show_view(window *self, view_mode mode, problem *said) {
    editor *const open = &self->work.open;
    timeline events = {0};
    if (mode == mode_of(self)) {
        return OUTCOME_NONE;
    }
    if (mode == MODE_3D && !view_open_3d(self->out.drawing, said)) {
        return OUTCOME_FAILURE;
    }
    glide_switch(&self->gliding, &open->playing.sim, &events);
    editor_prefer(open, SETTING_MODE, (value){{mode}});
    return editor_play(open, &events, said)
               ? news(said, mode == MODE_3D ? "3D pool: drag the deck to look around" : "2D pond")
               : OUTCOME_FAILURE;
}

static outcome switch_full_screen(const display *shown, problem *said) {
    const bool fills = !display_is_full_screen(shown);
    display_set_full_screen(shown, fills);
    return news(said, fills ? "Full screen: Esc leaves it" : "In a window");
}

static outcome take_snapshot(window *self, problem *said) {
    snapshot *const shot = &self->captures.shot;
    hud_report(&self->over, snapshot_collect(shot, true, said), said);
    return snapshot_take(shot, self->out.drawing, &self->work.open.playing, said) ? OUTCOME_NONE
                                                                                  : OUTCOME_FAILURE;
}

static outcome change_water(window *self, command asked, problem *said) {
    edit made = edit_of(asked, &self->work.open.playing, mode_of(self), &self->hands.tools);
    return workspace_edit(&self->work, &made, said);
}

static outcome back_out(window *self, problem *said) {
    if (self->hands.tools.chosen != TOOL_RIPPLE) {
        return change_water(self, (command){COMMAND_TOOL, .number = TOOL_RIPPLE}, said);
    }
    if (display_is_full_screen(&self->out.shown)) {
        return switch_full_screen(&self->out.shown, said);
    }
    self->life = WINDOW_DONE;
    return OUTCOME_NONE;
}

outcome command_run(window *self, command asked, problem *said) {
    if (hud_run(&self->over, asked)) {
        return OUTCOME_NONE;
    }
    if (asked.needs_pool || asked.needs_pond) {
        hud_report(&self->over, show_view(self, asked.needs_pool ? MODE_3D : MODE_2D, said), said);
    }
    if (asked.kind == COMMAND_SET && asked.setting == SETTING_MODE) {
        return show_view(self, (view_mode)asked.number, said);
    }
    switch (asked.kind) {
    case COMMAND_SWITCH_VIEW:
        return show_view(self, mode_of(self) == MODE_2D ? MODE_3D : MODE_2D, said);
    case COMMAND_SNAPSHOT:
        return take_snapshot(self, said);
    case COMMAND_SAVE_DATA:
        return capture_data(&self->work.open.playing.sim, said);
    case COMMAND_RECORD:
        return capture_switch_recording(&self->captures, &self->work.open, said);
    case COMMAND_WISH:
        self->captures.wish.part[asked.part] = asked.number;
        return asked.part == EXPORT_SHAPE && asked.number > 0 && mode_of(self) == MODE_2D
                   ? news(said, TOOL_HINTS[TOOL_CROP])
                   : OUTCOME_NONE;
    case COMMAND_EXPORT:
        return capture_export(&self->captures, &self->work.open, said);
    case COMMAND_CANCEL:
        return capture_cancel(&self->captures, said);
    case COMMAND_WALLPAPER:
    case COMMAND_WALLPAPER_AT_LOGIN:
        return wallpaper_start(self->captures.program, &self->work.open,
                               asked.kind == COMMAND_WALLPAPER_AT_LOGIN, said);
    case COMMAND_NO_WALLPAPER:
        return wallpaper_stop(said);
    case COMMAND_FULL_SCREEN:
        return switch_full_screen(&self->out.shown, said);
    case COMMAND_BACK_OUT:
        return back_out(self, said);
    default:
        return asked.kind >= COMMAND_UNDO ? workspace_run(&self->work, asked, said)
                                          : change_water(self, asked, said);
    }
}
