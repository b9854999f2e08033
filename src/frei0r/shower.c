/* Time is cut into epochs. Each epoch's drops fall in a field of their own, which starts still and
 * is kept for two epochs, and the water is the sum of the two fields. So a seek replays two epochs
 * at most, and is exact. One endless field would have to be replayed from its start, because
 * integer water never forgets its rounding. */
#include "shower.h"

#include "sim/rain.h"

#include <stdlib.h>

enum {
    LIVE_EPOCHS = 2
};

/* Nothing visible may be left in a field when it is dropped. So an epoch lasts for a splash's
 * bobbing, and then for a fall to 1/400 of its height: six times 2^(damping + 1) steps, in each of
 * which heights fall by a factor of e. */
enum {
    BOBBING_STEPS = 96,
    TIME_CONSTANTS = 6
};

static const double DROP_RADIUS = 4.5; /* cells */

typedef struct epoch {
    ripple_field *field;
    bool begun;
    int64_t start; /* its first step */
    int64_t step;  /* the step that the field shows */
} epoch;

struct shower {
    weather conditions; /* under which the epochs have run */
    epoch epochs[LIVE_EPOCHS];
    ripple_field *sum;
    size_t cells;
    int16_t *now, *before; /* the sum, on its way into the field */
};

static bool create_field(int32_t columns, int32_t rows, ripple_field **field) {
    return ripple_field_create(columns, rows, RIPPLE_SIMD_AUTO, field) == RIPPLE_OK &&
           ripple_field_set_reflection(*field, RIPPLE_REFLECTION_UPRIGHT) == RIPPLE_OK;
}

shower *shower_create(int32_t columns, int32_t rows) {
    shower *const rain = calloc(1, sizeof *rain);
    if (!rain) {
        return NULL;
    }
    rain->cells = (size_t)columns * (size_t)rows;
    rain->now = calloc(rain->cells, sizeof *rain->now);
    rain->before = calloc(rain->cells, sizeof *rain->before);
    bool made = rain->now && rain->before && create_field(columns, rows, &rain->sum);
    for (int32_t i = 0; made && i < LIVE_EPOCHS; i++) {
        made = create_field(columns, rows, &rain->epochs[i].field);
    }
    if (!made) {
        shower_destroy(rain);
        return NULL;
    }
    return rain;
}

void shower_destroy(shower *rain) {
    if (rain) {
        for (int32_t i = 0; i < LIVE_EPOCHS; i++) {
            ripple_field_destroy(rain->epochs[i].field);
        }
        ripple_field_destroy(rain->sum);
        free(rain->now);
        free(rain->before);
        free(rain);
    }
}

const ripple_field *shower_field(const shower *rain) {
    return rain->sum;
}

static void splash(ripple_field *field, double x, double y, double size, double strength) {
    ripple_field_splash(field, (float)(x * ripple_field_columns(field)),
                        (float)(y * ripple_field_rows(field)), (float)(DROP_RADIUS * size),
                        (float)strength);
}

static void add_drops(ripple_field *field, const weather *conditions, int64_t step) {
    rainfall rain = rain_of(((uint64_t)conditions->seed << 40) + (uint64_t)step, conditions->rain);
    for (raindrop drop; rain_next(&rain, &drop);) {
        splash(field, drop.x, drop.y, drop.size, drop.strength);
    }
    if (conditions->has_drop && step == conditions->drop_step) {
        splash(field, conditions->drop_x, conditions->drop_y, 1, 1);
    }
}

static void play(epoch *current, const weather *conditions, int64_t start, int64_t length,
                 int64_t step) {
    if (!current->begun || current->start != start || current->step > step) {
        ripple_field_calm(current->field);
        ripple_field_set_damping(current->field, conditions->damping);
        *current = (epoch){.field = current->field, .begun = true, .start = start, .step = start};
    }
    for (; current->step < step; current->step++) {
        ripple_field_advance(current->field);
        if (current->step < start + length) {
            add_drops(current->field, conditions, current->step);
        }
    }
}

static bool same_weather(const weather *a, const weather *b) {
    return a->rain == b->rain && a->seed == b->seed && a->damping == b->damping &&
           a->has_drop == b->has_drop && a->drop_step == b->drop_step && a->drop_x == b->drop_x &&
           a->drop_y == b->drop_y;
}

static void add(int16_t *sum, const int16_t *a, const int16_t *b, size_t count) {
    _Static_assert(2 * RIPPLE_MAX_HEIGHT <= INT16_MAX, "the sum of two heights fits");
    for (size_t i = 0; i < count; i++) {
        sum[i] = (int16_t)(a[i] + b[i]);
    }
}

void shower_seek(shower *rain, const weather *conditions, int64_t step) {
    if (!same_weather(&rain->conditions, conditions)) {
        rain->conditions = *conditions;
        for (int32_t i = 0; i < LIVE_EPOCHS; i++) {
            rain->epochs[i].begun = false;
        }
    }
    const int64_t length = BOBBING_STEPS + ((int64_t)TIME_CONSTANTS << (conditions->damping + 1));
    const int64_t newest = step / length - (step % length < 0);
    for (int64_t index = newest; index > newest - LIVE_EPOCHS; index--) {
        play(&rain->epochs[(uint64_t)index % LIVE_EPOCHS], conditions, index * length, length,
             step);
    }
    const ripple_field *const even = rain->epochs[0].field;
    const ripple_field *const odd = rain->epochs[1].field;
    add(rain->now, ripple_field_heights(even), ripple_field_heights(odd), rain->cells);
    add(rain->before, ripple_field_previous_heights(even), ripple_field_previous_heights(odd),
        rain->cells);
    ripple_field_load(rain->sum, rain->now, rain->before);
}
