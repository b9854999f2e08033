/* The browser's files are in memory. Those in the preferences' folder are also kept in its storage,
 * and those for the user are downloaded. */
#include "common/memory.h"
#include "common/text.h"
#include "common/web_fibers.h"
#include "dialog.h"
#include "file_manager.h"
#include "system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Stores the bytes at `from` as the file `to`, if that is one to keep. */
browser_request browser_keep(const char *from, const char *to);
void browser_forget(const char *path);
void browser_deliver(const char *path);
bool browser_deliver_again(const char *path);
/* Its answer is a zero-ended path for each file. NULL asks for files to open. */
browser_request browser_choose(const char *proposed);

/* No other program sees these files, so nothing needs a claim. */
FILE *os_claim(const char *path) {
    (void)path;
    errno = ENOLCK;
    return NULL;
}

bool os_sync(FILE *file) {
    return fflush(file) == 0;
}

bool os_replace(const char *from, const char *to) {
    problem why;
    if (!fiber_await_done(browser_keep(from, to), &why)) {
        errno = same_text(why.text, "full") ? EDQUOT : ENODEV;
        return false;
    }
    return rename(from, to) == 0;
}

const char *os_storage_fault(int cause) {
    if (cause == EDQUOT) {
        return "the browser's storage is full; save the scene, or delete earlier work in the "
               "Gallery";
    }
    return cause == ENODEV ? "the browser blocks this page's storage; save the scene, or allow it"
                           : NULL;
}

bool os_remove(const char *path) {
    browser_forget(path);
    return unlink(path) == 0;
}

void os_deliver(const char *path) {
    browser_deliver(path);
}

bool os_show_file(const char *path) {
    return browser_deliver_again(path);
}

struct file_dialog {
    browser_request asked;
};

file_dialog *os_dialog_create(const char *proposed) {
    file_dialog *const dialog = allocate(sizeof *dialog);
    dialog->asked = browser_choose(proposed);
    return dialog;
}

void os_dialog_wait(file_dialog *dialog, names *picked) {
    resource *const paths = fiber_await(dialog->asked, &(problem){""});
    for (size_t at = 0; paths && at < paths->size; at += strlen((char *)paths->bytes + at) + 1) {
        names_add(picked, text_copy((char *)paths->bytes + at));
    }
    resource_free(paths);
}

/* A page cannot close the browser's chooser, and never needs to, since it does not quit. */
void os_dialog_cancel(file_dialog *dialog) {
    (void)dialog;
}

void os_dialog_destroy(file_dialog *dialog) {
    free(dialog);
}

/* A page has no priorities, and no programs. */

void os_lower_priority(void) {}

char *os_own_path(void) {
    return NULL;
}

bool os_start(program *child, const char *const *arguments, program_pipe piped) {
    (void)arguments;
    (void)piped;
    *child = (program){0};
    errno = ENOSYS;
    return false;
}
