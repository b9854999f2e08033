/* A task waits for the system's dialog. */
#include "chooser.h"

#include "common/text.h"
#include "edit/saving.h"
#include "files/scene_file.h"
#include "os/advice.h"
#include "os/system.h"
#include "pasted.h"

#include <SDL_clipboard.h>
#include <stdlib.h>

static void listen_to_dialog(void *context) {
    chooser *const self = context;
    os_dialog_wait(self->dialog, &self->picked);
}

/* That waits for its program to end. */
static void destroy_dialog(void *dialog) {
    os_dialog_destroy(dialog);
}

/* For files to open or, given a proposed one, for a name to save under. It does nothing while a
 * dialog is open. False if the desktop has none. */
static bool open_dialog(chooser *self, const char *proposed) {
    task_wait(&self->remover);
    if (!self->dialog && (self->dialog = os_dialog_create(proposed))) {
        self->saves = proposed != NULL;
        task_start(&self->listener, listen_to_dialog, self);
    }
    return self->dialog != NULL;
}

static outcome ask_for_name(chooser *self, workspace *work, problem *message) {
    const char *const known = saving_known_path(&work->editor);
    char *const folder = os_user_folder(FOLDER_PICTURES);
    char *const proposed =
        known ? os_real_path(known) : text_printed("%s/water" SCENE_ENDING, folder ? folder : ".");
    const bool asked = open_dialog(self, proposed ? proposed : "water" SCENE_ENDING);
    free(proposed);
    free(folder);
    if (asked) {
        return NEWS(message, "Choose a name");
    }
    work->editor.origin.saved = NULL; /* so that it gets a new file */
    saving_start(&work->editor, &work->disk, NULL, ". To choose a name, " ADVICE_CHOOSER);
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
    if (open_dialog(self, NULL)) {
        return NEWS(message, "Choose a picture");
    }
    problem_describe(message, "there is no file chooser: drop a picture on the window, paste its "
                              "path with Ctrl+V, or " ADVICE_CHOOSER);
    return OUTCOME_FAILURE;
}

outcome chooser_take(chooser *self, const SDL_Event *input, workspace *work, problem *message) {
    if (input->type == SDL_DROPTEXT) {
        return open_text(work, input->drop.file, message);
    }
    if (input->type == SDL_DROPFILE) {
        names_add(&self->dropped, text_printed("%s", input->drop.file));
        SDL_free(input->drop.file);
    } else if (input->type == SDL_DROPCOMPLETE && self->dropped.count > 0) {
        const names paths = self->dropped;
        self->dropped = (names){0};
        return workspace_open(work, paths, message);
    }
    return OUTCOME_NONE;
}

outcome chooser_collect(chooser *self, workspace *work, problem *message) {
    if (!task_collect(&self->listener)) {
        return OUTCOME_NONE;
    }
    names picked = self->picked;
    self->picked = (names){0};
    task_start(&self->remover, destroy_dialog, self->dialog);
    self->dialog = NULL;
    if (picked.count > 0 && !self->saves) {
        return workspace_open(work, picked, message);
    }
    if (picked.count > 0) {
        saving_start(&work->editor, &work->disk, picked.items[0], NULL);
    }
    names_free(&picked);
    return OUTCOME_NONE;
}

void chooser_close(chooser *self) {
    task_wait(&self->remover);
    if (self->dialog) {
        os_dialog_cancel(self->dialog);
        task_wait(&self->listener);
        os_dialog_destroy(self->dialog);
    }
    names_free(&self->picked);
    names_free(&self->dropped);
}
