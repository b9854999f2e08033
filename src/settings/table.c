/* Makes rows.h into data. */
#include "settings.h"

#include "asset_names.inc"

#include <math.h>

#define SWITCH                                                                                     \
    { TYPE_SWITCH, NULL, {{0, 1}}, NULL }
#define WORDS(...)                                                                                 \
    { TYPE_WORD, NULL, {{0, 0}}, NAMED(__VA_ARGS__) }
#define WHOLE(pattern, ...)                                                                        \
    { TYPE_WHOLE, pattern, {__VA_ARGS__}, NULL }
#define REAL(pattern, ...)                                                                         \
    { TYPE_REAL, pattern, {__VA_ARGS__}, NULL }
#define NAMED(...)                                                                                 \
    (const char *const[]) {                                                                        \
        __VA_ARGS__, NULL                                                                          \
    }
#define REAL_OR(pattern, words, ...)                                                               \
    { TYPE_REAL, pattern, {__VA_ARGS__}, words }

const char *const GROUP_TITLES[GROUP_COUNT] = {
    "View", "Water", "Photo", "Tank", "3D pool", "Length and output", "Processor"};

#define NAMES(...) .names = NAMED(__VA_ARGS__)
#define CONTROL(...) .controls[0] = {__VA_ARGS__}
#define SECOND_CONTROL(...) .controls[1] = {__VA_ARGS__}

/* A wave halves in ln 4 times 2^damping steps. */
static double halving_seconds(double damping) {
    return log(4) * exp2(damping) / STEPS_PER_SECOND;
}

static double percent(double share) {
    return round(100 * share);
}

const setting SETTINGS[SETTING_COUNT] = {
#define SETTING(id, type, member, ...)                                                             \
    [SETTING_##id] = {.offset = offsetof(settings, member), __VA_ARGS__},
#include "rows.h"
#undef SETTING
};
