/* Where Windows starts the program. It gives main.c a console, and a screensaver's options. */
#define SDL_MAIN_HANDLED /* so that only the main of main.c is renamed SDL_main */
#include "common/text.h"
#include "os/system.h"
#include "os/windows_calls.h"

#include <SDL.h>
#include <ctype.h>
#include <stdlib.h>

/* The letter of a screensaver's first argument, such as /S or /p:1234, and otherwise 0. */
static int screensaver_request(const char *word) {
    const bool is_request = word[0] == '/' && word[1] && (!word[2] || word[2] == ':');
    char *const own_path = os_own_path();
    const bool is_screensaver = text_ends_with(own_path, ".scr");
    free(own_path);
    return is_request && is_screensaver ? tolower((uint8_t)word[1]) : 0;
}

int main(int count, char *words[]) {
    const int request = count > 1 ? screensaver_request(words[1]) : 0;
    /* Windows asks a screensaver to show itself, to fill a preview, or to be configured. The last
     * is the ordinary window. */
    if (request == 's') {
        words[1] = text_copy("--screensaver");
    } else if (request == 'p') {
        words[1] =
            words[1][2] ? text_printed("--window-id=%s", words[1] + 3) : text_copy("--window-id");
    }
    windows_join_console();
    /* A window's units then grow with the monitor's scale, as on other systems. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetMainReady();
    return SDL_main(request == 'c' ? 1 : count, words);
}
