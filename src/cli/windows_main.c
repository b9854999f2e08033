/* Where Windows starts the program. It gives main.c a console, and arguments in UTF-8. */
#include "common/text.h"
#include "os/system.h"
#include "os/windows_calls.h"

#include <SDL.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_screensaver(void) {
    char *const path = os_own_path();
    const char *const ending = path ? strrchr(path, '.') : NULL;
    const bool is_one = ending && SDL_strcasecmp(ending, ".scr") == 0;
    free(path);
    return is_one;
}

static bool add_word(names *words, const char *word) {
    return names_add(words, text_printed("%s", word));
}

/* The letter of a first argument such as /S or /p:1234, and otherwise 0. */
static char screensaver_request(const names *given) {
    const char *const word = given->count > 1 ? given->items[1] : "";
    const bool is_request = word[0] == '/' && word[1] && (!word[2] || word[2] == ':');
    return (char)(is_request && is_screensaver() ? tolower((uint8_t)word[1]) : 0);
}

/* Windows asks a screensaver to show itself, to fill a preview, or to be configured. */
static bool translate(const names *given, names *words) {
    const char request = screensaver_request(given);
    bool added = add_word(words, "ripple");
    int32_t rest = 2;
    if (request == 's') {
        added = added && add_word(words, "--screensaver") && add_word(words, "--monitor") &&
                add_word(words, "all");
    } else if (request == 'p') {
        const char *const joined = strchr(given->items[1], ':');
        added = added && add_word(words, "--screensaver") && add_word(words, "--window-id") &&
                (!joined || add_word(words, joined + 1));
    } else if (request == 'c') {
        rest = given->count; /* the ordinary window, which needs no parent */
    } else {
        rest = 1;
    }
    for (; added && rest < given->count; rest++) {
        added = add_word(words, given->items[rest]);
    }
    return added;
}

int wmain(int count, wchar_t *wide[]);

int wmain(int count, wchar_t *wide[]) {
    windows_join_console();
    names given = {0};
    names words = {0};
    bool understood = true;
    for (int32_t i = 0; understood && i < count; i++) {
        understood = names_add(&given, windows_narrow(wide[i]));
    }
    int status = EXIT_FAILURE;
    if (understood && translate(&given, &words)) {
        /* A window's units then grow with the monitor's scale, as on other systems. */
        SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
        SDL_SetMainReady();
        status = SDL_main(words.count, words.items);
    } else {
        os_report("an argument is not Unicode text, or memory ran out");
    }
    names_free(&words);
    names_free(&given);
    return status;
}
