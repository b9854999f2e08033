/* system_fonts.h through fontconfig, which knows the user's choice of fonts and language. Searches
 * are so rare that each reads the configuration anew. */
#include "system_fonts.h"

#include "common/text.h"

#include <fontconfig/fontconfig.h>

static bool face_is(const FcPattern *face, const char *property) {
    FcBool value = FcFalse;
    FcPatternGetBool(face, property, 0, &value);
    return value;
}

/* Plain letters must be outlines, to take any size. Coloured ones must be bitmaps, since FreeType
 * leaves the newer kinds of coloured outline blank. */
static bool is_of_kind(const FcPattern *face, bool is_coloured) {
    return face_is(face, FC_COLOR) == is_coloured && face_is(face, FC_OUTLINE) != is_coloured;
}

/* Takes the face's letters out of `wanted`, and returns whether there were any. */
static bool takes_some(const FcPattern *face, FcCharSet *wanted, const uint32_t *letters,
                       int32_t count) {
    FcCharSet *held = NULL;
    const FcChar32 before = FcCharSetCount(wanted);
    FcPatternGetCharSet(face, FC_CHARSET, 0, &held);
    for (int32_t i = 0; held && i < count; i++) {
        (void)(FcCharSetHasChar(held, letters[i]) && FcCharSetDelChar(wanted, letters[i]));
    }
    return FcCharSetCount(wanted) < before;
}

static FcFontSet *sorted_for(FcConfig *config, const FcCharSet *wanted) {
    FcPattern *const pattern = FcNameParse((const FcChar8 *)"sans-serif:medium");
    if (!pattern) {
        return NULL;
    }
    FcResult result = FcResultNoMatch;
    FcPatternAddCharSet(pattern, FC_CHARSET, wanted);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcFontSet *const sorted = FcFontSort(config, pattern, FcFalse, NULL, &result);
    FcPatternDestroy(pattern);
    return sorted;
}

int32_t system_fonts_for(const uint32_t *letters, int32_t count, font_file found[MOST_FONT_FILES]) {
    FcCharSet *const wanted = FcCharSetCreate();
    FcConfig *const config = wanted ? FcInitLoadConfigAndFonts() : NULL;
    for (int32_t i = 0; config && i < count; i++) {
        FcCharSetAddChar(wanted, letters[i]);
    }
    FcFontSet *const sorted = config ? sorted_for(config, wanted) : NULL;
    int32_t listed = 0;
    /* Twice through the list, with the coloured faces first. */
    for (int i = 0; sorted && i < 2 * sorted->nfont && listed < MOST_FONT_FILES; i++) {
        const FcPattern *const face = sorted->fonts[i % sorted->nfont];
        const bool is_coloured = i < sorted->nfont;
        FcChar8 *path = NULL;
        int index = 0;
        FcPatternGetString(face, FC_FILE, 0, &path);
        FcPatternGetInteger(face, FC_INDEX, 0, &index);
        if (path && is_of_kind(face, is_coloured) && takes_some(face, wanted, letters, count)) {
            found[listed++] = (font_file){text_copy((const char *)path), index, is_coloured};
        }
    }
    if (sorted) {
        FcFontSetDestroy(sorted);
    }
    if (config) {
        FcConfigDestroy(config);
    }
    if (wanted) {
        FcCharSetDestroy(wanted);
    }
    return listed;
}
