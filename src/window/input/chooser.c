/* Either program prints the paths, one a line, and asks before a file is saved over. */
#include "chooser.h"

#include "common/numbers.h"
#include "common/text.h"

#include <string.h>

static void listen_to_dialog(void *context) {
    chooser *const self = context;
    for (char line[PROBLEM_BYTES]; fgets(line, sizeof line, self->dialog.pipe);) {
        if (line[0] != '\n') {
            names_add(&self->picked, text_printed("%.*s", (int)strcspn(line, "\n"), line));
        }
    }
}

bool chooser_ask(chooser *self, const char *proposed) {
    const char *const to_open[][8] = {
        {"zenity", "--file-selection", "--multiple", "--separator=\n", "--title=Open in Ripple"},
        {"kdialog", "--getopenfilename", ".", "--multiple", "--separate-output"}};
    const char *const to_save[][8] = {{"zenity", "--file-selection", "--save",
                                       "--confirm-overwrite", "--title=Save the scene",
                                       "--filename", proposed},
                                      {"kdialog", "--getsavefilename", proposed}};
    const char *const desktop = SDL_getenv("XDG_CURRENT_DESKTOP");
    const int32_t first = desktop && strstr(desktop, "KDE");
    for (int32_t i = 0; i < LENGTH_OF(to_open) && !self->listener.busy; i++) {
        self->saves = proposed != NULL;
        if (os_start(&self->dialog,
                     (self->saves ? to_save : to_open)[(first + i) % LENGTH_OF(to_open)],
                     PIPE_FROM_PROGRAM)) {
            job_start(&self->listener, listen_to_dialog, self);
        }
    }
    return self->listener.busy;
}

names chooser_collect(chooser *self) {
    names picked = {0};
    if (job_collect(&self->listener)) {
        problem ignored;
        os_finish(&self->dialog, &ignored);
        picked = self->picked;
        self->picked = (names){0};
    }
    return picked;
}

void chooser_close(chooser *self) {
    problem ignored;
    os_kill(&self->dialog);
    job_await(&self->listener);
    os_finish(&self->dialog, &ignored);
    names_free(&self->picked);
}
