/* The table of event keys. */
#include "scene_keys.h"

/* A place may lie outside the frame, but one far outside is a mistake for pixels. */
#define PLACE                                                                                      \
    {-1, 2}, {                                                                                     \
        -1, 2                                                                                      \
    }
#define SECONDS                                                                                    \
    { 0, 100000 }
#define WAVELENGTH                                                                                 \
    { 4, 200 }
#define RADIUS                                                                                     \
    { 0, 1 }
#define ROOM                                                                                       \
    { -1000, 1000 }
#define NUMBERS(pattern, ...)                                                                      \
    { TYPE_REAL, pattern, {__VA_ARGS__}, NULL }
#define NOW                                                                                        \
    {                                                                                              \
        TYPE_WORD, NULL, {{0, 0}}, (const char *const[]) {                                         \
            "now", NULL                                                                            \
        }                                                                                          \
    }

const value_form TIME_FORM = NUMBERS("T", SECONDS);

const event_key EVENT_KEYS[] = {
    {"drop", EVENT_DROP, NUMBERS("X,Y[,T]", PLACE, SECONDS), true, {1, 2}},
    {"stroke", EVENT_STROKE, NUMBERS("X,Y,X2,Y2[,T]", PLACE, PLACE, SECONDS), true, {1, 2, 3, 4}},
    {"point", EVENT_SOURCE, NUMBERS("X,Y,WAVELENGTH", PLACE, WAVELENGTH), false, {1, 2, 1, 2, 3}},
    {"line",
     EVENT_SOURCE,
     NUMBERS("X,Y,X2,Y2,WAVELENGTH", PLACE, PLACE, WAVELENGTH),
     false,
     {1, 2, 3, 4, 5}},
    {"moving",
     EVENT_SOURCE,
     NUMBERS("X,Y,X2,Y2,WAVELENGTH,SPEED", PLACE, PLACE, WAVELENGTH, {0.001, 10}),
     false,
     {1, 2, 3, 4, 5, 6}},
    {"remove-sources", EVENT_NO_SOURCES, NOW, false, {0}},
    {"shore",
     EVENT_PAINT_SHORE,
     NUMBERS("X,Y,X2,Y2,RADIUS", PLACE, PLACE, RADIUS),
     false,
     {1, 2, 3, 4, 5}},
    {"water",
     EVENT_PAINT_WATER,
     NUMBERS("X,Y,X2,Y2,RADIUS", PLACE, PLACE, RADIUS),
     false,
     {1, 2, 3, 4, 5}},
    {"undo", EVENT_UNDO, NOW, false, {0}},
    {"carry", EVENT_CARRY, NUMBERS("X,Y,Z", ROOM, ROOM, ROOM), false, {1, 2, 3}},
    {"let-go", EVENT_LET_GO, NOW, false, {0}},
    {"step", EVENT_STEP, NOW, false, {0}},
    {.name = NULL},
};

value event_value_of(const event_key *key, value typed) {
    value made = {{0}};
    for (int32_t i = 0; i < MAX_PARTS; i++) {
        made.part[i] = key->parts[i] ? typed.part[key->parts[i] - 1] : 0;
    }
    return made;
}
