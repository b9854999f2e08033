/* A job waits for the system's dialog. */
#include "chooser.h"

static void listen_to_dialog(void *context) {
    chooser *const self = context;
    os_dialog_wait(self->dialog, &self->picked);
}

bool chooser_ask(chooser *self, const char *proposed) {
    if (!self->dialog && (self->dialog = os_dialog_create(proposed))) {
        self->saves = proposed != NULL;
        job_start(&self->listener, listen_to_dialog, self);
    }
    return self->dialog != NULL;
}

static names take_result(chooser *self) {
    const names picked = self->picked;
    os_dialog_destroy(self->dialog);
    self->dialog = NULL;
    self->picked = (names){0};
    return picked;
}

names chooser_collect(chooser *self) {
    return job_collect(&self->listener) ? take_result(self) : (names){0};
}

void chooser_close(chooser *self) {
    if (self->dialog) {
        os_dialog_cancel(self->dialog);
        job_await(&self->listener);
        names unwanted = take_result(self);
        names_free(&unwanted);
    }
}
