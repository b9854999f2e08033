/* Any command line, one word a line, is refused with a message or gives settings within range. */
#include "cli/options.h"
#include "common/text.h"
#include "fuzzing.h"
#include "window/input/pasted.h"

#include <string.h>

enum {
    MOST_WORDS = 32
};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *const text = text_printed("%.*s", (int)size, size ? (const char *)bytes : "");
    names pasted;
    problem why = {""};
    must_hold(paths_in_text(text, &pasted, &why) || why.text[0]);
    names_free(&pasted);

    const char *words[MOST_WORDS];
    int32_t count = 0;
    for (char *word = strtok(text, "\n"); word && count < MOST_WORDS; word = strtok(NULL, "\n")) {
        words[count++] = word;
    }
    options given;
    why.text[0] = '\0';
    must_hold(options_parse(&given, count, words, &why) || why.text[0]);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        char printed[VALUE_TEXT_BYTES];
        value again;
        const value held = settings_get(&given.asked.flags, id);
        value_print(&SETTINGS[id].form, held, printed);
        must_hold(
            !given.asked.flags.given[id] ||
            (value_parse(&SETTINGS[id].form, printed, &again, &why) && same_value(held, again)));
    }
    options_free(&given);
    free(text);
    return 0;
}
