/* The table of event keys. */
#include "scene_keys.h"

#include "common/numbers.h"
#include "sim/bodies/body.h"

#define RANGE(low, high)                                                                           \
    { low, high }
/* A place may lie a little outside the frame. One far outside was probably typed in pixels. */
#define PLACE RANGE(-1, 2), RANGE(-1, 2)
#define INSIDE RANGE(0, 1), RANGE(0, 1)
#define SECONDS RANGE(0, 100000)
#define WAVELENGTH RANGE(4, 200)
#define RADIUS RANGE(0, 1)
#define PHASE RANGE(-360, 360)
#define CM RANGE(0, 1000)
#define SPEED RANGE(0.1, 1)
#define ARM RANGE(-180, 180)
#define ROOM RANGE(-1000, 1000)
#define POOL RANGE(-6, 6)
#define NUMBERS(pattern, ...) .form = {TYPE_REAL, pattern, {__VA_ARGS__}, NULL}
#define SHAPE(broadest)                                                                            \
    NUMBERS("X,Y,X2,Y2,BREADTH,SPEED", PLACE, PLACE, {0.01, broadest}, SPEED),                     \
        .parts = {1, 2, 3, 4, 5, 6}
#define NOW .form = {TYPE_WORD, NULL, {{0, 0}}, ONLY_NOW}

static const char *const ONLY_NOW[] = {"now", NULL};

const value_form TIME_FORM = {TYPE_REAL, "T", {SECONDS}, NULL};

const event_key EVENT_KEYS[] = {
    {"drop", EVENT_DROP, NUMBERS("X,Y[,T]", PLACE, SECONDS), true, .parts = {1, 2}},
    {"stroke", EVENT_STROKE, NUMBERS("X,Y,X2,Y2[,T]", PLACE, PLACE, SECONDS), true,
     .parts = {1, 2, 3, 4}},
    {"feed", EVENT_FEED, NUMBERS("X,Y[,T]", PLACE, SECONDS), true, .parts = {1, 2}},
    {"point", EVENT_SOURCE, NUMBERS("X,Y,WAVELENGTH[,PHASE]", PLACE, WAVELENGTH, PHASE),
     .parts = {1, 2, 1, 2, 3, 0, 4}},
    {"line", EVENT_SOURCE, NUMBERS("X,Y,X2,Y2,WAVELENGTH[,PHASE]", PLACE, PLACE, WAVELENGTH, PHASE),
     .parts = {1, 2, 3, 4, 5, 0, 6}},
    {"moving", EVENT_SOURCE,
     NUMBERS("X,Y,X2,Y2,WAVELENGTH,SPEED[,PHASE]", PLACE, PLACE, WAVELENGTH, {0.001, 10}, PHASE),
     .parts = {1, 2, 3, 4, 5, 6, 7}},
    {"wall", EVENT_WALL, NUMBERS("X,Y,X2,Y2[,GAP,SPACING]", PLACE, PLACE, CM, CM),
     .parts = {1, 2, 3, 4, 5, 6}},
    {"slab", EVENT_SLAB, SHAPE(10)},
    {"prism", EVENT_PRISM, SHAPE(10)},
    {"lens", EVENT_LENS, SHAPE(1)},
    {"protractor", EVENT_PROTRACTOR, NUMBERS("X,Y,X2,Y2,IN,OUT", PLACE, PLACE, ARM, ARM),
     .parts = {1, 2, 3, 4, 5, 6}},
    {"ruler", EVENT_RULER, NUMBERS("X,Y,X2,Y2", PLACE, PLACE), .parts = {1, 2, 3, 4}},
    {"probe", EVENT_PROBE, NUMBERS("X,Y", PLACE), .parts = {1, 2, 1, 2}},
    {"intensity", EVENT_INTENSITY, NUMBERS("X,Y,X2,Y2", PLACE, PLACE), .parts = {1, 2, 3, 4}},
    {"arrow", EVENT_ARROW, NUMBERS("X,Y,X2,Y2", PLACE, PLACE), .parts = {1, 2, 3, 4}},
    {"mark-water", EVENT_MARK_WATER, NUMBERS("X,Y,X2,Y2", INSIDE, INSIDE), .parts = {1, 2, 3, 4}},
    {"mark-land", EVENT_MARK_LAND, NUMBERS("X,Y,X2,Y2", INSIDE, INSIDE), .parts = {1, 2, 3, 4}},
    {"remove-sources", EVENT_NO_SOURCES, NOW},
    {"remove-apparatus", EVENT_NO_APPARATUS, NOW},
    {"pulse", EVENT_PULSE, NOW},
    {"calm", EVENT_CALM, NOW},
    {"shore", EVENT_PAINT_SHORE, NUMBERS("X,Y,X2,Y2,RADIUS", PLACE, PLACE, RADIUS),
     .parts = {1, 2, 3, 4, 5}},
    {"water", EVENT_PAINT_WATER, NUMBERS("X,Y,X2,Y2,RADIUS", PLACE, PLACE, RADIUS),
     .parts = {1, 2, 3, 4, 5}},
    {"shallows", EVENT_PAINT_SHALLOWS,
     NUMBERS("X,Y,X2,Y2,RADIUS,SPEED", PLACE, PLACE, RADIUS, {0, 1}), .parts = {1, 2, 3, 4, 5, 6}},
    {"select-shore", EVENT_SELECT_SHORE, NUMBERS("X,Y,X2,Y2,RADIUS", PLACE, PLACE, RADIUS),
     .parts = {1, 2, 3, 4, 5}},
    {"select-water", EVENT_SELECT_WATER, NUMBERS("X,Y,X2,Y2,RADIUS", PLACE, PLACE, RADIUS),
     .parts = {1, 2, 3, 4, 5}},
    {"invert", EVENT_INVERT, NOW},
    {"undo", EVENT_UNDO, NOW},
    {"carry", EVENT_CARRY, NUMBERS("X,Y,Z[,LILY]", ROOM, ROOM, ROOM, {0, MAX_BODIES}),
     .parts = {1, 2, 3, 4}},
    {"let-go", EVENT_LET_GO, NOW},
    {"pad", EVENT_PAD, NUMBERS("N,X,Z", {1, MOST_PADS}, POOL, POOL), .parts = {1, 2, 3}},
    {"flower", EVENT_FLOWER, NUMBERS("N,X,Z", {1, MOST_PADS / 4.0}, POOL, POOL),
     .parts = {1, 2, 3}},
    {"replant", EVENT_REPLANT, NOW},
    {"step", EVENT_STEP, NOW},
    {"seek", EVENT_SEEK, NUMBERS("SECONDS", {0, 1e9}), .parts = {1}},
    {"keep-dabs", EVENT_KEEP_DABS, .form = {TYPE_WHOLE, "N", {{0, INT32_MAX}}, NULL}, .parts = {1}},
    {"restart", EVENT_RESTART,
     NUMBERS("STEP[,TICKS]", {0, 1e12}, {-TICKS_PER_STEP, TICKS_PER_STEP}), .parts = {1, 2}},
    {"picture", EVENT_PICTURE, .is_path = true},
    {"remove-picture", EVENT_PICTURE, NOW},
    {"mask", EVENT_MASK, .is_path = true},
    {"remove-mask", EVENT_MASK, NOW},
    {"depth", EVENT_DEPTH, .is_path = true},
    {"remove-depth", EVENT_DEPTH, NOW},
    {"brushed", EVENT_BRUSHED, .is_path = true},
    {"remove-brushed", EVENT_BRUSHED, NOW},
    {"ripples", EVENT_RIPPLES, .is_path = true},
    {"fade", EVENT_FADE, NUMBERS("SECONDS", {0, 60}), .parts = {1}},
    {.name = NULL},
};

const event_key *event_key_for(event_kind kind) {
    const event_key *key = EVENT_KEYS;
    while (key->name && key->kind != kind) {
        key++;
    }
    return key;
}

value event_value_of(const event_key *key, value typed) {
    value made = {{0}};
    for (int32_t i = 0; i < MAX_PARTS; i++) {
        made.part[i] = key->parts[i] ? typed.part[key->parts[i] - 1] : 0;
    }
    return made;
}

event event_within_limits(event wanted) {
    if (wanted.kind == EVENT_SET) {
        wanted.value = value_clamped(&SETTINGS[wanted.setting].form, wanted.value);
    }
    for (const event_key *key = EVENT_KEYS; key->name; key++) {
        for (int32_t i = 0; key->kind == wanted.kind && i < MAX_PARTS; i++) {
            /* A 0 stands for a number that a shorter key leaves out. */
            if (key->parts[i] && wanted.value.part[i] != 0) {
                const range limit = key->form.ranges[key->parts[i] - 1];
                wanted.value.part[i] = clamped(wanted.value.part[i], limit.low, limit.high);
            }
        }
    }
    return wanted;
}
