/* Whatever gives way to other work is set aside first, and is one undo away. */
#include "workspace.h"

#include "common/text.h"
#include "files/scene_file.h"
#include "input/pasted.h"
#include "os/advice.h"
#include "os/files.h"

#include <stdlib.h>

#define SAY(said, ...) (problem_describe(said, __VA_ARGS__), OUTCOME_NEWS)

void workspace_close(workspace *self) {
    chooser_close(&self->dialog);
    loader_close(&self->files);
    autosaver_close(&self->keeper);
    editor_close(&self->open);
    names_free(&self->slides.paths);
    names_free(&self->dropped);
}

outcome workspace_open(workspace *self, names paths, problem *said) {
    const char *const name = path_name(paths.items[0]);
    if (paths.count == 1) {
        problem_describe(said, "Opening %s", *name ? name : paths.items[0]);
    } else {
        problem_describe(said, "A slideshow of %d files: the arrow keys move through it",
                         paths.count);
    }
    const bool is_scene = paths.count == 1 && is_scene_path(name);
    self->is_starting = false;
    loader_ask(&self->files, &(load){is_scene ? LOAD_SCENE : LOAD_FILES, paths,
                                     .bed = self->open.playing.sim.settings.bed});
    return OUTCOME_NEWS;
}

/* If that fails it is still one undo away, and the next write says so. */
static void set_aside(workspace *self) {
    autosaver_set_aside(&self->keeper, &self->open, &(problem){""});
}

outcome workspace_edit(workspace *self, edit *made, problem *said) {
    if (made->starts_anew) {
        loader_cancel(&self->files);
        set_aside(self);
    }
    if (!(made->starts_anew ? editor_start_anew : editor_edit)(&self->open, &made->events, said)) {
        return OUTCOME_FAILURE;
    }
    return made->notice[0] ? SAY(said, "%s", made->notice) : OUTCOME_NONE;
}

static outcome open_scene(workspace *self, const document *scene, const char *path, problem *said) {
    editor *const open = &self->open;
    const bool had_own_work = open->playing.shown.path || editor_is_drawn(open);
    set_aside(self);
    if (!editor_replace(open, scene, path, said)) {
        return OUTCOME_FAILURE;
    }
    self->unseen_until = open->playing.sim.time + ticks_of(scene->settings.start);
    self->has_new_scene = true;
    problem_describe(said, "%s%s%s", scene->caption ? scene->caption : "",
                     scene->caption && had_own_work ? "  ·  " : "",
                     had_own_work ? "Ctrl+Z goes back" : "");
    return said->text[0] ? OUTCOME_CAPTION : OUTCOME_NONE;
}

/* Over the user's own picture a mood is only weather. */
static outcome take_mood(workspace *self, const document *mood, problem *said) {
    edit made = {.notice = ""};
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        const bool is_about_picture =
            id == SETTING_BED || id == SETTING_LOOK || id == SETTING_TINT || id == SETTING_BED_TINT;
        if (setting_is(id, PREFERENCE) && !is_about_picture) {
            timeline_note_setting(&made.events, id, settings_get(&mood->settings, id));
        }
    }
    text_append(made.notice, sizeof made.notice, "%s", mood->title ? mood->title : "");
    return workspace_edit(self, &made, said);
}

static outcome open_built_in(workspace *self, int32_t which, problem *said) {
    document scene = document_empty();
    loader_cancel(&self->files);
    settings_put(&scene.settings, SETTING_SCENE, (value){{which}});
    outcome result = OUTCOME_FAILURE;
    if (scene_read_built_in(&scene, which, said)) {
        result = scene.mood > 0 && self->open.playing.shown.path
                     ? take_mood(self, &scene, said)
                     : open_scene(self, &scene, NULL, said);
    }
    document_free(&scene);
    return result;
}

/* Each time the one before, and round again. */
static outcome open_earlier(workspace *self, problem *said) {
    set_aside(self);
    names kept = autosave_list(AUTOSAVE_DRAWING | AUTOSAVE_RECORDING);
    if (kept.count == 0) {
        return SAY(said, "Shores and experiments that you make are kept here, saved or not");
    }
    const int32_t back = self->earlier++ % kept.count;
    load wish = {.kind = LOAD_SCENE};
    if (names_add(&wish.paths, text_printed("%s", kept.items[kept.count - 1 - back]))) {
        loader_ask(&self->files, &wish);
    }
    problem_describe(said, "Your earlier work, %d of %d", back + 1, kept.count);
    names_free(&kept);
    return OUTCOME_NEWS;
}

static bool show_picture(workspace *self, load *arrived, problem *why) {
    editor *const open = &self->open;
    timeline events = {0};
    timeline_note_path(&events, EVENT_PICTURE, arrived->under.path);
    player_preload(&open->playing, &arrived->under);
    if ((arrived->kind == LOAD_SLIDE || self->is_starting) && !editor_is_drawn(open)) {
        self->is_starting = false;
        text_replace(&open->from.saved, NULL, why);
        return editor_play(open, &events, why);
    }
    if (open->from.opened || open->from.built_in >= 0) { /* whose tint was not meant for this */
        timeline_note_setting(&events, SETTING_TINT,
                              settings_get(&open->preferences, SETTING_TINT));
    }
    if (!self->is_starting) {
        edit_for_new_photo(&open->playing, &events);
        self->has_new_photo = arrived->kind == LOAD_FILES;
    }
    self->is_starting = false;
    set_aside(self);
    return editor_start_anew(open, &events, why);
}

static outcome receive(workspace *self, load *arrived, double now, problem *said) {
    const bool has_opened = arrived->under.pixels.pixels != NULL;
    if (has_opened && arrived->kind == LOAD_SCENE) {
        const char *const path = arrived->paths.items[0];
        player_preload(&self->open.playing, &arrived->under);
        /* What was kept by itself is saved among the user's pictures, not beside that. */
        const outcome result =
            open_scene(self, &arrived->scene, autosave_kind_of(path) ? NULL : path, said);
        if (result == OUTCOME_FAILURE || !arrived->failed) {
            return result;
        }
        *said = arrived->why;
        return OUTCOME_FAILURE;
    }
    slideshow_take(&self->slides, arrived, now);
    if (has_opened && !show_picture(self, arrived, said)) {
        return OUTCOME_FAILURE;
    }
    *said = arrived->why;
    return arrived->failed ? OUTCOME_FAILURE : OUTCOME_NONE;
}

static outcome save(workspace *self, const char *path, problem *said) {
    const origin *const from = &self->open.from;
    if (!editor_save(&self->open, path, said)) {
        return OUTCOME_FAILURE;
    }
    return SAY(said, "Saved %s%s", from->saved,
               from->has_timed_changes ? ", as it is now and without the scene's timed changes"
                                       : "");
}

/* The chooser has asked about the name as typed, so with an ending added it takes a free one. */
static outcome save_as(workspace *self, const char *typed, problem *said) {
    if (is_scene_path(typed)) {
        return save(self, typed, said);
    }
    char *const path = file_reserve(typed, SCENE_ENDING, said);
    const outcome result = path ? save(self, path, said) : OUTCOME_FAILURE;
    (void)(path && result == OUTCOME_FAILURE && os_remove(path));
    free(path);
    return result;
}

static outcome ask_for_name(workspace *self, problem *said) {
    const origin *const from = &self->open.from;
    const char *const known = from->saved ? from->saved : from->opened;
    char *const folder = os_user_folder(FOLDER_PICTURES);
    char *const proposed =
        known ? os_real_path(known) : text_printed("%s/water" SCENE_ENDING, folder ? folder : ".");
    const bool asked = chooser_ask(&self->dialog, proposed ? proposed : "water" SCENE_ENDING);
    free(proposed);
    free(folder);
    if (asked) {
        return SAY(said, "Choose a name");
    }
    text_replace(&self->open.from.saved, NULL, said);
    if (save(self, NULL, said) == OUTCOME_NEWS) {
        problem_describe(said, "%s. To choose a name, " ADVICE_CHOOSER, said->text);
    }
    return OUTCOME_FAILURE;
}

static outcome open_text(workspace *self, char *text, problem *said) {
    names paths;
    const bool found = paths_in_text(text ? text : "", &paths, said);
    SDL_free(text);
    return found ? workspace_open(self, paths, said) : OUTCOME_FAILURE;
}

static outcome travel(workspace *self, bool back, problem *said) {
    editor_end_edit(&self->open);
    undo_step **const stack = back ? &self->open.undo : &self->open.redo;
    if (!*stack) {
        return SAY(said, "There is nothing to %s", back ? "undo" : "redo");
    }
    const char *const name = step_name(*stack);
    if ((*stack)->parts & PART_SCRIPT) {
        self->unseen_until = 0;
    }
    return editor_travel(&self->open, stack, said)
               ? SAY(said, "%s: %s", back ? "Undone" : "Redone", name)
               : OUTCOME_FAILURE;
}

outcome workspace_run(workspace *self, command asked, problem *said) {
    switch (asked.kind) {
    case COMMAND_UNDO:
    case COMMAND_REDO:
        return travel(self, asked.kind == COMMAND_UNDO, said);
    case COMMAND_OPEN:
        if (chooser_ask(&self->dialog, NULL)) {
            return SAY(said, "Choose a picture");
        }
        problem_describe(said, "there is no file chooser: drop a picture on the window, paste its "
                               "path with Ctrl+V, or " ADVICE_CHOOSER);
        return OUTCOME_FAILURE;
    case COMMAND_PASTE:
        return open_text(self, SDL_GetClipboardText(), said);
    case COMMAND_TURN:
        return slideshow_turn(&self->slides, &self->files, &self->open.playing,
                              (int32_t)asked.number)
                   ? SAY(said, "%s picture", asked.number > 0 ? "Next" : "Previous")
                   : SAY(said, "Drop a folder or several pictures for a slideshow");
    case COMMAND_SCENE:
        return open_built_in(self, (int32_t)asked.number, said);
    case COMMAND_EARLIER_WORK:
        return open_earlier(self, said);
    case COMMAND_SAVE:
        return save(self, NULL, said);
    case COMMAND_SAVE_AS:
        return ask_for_name(self, said);
    default:
        return OUTCOME_NONE;
    }
}

outcome workspace_take(workspace *self, const SDL_Event *input, problem *said) {
    if (input->type == SDL_DROPTEXT) {
        return open_text(self, input->drop.file, said);
    }
    if (input->type == SDL_DROPFILE) {
        names_add(&self->dropped, text_printed("%s", input->drop.file));
        SDL_free(input->drop.file);
    } else if (input->type == SDL_DROPCOMPLETE && self->dropped.count > 0) {
        const names paths = self->dropped;
        self->dropped = (names){0};
        return workspace_open(self, paths, said);
    }
    return OUTCOME_NONE;
}

outcome workspace_collect(workspace *self, double now, problem *said) {
    load arrived;
    if (loader_collect(&self->files, &arrived)) {
        const outcome result = receive(self, &arrived, now, said);
        load_free(&arrived);
        return result;
    }
    names picked = chooser_collect(&self->dialog);
    if (picked.count > 0 && !self->dialog.saves) {
        return workspace_open(self, picked, said);
    }
    const outcome result = picked.count > 0 ? save_as(self, picked.items[0], said) : OUTCOME_NONE;
    names_free(&picked);
    return result;
}
