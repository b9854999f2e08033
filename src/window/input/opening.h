/* The ways in which files reach the window: dropped, pasted, or picked in the desktop's chooser. */
#ifndef WINDOW_INPUT_OPENING_H
#define WINDOW_INPUT_OPENING_H

#include "common/names.h"
#include "media/job.h"
#include "os/system.h"

/* A zeroed one is idle. */
typedef struct opening {
    names dropped, picked;
    program chooser;
    job listener;
} opening;

typedef struct app app;

/* The list is taken over. */
void opening_open(app *state, names paths);
void opening_handle(app *state, const SDL_Event *input);
void opening_paste(app *state);
void opening_choose(app *state);
void opening_close(opening *files);

/* The paths in copied text: one a line, perhaps quoted, under ~, or as file:// addresses. */
names paths_in_text(const char *text);

#endif
