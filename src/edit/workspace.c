/* Before other work replaces the user's own, that is autosaved. Undo brings it back too. */
#include "workspace.h"

#include "common/text.h"
#include "files/scene_file.h"
#include "media/cut.h"
#include "os/files.h"
#include "saving.h"

#include <math.h>

static task_end receive;

static void cancel_load(workspace *self) {
    if (self->pending) {
        self->pending->is_cancelled = true;
        self->pending = NULL;
    }
}

/* The request's paths are taken over. It replaces any earlier one. */
static void start_load(workspace *self, load *request) {
    cancel_load(self);
    request->owner = self;
    self->pending = task_add(&self->loading, load_run, receive, request, sizeof *request);
}

void workspace_close(workspace *self) {
    cancel_load(self);
    finder_cancel(&self->finder);
    task_drain(&self->finder.tasks);
    task_drain(&self->loading);
    task_drain(&self->prefetch);
    autosaver_close(&self->autosaver);
    editor_close(&self->editor);
    names_free(&self->slideshow.paths);
    kept_work_free(&self->earlier.list);
    lost_video_free(&self->lost);
}

outcome workspace_open(workspace *self, names paths, problem *message) {
    const char *const name = path_name(paths.items[0]);
    if (paths.count == 1) {
        problem_describe(message, "Opening %s", *name ? name : paths.items[0]);
    } else {
        problem_describe(message, "A slideshow of %d files: the arrow keys move through it",
                         paths.count);
    }
    const bool is_scene = paths.count == 1 && is_scene_path(name);
    self->is_starting = false;
    start_load(self, &(load){is_scene ? LOAD_SCENE : LOAD_FILES, paths,
                             .bed = self->editor.player.sim.settings.bed, .lost = self->lost});
    self->lost = (lost_video){0};
    return OUTCOME_NEWS;
}

/* Call it before other work replaces the open one. */
static void keep_work(workspace *self) {
    finder_cancel(&self->finder);
    if (editor_is_own_work(&self->editor)) {
        autosaver_finish_work(&self->autosaver, &self->editor, &self->disk);
    }
}

static void cut_if_due(workspace *self) {
    if (!self->finder.is_wanted && cut_is_due(&self->editor.player)) {
        finder_ask(&self->finder, &(timeline){0});
    }
}

static bool sets_viewpoint(const timeline *events) {
    bool sets = false;
    for (size_t i = 0; i < events->count; i++) {
        sets |= events->events[i].kind == EVENT_SET && events->events[i].setting == SETTING_FLOOD;
    }
    return sets;
}

outcome workspace_edit(workspace *self, edit *made, problem *message) {
    const bool is_step = history_tracks(&made->events) || made->starts_new_work;
    if (is_step) {
        self->steps_wanted = 0; /* an edit cancels any undo that still waits for its files */
    }
    if (made->starts_new_work) {
        cancel_load(self);
        keep_work(self);
    }
    if (sets_viewpoint(&made->events)) {
        finder_cancel(&self->finder);
    }
    if (made->needs_cut) {
        finder_ask(&self->finder, &made->events);
    } else if (!(made->starts_new_work ? editor_start_new_work
                                       : editor_edit)(&self->editor, &made->events, message)) {
        return OUTCOME_FAILURE;
    }
    if (is_step) {
        cut_if_due(self);
    }
    return made->notice[0] ? NEWS(message, "%s", made->notice) : OUTCOME_NONE;
}

static outcome open_scene(workspace *self, const document *scene, const char *path,
                          problem *message) {
    editor *const edited = &self->editor;
    const bool had_own_work = edited->player.shown.file || editor_is_drawn(edited);
    self->steps_wanted = 0;
    keep_work(self);
    if (!editor_replace(edited, scene, path, message)) {
        return OUTCOME_FAILURE;
    }
    self->skip_until = edited->player.sim.time + ticks_of(scene->settings.start);
    self->has_new_scene = true;
    cut_if_due(self);
    problem_describe(message, "%s%s%s", scene->summary ? scene->summary : "",
                     scene->summary && had_own_work ? "  ·  " : "",
                     had_own_work ? "Ctrl+Z goes back" : "");
    return message->text[0] ? OUTCOME_CAPTION : OUTCOME_NONE;
}

/* Over the user's own picture a mood is only weather, and any life that it has. */
static outcome apply_mood(workspace *self, const document *mood, problem *message) {
    edit made = {.notice = ""};
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        const bool is_about_picture =
            id == SETTING_BED || id == SETTING_LOOK || id == SETTING_TINT || id == SETTING_BED_TINT;
        const bool brings_life = (id == SETTING_FISH || id == SETTING_LILIES) &&
                                 settings_get(&mood->settings, id).part[0] > 0 &&
                                 world_has_life(&self->editor.player.sim);
        if ((setting_is(id, PREFERENCE) && !is_about_picture) || brings_life) {
            timeline_note_setting(&made.events, id, settings_get(&mood->settings, id));
        }
    }
    text_append(made.notice, sizeof made.notice, "%s", mood->title ? mood->title : "");
    return workspace_edit(self, &made, message);
}

static outcome open_built_in(workspace *self, int32_t which, problem *message) {
    document scene = document_empty();
    cancel_load(self);
    settings_put(&scene.settings, SETTING_SCENE, (value){{which}});
    outcome result = OUTCOME_FAILURE;
    if (scene_read_built_in(&scene, which, message)) {
        result = scene.mood > 0 && self->editor.player.shown.file
                     ? apply_mood(self, &scene, message)
                     : open_scene(self, &scene, NULL, message);
    }
    document_free(&scene);
    return result;
}

static outcome open_earlier(workspace *self, int32_t item, problem *message) {
    const char *const path = earlier_work_path(&self->earlier, item);
    if (!path) {
        return OUTCOME_NONE;
    }
    load request = {.kind = LOAD_SCENE};
    names_add(&request.paths, text_copy(path));
    start_load(self, &request);
    return NEWS(message, "Opening %s", self->earlier.list.titles.items[item]);
}

static bool show_picture(workspace *self, load *arrived, problem *why) {
    editor *const edited = &self->editor;
    const bool is_same_photo =
        arrived->under.photo_id && arrived->under.photo_id == edited->player.shown.photo_id;
    const bool asks = self->slideshow.paths.count == 1 && arrived->under.facts.kind == VIDEO_NONE;
    timeline events = {0};
    timeline_note_file(&events, EVENT_PICTURE, arrived->under.file);
    player_preload(&edited->player, &arrived->under);
    if (is_same_photo && editor_is_own_work(edited)) {
        return editor_play(edited, &events, why);
    }
    self->steps_wanted = 0;
    keep_work(self);
    const bool is_turn =
        (arrived->kind == LOAD_SLIDE || self->is_starting) && !editor_is_drawn(edited);
    /* A scene's tint was not meant for this picture. */
    if (!is_turn && (edited->origin.opened || edited->origin.built_in >= 0)) {
        timeline_note_setting(&events, SETTING_TINT,
                              settings_get(&edited->preferences, SETTING_TINT));
    }
    if (!is_turn && !self->is_starting) {
        edit_for_new_photo(&edited->player, asks, &events);
        self->has_new_photo = arrived->kind == LOAD_FILES;
    } else {
        edit_forget_cut(&edited->player, &events);
    }
    self->is_starting = false;
    const bool done = (is_turn ? editor_play : editor_start_new_work)(edited, &events, why);
    origin_free(&edited->origin); /* merely looking at a photo is no work */
    edited->origin.is_slide = !arrived->finds_work;
    cut_if_due(self);
    return done;
}

static outcome open_loaded(workspace *self, load *arrived, bool is_whole, problem *message) {
    editor *const edited = &self->editor;
    const char *const path = arrived->scene_path;
    const autosave_kind kept = autosave_kind_of(path ? path : "");
    const bool is_photos_work = kept && arrived->kind != LOAD_SCENE;
    /* The work that is open is newer than any that was kept on its photo. */
    const bool is_open = is_photos_work && editor_is_own_work(edited) &&
                         arrived->under.photo_id == edited->player.shown.photo_id;
    if (arrived->kind != LOAD_SCENE) {
        slideshow_adopt(&self->slideshow, arrived);
    }
    if (!path || is_open) {
        return !arrived->under.pixels.pixels || show_picture(self, arrived, message)
                   ? OUTCOME_NONE
                   : OUTCOME_FAILURE;
    }
    player_preload(&edited->player, &arrived->under);
    player_add_files(&edited->player, arrived->files);
    arrived->files = NULL;
    if (kept == AUTOSAVE_PLAIN) { /* which holds only what differed from the preferences */
        settings all = edited->preferences;
        settings_override(&all, &arrived->scene.settings);
        arrived->scene.settings = all;
    }
    /* An autosave is saved among the user's pictures, not in its own folder. */
    const outcome result = open_scene(self, &arrived->scene, kept ? NULL : path, message);
    /* Work that lacks its picture must not take the place of the whole. */
    if (result == OUTCOME_FAILURE || kept != AUTOSAVE_DRAWING || !is_whole) {
        return result;
    }
    edited->origin.is_drawn = edited->origin.is_kept = true;
    autosaver_resume(&self->autosaver, &self->disk, path);
    self->has_new_photo = edited->player.shown.file != NULL;
    return is_photos_work ? (outcome)CAPTION(message, "Your work on this photo is back") : result;
}

static outcome receive(void *data, bool done, problem *message) {
    load *const arrived = data;
    workspace *const self = arrived->owner;
    const problem skipped = *message;
    outcome result = OUTCOME_NONE;
    if (arrived == self->pending) {
        self->pending = NULL;
        result = open_loaded(self, arrived, done, message);
        if (!done && result != OUTCOME_FAILURE) {
            *message = skipped;
            result = OUTCOME_FAILURE;
        }
        if (!done && arrived->scene.lost_video && !arrived->scene_path) {
            lost_video_free(&self->lost);
            self->lost = arrived->lost;
            arrived->lost = (lost_video){0};
            self->asks_for_video = true;
        }
    }
    load_free(arrived);
    return result;
}

static bool turn_slide(workspace *self, int32_t direction, bool finds_work) {
    load request;
    if (!slideshow_turn(&self->slideshow, self->pending, &self->editor.player, direction,
                        &request)) {
        return false;
    }
    request.finds_work = finds_work;
    start_load(self, &request);
    return true;
}

double workspace_show_slides(workspace *self, double now) {
    /* What is being drawn belongs to this slide. */
    if (self->pending || (self->editor.origin.is_drawn && editor_is_drawn(&self->editor))) {
        return INFINITY;
    }
    const double due = slideshow_due(&self->slideshow, &self->editor.player, now);
    return now >= due && turn_slide(self, 1, false) ? INFINITY : due;
}

static bool has_files(workspace *self, const undo_step *step) {
    player *const playing = &self->editor.player;
    timeline events = {0};
    step_events(step, playing, &events);
    timeline_add_all(&events, &step->work.script, 0);
    const bool is_ready = prefetch_is_ready(&self->prefetch, playing, &events);
    timeline_free(&events);
    return is_ready;
}

/* Takes the steps of undo or redo that are wanted, as far as their files are loaded. */
static outcome take_steps(workspace *self, problem *message) {
    outcome result = OUTCOME_NONE;
    while (self->steps_wanted != 0 && result != OUTCOME_FAILURE) {
        const bool back = self->steps_wanted < 0;
        editor_end_edit(&self->editor);
        undo_step **const stack = back ? &self->editor.undo : &self->editor.redo;
        if (!*stack) {
            self->steps_wanted = 0;
            return NEWS(message, "There is nothing to %s", back ? "undo" : "redo");
        }
        if (!has_files(self, *stack)) {
            break;
        }
        const char *const name = step_name(*stack);
        self->steps_wanted += back ? 1 : -1;
        if ((*stack)->parts & PART_ORIGIN) {
            keep_work(self);
        }
        if ((*stack)->parts & PART_SCRIPT) {
            self->skip_until = 0;
        }
        result = editor_restore(&self->editor, stack, message)
                     ? NEWS(message, "%s: %s", back ? "Undone" : "Redone", name)
                     : OUTCOME_FAILURE;
        cut_if_due(self);
    }
    return result;
}

outcome workspace_run(workspace *self, command asked, problem *message) {
    switch (asked.kind) {
    case COMMAND_UNDO:
    case COMMAND_REDO:
        if (self->finder.waiting.count > 0 && asked.kind == COMMAND_REDO) {
            return NEWS(message, "There is nothing to redo");
        }
        if (finder_cancel(&self->finder)) {
            return NEWS(message, "Undone: marking");
        }
        self->steps_wanted += asked.kind == COMMAND_UNDO ? -1 : 1;
        return take_steps(self, message);
    case COMMAND_TURN:
        return turn_slide(self, (int32_t)asked.number, true)
                   ? NEWS(message, "%s picture", asked.number > 0 ? "Next" : "Previous")
                   : NEWS(message, "Drop a folder or several pictures for a slideshow");
    case COMMAND_SCENE:
        return open_built_in(self, (int32_t)asked.number, message);
    case COMMAND_EARLIER_WORK:
        autosaver_write_now(&self->autosaver, &self->editor, &self->disk);
        earlier_work_refresh(&self->earlier, &self->disk);
        return OUTCOME_NONE;
    case COMMAND_OPEN_EARLIER:
        return open_earlier(self, asked.part, message);
    case COMMAND_DELETE_EARLIER:
        earlier_work_delete(&self->earlier, asked.part, &self->disk);
        return OUTCOME_NONE;
    case COMMAND_SAVE:
        saving_start(&self->editor, &self->disk, NULL, NULL);
        return OUTCOME_NONE;
    default:
        return OUTCOME_NONE;
    }
}

outcome workspace_update(workspace *self, problem *message) {
    player *const playing = &self->editor.player;
    if (self->steps_wanted == 0 && timeline_is_done(&playing->queue)) {
        player_drop_files(playing);
    }
    return self->steps_wanted != 0 ? take_steps(self, message)
                                   : finder_update(&self->finder, &self->editor, message);
}
