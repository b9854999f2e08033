/* Opens a window with its first work, and keeps all that there is to keep when it closes. */
#include "window.h"

#include "commands.h"
#include "common/text.h"
#include "desktop/native.h"
#include "media/cut.h"
#include "picture/scale.h"
#include "startup.h"
#include "update.h"

static bool open_work(window *self, startup *first, bool has_swipes, problem *why) {
    workspace *const work = &self->workspace;
    settings all = first->all;
    all.size = scale_within(display_pixels(&self->display), RIPPLE_MAX_SIDE);
    if (self->placement.is_unattended) {
        self->screensaver = screensaver_for(&all, first->is_scene);
        all.as_is = false; /* nobody is there to choose, so a new photo goes under water */
    }
    if (!editor_open(&work->editor, &first->work, &all, &first->under, first->scene_path, why) ||
        !cut_at_start(&work->editor.player, has_swipes, why)) {
        return false;
    }
    startup_add_drops(first, &work->editor.player.queue);
    work->skip_until = ticks_of(all.start);
    work->editor.origin.is_drawn = work->editor.origin.is_kept =
        first->restored && autosave_kind_of(first->restored) == AUTOSAVE_DRAWING;
    /* Flags that mark a photo are work on it too. */
    work->editor.origin.is_edited |=
        first->is_new &&
        (has_swipes || first->work.mask || first->work.depth || all.tilt > 0 || all.horizon > 0);
    work->editor.preferences = first->preferences;
    work->editor.changes = first->is_new;
    work->autosaver = (autosaver){.keeps_work = !self->placement.is_unattended,
                                  .last = first->is_altered ? NULL : text_copy(first->restored)};
    if (first->slides.count > 0) {
        workspace_open(work, first->slides, why);
        work->is_starting = true;
        first->slides = (names){0};
    }
    return true;
}

static void show_first_notice(window *self, const startup *first) {
    problem message;
    if (self->placement.is_unattended) {
        SDL_ShowCursor(first->all.wallpaper || self->placement.kind == PLACED_IN_HOST);
    } else if (first->work.summary) {
        window_report(self, CAPTION(&message, "%s", first->work.summary), &message);
    } else if (!world_is_as_is(window_world(self))) {
        window_report(self,
                      CAPTION(&message,
                              "Click the water  ·  Tab for %s  ·  Drop a picture  ·  H for help",
                              first->all.mode == MODE_3D ? "2D" : "3D"),
                      &message);
    }
    window_choose_job(self, first->is_scene);
    overlay_show_toolbar(&self->hud.overlay, 2 * TOOLBAR_SECONDS);
    window_report(self, first->result, &first->message);
}

static bool open_display(window *self, extent size, problem *why) {
    if (!display_open(&self->display, placement_plan(&self->placement, size), why)) {
        return false;
    }
    placement_apply(&self->placement, self->display.window);
    self->view = view_create(self->display.window);
    return true;
}

void window_reopen_display(window *self) {
    native_hide(self->display.window);
    view_destroy(self->view);
    self->view = NULL;
    display_close(&self->display);
    self->pacing.needs_redraw = true;
    self->status =
        open_display(self, self->opened_size, &self->failure) ? WINDOW_RUNNING : WINDOW_FAILED;
}

bool window_open(window *self, const launch *request, problem *why) {
    *self = (window){.pointers.tools = toolbox_defaults(),
                     .capture.options = exporter_options(),
                     .pacing.needs_redraw = true,
                     .status = WINDOW_FAILED};
    startup first;
    if (startup_prepare(&first, request, why) && display_start(why) &&
        placement_find(&self->placement, request, why) &&
        open_display(self, startup_size(&first, display_default_size(native_scale())), why) &&
        hud_open(&self->hud, why) && open_work(self, &first, request->swipes.count > 0, why)) {
        self->opened_size = display_units(&self->display);
        self->wallpaper = wallpaper_open();
        self->status = WINDOW_RUNNING;
        show_first_notice(self, &first);
    }
    startup_free(&first);
    return self->status == WINDOW_RUNNING;
}

static void finish_tasks(window *self, task_queue *queue) {
    while (queue->first) {
        problem message;
        window_report(self, task_wait(queue, &message), &message);
    }
}

/* Ends the last swipe's cut and what waits for it, and begins to save any recording. A take that
 * could not be saved gets one more try. */
static void finish_writing(window *self) {
    workspace *const work = &self->workspace;
    problem message;
    finder_finish(&work->finder, &work->editor);
    command_resume(self);
    window_report(self, task_collect(&self->chooser.tasks, &message), &message);
    finish_tasks(self, &work->disk);
    capture_stop_recording(&self->capture, &work->editor, &work->disk);
}

static bool was_warned(const window *self) {
    return self->warned_at == self->workspace.editor.changes + 1;
}

static bool would_lose_work(const window *self) {
    const editor *const edited = &self->workspace.editor;
    return self->workspace.autosaver.is_failing && editor_is_own_work(edited) &&
           edited->changes != edited->saved_changes;
}

/* What quitting now would lose, and the way out; or NULL. */
static const char *loss_at_quit(const window *self) {
    if (would_lose_work(self)) {
        return "your work could not be kept. Save it in another place";
    }
    if (self->workspace.autosaver.unwritten_count > 0) {
        return "your earlier work could not be kept. Go back to it with Ctrl+Z and save it in "
               "another place";
    }
    return self->capture.recorder.has_take
               ? "the recording could not be saved. Free some space and press V"
               : NULL;
}

void window_confirm_quit(window *self) {
    workspace *const work = &self->workspace;
    finish_writing(self);
    autosaver_write_now(&work->autosaver, &work->editor, &work->disk);
    finish_tasks(self, &work->disk);
    self->status = WINDOW_DONE;
    if (loss_at_quit(self) && !was_warned(self)) {
        problem message;
        self->status = WINDOW_RUNNING;
        self->warned_at = work->editor.changes + 1;
        if (would_lose_work(self)) {
            chooser_run(&self->chooser, COMMAND_SAVE_AS, work, &message);
        }
        problem_describe(&message, "%s, or quit again to lose it", loss_at_quit(self));
        window_report(self, OUTCOME_FAILURE, &message);
    }
}

static void save_all(window *self) {
    editor *const edited = &self->workspace.editor;
    task_queue *const disk = &self->workspace.disk;
    finish_writing(self);
    timeline events = {0};
    glide_move(&self->glide, window_world(self), INFINITY, &events);
    window_play(self, &events);
    const extent size = scale_within(display_units(&self->display), RIPPLE_MAX_SIDE);
    if (!same_extent(size, self->opened_size) && !display_is_full_screen(&self->display) &&
        self->placement.kind == PLACED_IN_WINDOW) {
        editor_prefer(edited, SETTING_SIZE, (value){{size.width, size.height}});
    }
    autosaver_finish_work(&self->workspace.autosaver, edited, disk);
    finish_tasks(self, disk);
    if (!was_warned(self)) { /* as after a signal, when nobody can be asked */
        autosaver_rescue(&self->workspace.autosaver);
    }
    native_hide(self->display.window);
    finish_tasks(self, &self->capture.exporter.tasks);
}

void window_close(window *self) {
    if (self->opened_size.width > 0) {
        save_all(self);
    }
    recorder_close(&self->capture.recorder);
    exporter_close(&self->capture.exporter);
    chooser_close(&self->chooser);
    playback_close(&self->playback);
    workspace_close(&self->workspace);
    hud_close(&self->hud);
    view_destroy(self->view);
    display_close(&self->display);
    placement_close(&self->placement);
    wallpaper_close(&self->wallpaper);
}
