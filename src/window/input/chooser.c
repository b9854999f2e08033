/* A task waits for the system's dialog. */
#include "chooser.h"

#include "common/text.h"
#include "edit/saving.h"
#include "files/scene_file.h"
#include "os/advice.h"
#include "os/paths.h"
#include "pasted.h"

#include <SDL_clipboard.h>
#include <stdlib.h>

typedef struct choice {
    chooser *owner;
    workspace *work;
    file_dialog *dialog;
    bool saves;
    names picked;
} choice;

static bool wait_for_dialog(void *data, problem *why) {
    choice *const self = data;
    (void)why;
    os_dialog_wait(self->dialog, &self->picked);
    return true;
}

/* That waits for its program to end. */
static bool destroy_dialog(void *data, problem *why) {
    (void)why;
    os_dialog_destroy(((choice *)data)->dialog);
    return true;
}

static outcome use_choice(void *data, bool done, problem *message) {
    choice *const self = data;
    const bool is_wanted = done && self->owner->dialog && self->picked.count > 0;
    self->owner->dialog = NULL;
    task_add(&self->owner->tasks, destroy_dialog, NULL, self, sizeof *self);
    if (is_wanted && !self->saves) {
        self->work->lost.is_chosen = true;
        return workspace_open(self->work, self->picked, message);
    }
    if (is_wanted) {
        saving_start(&self->work->editor, &self->work->disk, self->picked.items[0], NULL);
    }
    lost_video_free(&self->work->lost); /* the user did not say where it is */
    names_free(&self->picked);
    return OUTCOME_NONE;
}

/* For files to open or, given a proposed one, for a name to save under. It does nothing while a
 * dialog is open. False if the desktop has none. */
static bool open_dialog(chooser *self, workspace *work, const char *proposed) {
    if (!self->dialog && (self->dialog = os_dialog_create(proposed))) {
        const choice made = {self, work, self->dialog, .saves = proposed != NULL};
        task_add(&self->tasks, wait_for_dialog, use_choice, &made, sizeof made);
    }
    return self->dialog != NULL;
}

static bool skip_dialog(void *data, problem *why) {
    (void)data;
    (void)why;
    return true;
}

static outcome save_in_new_file(void *data, bool done, problem *message) {
    (void)done;
    (void)message;
    workspace *const work = ((choice *)data)->work;
    work->editor.origin.saved = NULL;
    saving_start(&work->editor, &work->disk, NULL, ". To choose a name, " ADVICE_CHOOSER);
    return OUTCOME_NONE;
}

static outcome ask_for_name(chooser *self, workspace *work, problem *message) {
    const char *const known = saving_known_path(&work->editor);
    char *const folder = os_user_folder(FOLDER_PICTURES);
    char *const proposed =
        known ? os_real_path(known) : text_printed("%s/water" SCENE_ENDING, folder ? folder : ".");
    const bool asked = open_dialog(self, work, proposed ? proposed : "water" SCENE_ENDING);
    free(proposed);
    free(folder);
    if (asked) {
        return NEWS(message, "Choose a name");
    }
    /* In the dialog's queue, which waits for the last swipe's cut. */
    task_add(&self->tasks, skip_dialog, save_in_new_file, &(choice){.work = work}, sizeof(choice));
    return OUTCOME_NONE;
}

/* Frees the text, which is SDL's. */
static outcome open_text(workspace *work, char *text, problem *message) {
    names paths;
    const bool found = paths_in_text(text ? text : "", &paths, message);
    SDL_free(text);
    return found ? workspace_open(work, paths, message) : OUTCOME_FAILURE;
}

outcome chooser_run(chooser *self, command_kind kind, workspace *work, problem *message) {
    if (kind == COMMAND_PASTE) {
        return open_text(work, SDL_GetClipboardText(), message);
    }
    if (kind == COMMAND_SAVE_AS) {
        return ask_for_name(self, work, message);
    }
    if (open_dialog(self, work, NULL)) {
        return NEWS(message, "Choose a picture");
    }
    problem_describe(message, "there is no file chooser: drop a picture on the window, paste its "
                              "path with Ctrl+V, or " ADVICE_CHOOSER);
    return OUTCOME_FAILURE;
}

outcome chooser_ask_for_video(chooser *self, workspace *work, problem *message) {
    return CAPTION(message, "Where is this scene's video, %s, now? %s", path_name(work->lost.link),
                   open_dialog(self, work, NULL) ? "Choose it" : "Drop it on the window");
}

outcome chooser_handle_drop(chooser *self, const SDL_Event *input, workspace *work,
                            problem *message) {
    if (input->type == SDL_DROPTEXT) {
        return open_text(work, input->drop.file, message);
    }
    if (input->type == SDL_DROPFILE) {
        names_add(&self->dropped, text_copy(input->drop.file));
        SDL_free(input->drop.file);
    } else if (input->type == SDL_DROPCOMPLETE && self->dropped.count > 0) {
        const names paths = self->dropped;
        self->dropped = (names){0};
        return workspace_open(work, paths, message);
    }
    return OUTCOME_NONE;
}

void chooser_close(chooser *self) {
    if (self->dialog) {
        os_dialog_cancel(self->dialog);
        self->dialog = NULL;
    }
    task_drain(&self->tasks);
    names_free(&self->dropped);
}
