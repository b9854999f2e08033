/* system_fonts.h on macOS, where every installation has these. */
#include "system_fonts.h"

#include "common/numbers.h"
#include "common/text.h"

/* Emoji; Chinese and Japanese; Korean; most other scripts; symbols. */
static const char *const NAMES[] = {"Apple Color Emoji.ttc", "Hiragino Sans GB.ttc",
                                    "AppleSDGothicNeo.ttc", "Supplemental/Arial Unicode.ttf",
                                    "Apple Symbols.ttf"};

int32_t system_fonts_for(const uint32_t *letters, int32_t count, font_file found[MOST_FONT_FILES]) {
    (void)letters;
    (void)count;
    for (int32_t i = 0; i < LENGTH_OF(NAMES); i++) {
        found[i] = (font_file){text_printed("/System/Library/Fonts/%s", NAMES[i]), 0, i == 0};
    }
    return LENGTH_OF(NAMES);
}
