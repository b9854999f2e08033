/* dialog.h through zenity or kdialog. Either prints the paths, one a line. */
#include "common/memory.h"
#include "common/numbers.h"
#include "common/text.h"
#include "dialog.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

struct file_dialog {
    program chooser;
};

file_dialog *os_dialog_create(const char *proposed) {
    const char *const to_open[][8] = {
        {"zenity", "--file-selection", "--multiple", "--separator=\n", "--title=Open in Ripple"},
        {"kdialog", "--getopenfilename", ".", "--multiple", "--separate-output"}};
    const char *const to_save[][8] = {{"zenity", "--file-selection", "--save",
                                       "--confirm-overwrite", "--title=Save the scene",
                                       "--filename", proposed},
                                      {"kdialog", "--getsavefilename", proposed}};
    const char *const desktop = getenv("XDG_CURRENT_DESKTOP");
    const int32_t first = desktop && strstr(desktop, "KDE");
    file_dialog *const dialog = allocate(sizeof *dialog);
    for (int32_t i = 0; i < LENGTH_OF(to_open); i++) {
        if (os_start(&dialog->chooser,
                     (proposed ? to_save : to_open)[(first + i) % LENGTH_OF(to_open)],
                     PIPE_FROM_PROGRAM)) {
            return dialog;
        }
    }
    free(dialog);
    return NULL;
}

void os_dialog_wait(file_dialog *dialog, names *picked) {
    for (char line[PROBLEM_BYTES]; fgets(line, sizeof line, dialog->chooser.pipe);) {
        if (line[0] != '\n') {
            names_add(picked, text_printed("%.*s", (int)strcspn(line, "\n"), line));
        }
    }
}

void os_dialog_cancel(file_dialog *dialog) {
    os_kill(&dialog->chooser);
}

void os_dialog_destroy(file_dialog *dialog) {
    problem ignored;
    os_finish(&dialog->chooser, &ignored);
    free(dialog);
}
