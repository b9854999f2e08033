/* system_fonts.h on Windows, where every installation has these. */
#include "system_fonts.h"

#include "common/numbers.h"
#include "common/text.h"

#include <stdlib.h>

/* Emoji; many alphabets; Chinese, Japanese and Korean; India's scripts, Thai, and symbols. */
static const char *const NAMES[] = {"seguiemj.ttf", "segoeui.ttf", "msyh.ttc",    "YuGothM.ttc",
                                    "msjh.ttc",     "malgun.ttf",  "Nirmala.ttf", "Nirmala.ttc",
                                    "LeelawUI.ttf", "seguisym.ttf"};

int32_t system_fonts_for(const uint32_t *letters, int32_t count, font_file found[MOST_FONT_FILES]) {
    (void)letters;
    (void)count;
    const char *const folder = getenv("WINDIR");
    for (int32_t i = 0; i < LENGTH_OF(NAMES); i++) {
        found[i] = (font_file){
            text_printed("%s/Fonts/%s", folder ? folder : "C:/Windows", NAMES[i]), 0, i == 0};
    }
    return LENGTH_OF(NAMES);
}
