/* A command that needs several parts of the window is carried out here. */
#include "commands.h"

#include "desktop/wallpaper.h"
#include "export/snapshot.h"

static view_mode mode_of(const window *self) {
    return glide_mode(&self->glide, window_world(self));
}

/* Without OpenGL 3.3 it stays in 2D and says why. */
static outcome show_view(window *self, view_mode mode, problem *message) {
    editor *const edited = &self->workspace.editor;
    timeline events = {0};
    if (mode == mode_of(self)) {
        return OUTCOME_NONE;
    }
    if (mode == MODE_3D && !view_open_3d(self->view, message)) {
        return OUTCOME_FAILURE;
    }
    glide_switch(&self->glide, &edited->player.sim, &events);
    editor_prefer(edited, SETTING_MODE, (value){{mode}});
    return editor_play(edited, &events, message)
               ? NEWS(message, "%s",
                      mode == MODE_3D ? "3D pool: drag the deck to look around" : "2D pond")
               : OUTCOME_FAILURE;
}

static outcome switch_full_screen(const display *shown, problem *message) {
    const bool fills = !display_is_full_screen(shown);
    display_set_full_screen(shown, fills);
    return NEWS(message, "%s", fills ? "Full screen: Esc leaves it" : "In a window");
}

static outcome change_water(window *self, command asked, problem *message) {
    edit made =
        edit_of(asked, &self->workspace.editor.player, mode_of(self), &self->pointers.tools);
    return workspace_edit(&self->workspace, &made, message);
}

static outcome back_out(window *self, problem *message) {
    if (self->pointers.tools.chosen != TOOL_RIPPLE) {
        return change_water(self, (command){COMMAND_TOOL, .number = TOOL_RIPPLE}, message);
    }
    if (display_is_full_screen(&self->display)) {
        return switch_full_screen(&self->display, message);
    }
    self->status = WINDOW_QUITTING;
    return OUTCOME_NONE;
}

/* These take the work with them, so they wait for the last swipe's cut. */
static bool writes_work(command_kind kind) {
    return kind == COMMAND_SAVE || kind == COMMAND_SAVE_AS || kind == COMMAND_EXPORT ||
           kind == COMMAND_WALLPAPER || kind == COMMAND_WALLPAPER_AT_LOGIN;
}

outcome command_run(window *self, command asked, problem *message) {
    editor *const edited = &self->workspace.editor;
    task_queue *const disk = &self->workspace.disk;
    if (hud_run(&self->hud, asked)) {
        return OUTCOME_NONE;
    }
    if (writes_work(asked.kind)) {
        finder_finish(&self->workspace.finder, edited);
    }
    if (asked.needs_pool || asked.needs_pond) {
        window_report(self, show_view(self, asked.needs_pool ? MODE_3D : MODE_2D, message),
                      message);
    }
    if (asked.kind == COMMAND_SET && asked.setting == SETTING_MODE) {
        return show_view(self, (view_mode)asked.number, message);
    }
    switch (asked.kind) {
    case COMMAND_SWITCH_VIEW:
        return show_view(self, mode_of(self) == MODE_2D ? MODE_3D : MODE_2D, message);
    case COMMAND_VIEWPOINT: /* a new photo's next steps are on its page */
        if (world_is_as_is(window_world(self)) && asked.number != FROM_ABOVE) {
            self->hud.shows_panel = true;
            self->hud.page = PAGE_PHOTO;
        }
        return change_water(self, asked, message);
    case COMMAND_SNAPSHOT:
        return snapshot_frame(disk, self->view, &edited->player, message);
    case COMMAND_SAVE_DATA:
        return snapshot_readings(disk, &edited->player.sim, message);
    case COMMAND_OPEN:
    case COMMAND_PASTE:
    case COMMAND_SAVE_AS:
        return chooser_run(&self->chooser, asked.kind, &self->workspace, message);
    case COMMAND_RECORD:
        return capture_switch_recording(&self->capture, edited, disk, message);
    case COMMAND_EXPORT_OPTION:
        self->capture.options.part[asked.part] = asked.number;
        return asked.part == EXPORT_SHAPE && asked.number > 0 && mode_of(self) == MODE_2D
                   ? NEWS(message, "%s", TOOL_HINTS[TOOL_CROP])
                   : OUTCOME_NONE;
    case COMMAND_EXPORT:
        return capture_export(&self->capture, edited, disk, message);
    case COMMAND_CANCEL:
        return capture_cancel(&self->capture, message);
    case COMMAND_WALLPAPER:
    case COMMAND_WALLPAPER_AT_LOGIN:
        return wallpaper_start(disk, self->program, &edited->player,
                               asked.kind == COMMAND_WALLPAPER_AT_LOGIN, message);
    case COMMAND_NO_WALLPAPER:
        wallpaper_stop(disk);
        return OUTCOME_NONE;
    case COMMAND_FULL_SCREEN:
        return switch_full_screen(&self->display, message);
    case COMMAND_BACK_OUT:
        return back_out(self, message);
    default:
        return asked.kind >= COMMAND_UNDO ? workspace_run(&self->workspace, asked, message)
                                          : change_water(self, asked, message);
    }
}
