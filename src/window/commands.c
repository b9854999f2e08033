/* A command that needs several parts of the window is carried out here. */
#include "commands.h"

#include "export/link.h"
#include "export/snapshot.h"
#include "update.h"

/* Without OpenGL 3.3 it stays in 2D and says why. */
static outcome show_view(window *self, view_mode mode, problem *message) {
    editor *const edited = &self->workspace.editor;
    timeline events = {0};
    if (mode == window_mode(self)) {
        return OUTCOME_NONE;
    }
    if (mode == MODE_3D && !view_open_3d(self->view, message)) {
        return OUTCOME_FAILURE;
    }
    glide_switch(&self->glide, &edited->player.sim, &events);
    editor_prefer(edited, SETTING_MODE, (value){{mode}});
    static const char *const NOTICES[2][2] = {
        {"2D pond", "3D pool: drag the deck to look around"},
        {"2D photo", "3D: drag beside the water to look around"}};
    return editor_play(edited, &events, message)
               ? NEWS(message, "%s", NOTICES[edited->player.sim.map.is_lake][mode])
               : OUTCOME_FAILURE;
}

static outcome switch_full_screen(const display *shown, problem *message) {
    const bool fills = !display_is_full_screen(shown);
    display_set_full_screen(shown, fills);
    return NEWS(message, "%s", fills ? "Full screen: Esc leaves it" : "In a window");
}

static outcome change_water(window *self, command asked, problem *message) {
    edit made =
        edit_of(asked, &self->workspace.editor.player, window_mode(self), &self->pointers.tools);
    return workspace_edit(&self->workspace, &made, message);
}

/* What is left is no work to keep, just as a photo that has only been opened is none. */
static outcome start_again(window *self, problem *message) {
    const outcome result = change_water(self, (command){.kind = COMMAND_START_AGAIN}, message);
    origin_free(&self->workspace.editor.origin);
    self->workspace.has_new_photo = self->workspace.editor.player.shown.file != NULL;
    return result;
}

static outcome switch_steering(toolbox *tools, problem *message) {
    tools->is_steered = !tools->is_steered;
    if (!tools->is_steered) {
        return NEWS(message, "The arrows no longer move the pointer");
    }
    tools->pointer = tools->is_pointing ? tools->pointer : (point){0.5, 0.5};
    tools->is_pointing = true;
    return CAPTION(message,
                   "Arrows move the pointer. Enter clicks; hold it to drag. Esc goes back");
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

/* These take the work with them, so they are put off until the last swipe's cut has ended. */
static bool takes_work(command_kind kind) {
    return kind == COMMAND_SAVE || kind == COMMAND_EXPORT || kind == COMMAND_COPY_LINK ||
           kind == COMMAND_WALLPAPER || kind == COMMAND_WALLPAPER_AT_LOGIN;
}

_Static_assert(COMMAND_BACK_OUT < 64, "each kind has a bit in commands_put_off");

void command_resume(window *self) {
    const uint64_t waiting = self->commands_put_off;
    self->commands_put_off = 0;
    for (command_kind kind = 0; kind <= COMMAND_BACK_OUT; kind++) {
        if (waiting >> kind & 1) {
            command_run_and_report(self, (command){.kind = kind}); /* or puts it off again */
        }
    }
}

/* After a command about the panel: fetches what its page shows, and gives it the arrows. */
static void prepare_page(window *self, command_kind kind) {
    workspace *const work = &self->workspace;
    const bool opens = (kind == COMMAND_PAGE || kind == COMMAND_PANEL) && self->hud.panel.is_open;
    self->pointers.tools.is_steered &= !opens;
    if (opens && window_shows_page(self, PAGE_GALLERY)) {
        workspace_run(work, (command){.kind = COMMAND_EARLIER_WORK}, &(problem){""});
    } else if (window_shows_page(self, PAGE_EXPORT)) {
        wallpaper_look(&self->wallpaper, &work->disk);
    }
}

/* For a snapshot or a recording, which takes the view as it is. */
static void give_view_whole_window(window *self) {
    if (self->hud.panel.is_open) {
        self->hud.panel.is_open = false;
        window_after_change(self);
    }
}

static outcome choose_tool(window *self, command asked, problem *message) {
    if (asked.number >= TOOL_SELECT) { /* these work on the photo */
        window_report(self, show_view(self, MODE_2D, message), message);
    }
    return change_water(self, asked, message);
}

static outcome carry_out(window *self, command asked, problem *message) {
    editor *const edited = &self->workspace.editor;
    task_queue *const disk = &self->workspace.disk;
    switch (asked.kind) {
    case COMMAND_SWITCH_VIEW:
        return show_view(self, window_mode(self) == MODE_2D ? MODE_3D : MODE_2D, message);
    case COMMAND_SET:
        return asked.setting == SETTING_MODE ? show_view(self, (view_mode)asked.number, message)
                                             : change_water(self, asked, message);
    case COMMAND_TOOL:
        return choose_tool(self, asked, message);
    case COMMAND_STEER:
        return switch_steering(&self->pointers.tools, message);
    case COMMAND_START_AGAIN:
        return start_again(self, message);
    case COMMAND_SNAPSHOT:
        give_view_whole_window(self);
        return snapshot_frame(disk, self->view, &edited->player, message);
    case COMMAND_SAVE_DATA:
        return snapshot_readings(disk, &edited->player.sim, message);
    case COMMAND_OPEN:
    case COMMAND_PASTE:
    case COMMAND_SAVE_AS:
        return chooser_run(&self->chooser, asked.kind, &self->workspace, message);
    case COMMAND_RECORD:
        if (!self->capture.recorder.has_take) {
            give_view_whole_window(self);
        }
        return capture_switch_recording(&self->capture, edited, disk, message);
    case COMMAND_EXPORT_OPTION:
        self->capture.options.part[asked.part] = asked.number;
        return OUTCOME_NONE;
    case COMMAND_EXPORT:
        return capture_export(&self->capture, edited, message);
    case COMMAND_CANCEL:
        return exporter_cancel(&self->capture.exporter, asked.part, message);
    case COMMAND_SHOW_FILE:
        exporter_show_file(&self->capture.exporter, asked.part, disk);
        return OUTCOME_NONE;
    case COMMAND_COPY_LINK:
        link_copy(edited, disk);
        return OUTCOME_NONE;
    case COMMAND_WALLPAPER:
    case COMMAND_WALLPAPER_AT_LOGIN:
        return wallpaper_start(&self->wallpaper, disk, &edited->player,
                               asked.kind == COMMAND_WALLPAPER_AT_LOGIN, message);
    case COMMAND_NO_WALLPAPER:
        wallpaper_stop(&self->wallpaper, disk);
        return OUTCOME_NONE;
    case COMMAND_FULL_SCREEN:
        return switch_full_screen(&self->display, message);
    case COMMAND_CLOSE:
        self->hud.panel.is_open = false;
        return change_water(self, (command){COMMAND_TOOL, .number = TOOL_RIPPLE}, message);
    case COMMAND_BACK_OUT:
        return back_out(self, message);
    default:
        return asked.kind >= COMMAND_UNDO ? workspace_run(&self->workspace, asked, message)
                                          : change_water(self, asked, message);
    }
}

outcome command_run(window *self, command asked, problem *message) {
    if (asked.kind == COMMAND_BACK_OUT && self->pointers.tools.is_steered &&
        !self->hud.shows_help) {
        asked.kind = COMMAND_STEER;
    }
    if (hud_run(&self->hud, asked)) {
        prepare_page(self, asked.kind);
        return OUTCOME_NONE;
    }
    if (takes_work(asked.kind) && self->workspace.finder.is_wanted) {
        self->commands_put_off |= UINT64_C(1) << asked.kind;
        return OUTCOME_NONE;
    }
    return carry_out(self, asked, message);
}

void command_run_and_report(window *self, command asked) {
    problem message;
    if (asked.kind) {
        window_report(self, command_run(self, asked, &message), &message);
    }
}
