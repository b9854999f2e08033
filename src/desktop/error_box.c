/* Decides whether a message box is wanted, and fits the message into one. */
#include "error_box.h"

#include "os/system.h"

#include <SDL.h>

enum {
    LINE_BYTES = 72
};

/* SDL's own box never breaks a line, and would grow wider than the screen. */
static void wrap(char *text) {
    const char *line = text;
    char *space = NULL;
    for (char *at = text; *at; at++) {
        if (*at == ' ') {
            space = at;
        }
        if (space && at - line >= LINE_BYTES) {
            *space = '\n';
            line = space + 1;
            space = NULL;
        }
    }
}

void error_box_offer(const problem *why) {
    /* Some desktops discard standard error, but so do scripts, which must not wait for a click. */
    const char *const asked = SDL_getenv("RIPPLE_ERROR_BOX");
    if (asked ? SDL_strcmp(asked, "1") == 0 : os_stderr_is_desktop_log()) {
        problem shown = *why;
        if (SDL_strcmp(SDL_GetPlatform(), "Windows") != 0) { /* whose box breaks lines itself */
            wrap(shown.text);
        }
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Ripple has stopped", shown.text, NULL);
        SDL_Quit();
    }
}
