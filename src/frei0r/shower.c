/* Each epoch's drops fall in a field of their own, which lasts two epochs; the water is the sum. */
#include "shower.h"

#include "sim/rain.h"

#include <stdlib.h>

/* Integer water never forgets its rounding, so a pre-roll of one endless field would only come
 * close to straight play. A field that starts still at a fixed step can be replayed exactly. */
enum {
    LIVE_EPOCHS = 2
};

/* An epoch outlasts a splash's bobbing and then a fall to 1/400 of its height, so that nothing
 * visible is lost with a field. Heights fall by e in 2^(damping + 1) steps. */
enum {
    BOBBING_STEPS = 96,
    FADES_BY_E = 6
};

static const double DROP_RADIUS = 4.5; /* cells */

typedef struct epoch {
    ripple_field *field;
    bool begun;
    int64_t start; /* its first step */
    int64_t step;  /* the step that the field shows */
} epoch;

struct shower {
    weather sky; /* under which the epochs have run */
    epoch epochs[LIVE_EPOCHS];
    ripple_field *sum;
    size_t cells;
    int16_t *now, *before; /* the sum, on its way into the field */
};

shower *shower_create(int32_t columns, int32_t rows) {
    shower *const rain = calloc(1, sizeof *rain);
    if (!rain) {
        return NULL;
    }
    rain->cells = (size_t)columns * (size_t)rows;
    rain->now = calloc(rain->cells, sizeof *rain->now);
    rain->before = calloc(rain->cells, sizeof *rain->before);
    bool made = rain->now && rain->before &&
                ripple_field_create(columns, rows, RIPPLE_SIMD_AUTO, &rain->sum) == RIPPLE_OK;
    for (int32_t i = 0; made && i < LIVE_EPOCHS; i++) {
        ripple_field **const field = &rain->epochs[i].field;
        made = ripple_field_create(columns, rows, RIPPLE_SIMD_AUTO, field) == RIPPLE_OK;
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

static void let_fall(ripple_field *field, const weather *sky, int64_t step) {
    rainfall rain = rain_of(((uint64_t)sky->seed << 40) + (uint64_t)step, sky->rain);
    for (raindrop drop; rain_next(&rain, &drop);) {
        splash(field, drop.x, drop.y, drop.size, drop.strength);
    }
    if (sky->has_drop && step == sky->drop_step) {
        splash(field, sky->drop_x, sky->drop_y, 1, 1);
    }
}

static void play(epoch *era, const weather *sky, int64_t start, int64_t length, int64_t step) {
    if (!era->begun || era->start != start || era->step > step) {
        ripple_field_calm(era->field);
        ripple_field_set_damping(era->field, sky->damping);
        *era = (epoch){.field = era->field, .begun = true, .start = start, .step = start};
    }
    for (; era->step < step; era->step++) {
        ripple_field_advance(era->field);
        if (era->step < start + length) {
            let_fall(era->field, sky, era->step);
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

void shower_seek(shower *rain, const weather *sky, int64_t step) {
    if (!same_weather(&rain->sky, sky)) {
        rain->sky = *sky;
        for (int32_t i = 0; i < LIVE_EPOCHS; i++) {
            rain->epochs[i].begun = false;
        }
    }
    const int64_t length = BOBBING_STEPS + ((int64_t)FADES_BY_E << (sky->damping + 1));
    const int64_t newest = step / length - (step % length < 0);
    for (int64_t index = newest; index > newest - LIVE_EPOCHS; index--) {
        play(&rain->epochs[(uint64_t)index % LIVE_EPOCHS], sky, index * length, length, step);
    }
    const ripple_field *const even = rain->epochs[0].field;
    const ripple_field *const odd = rain->epochs[1].field;
    add(rain->now, ripple_field_heights(even), ripple_field_heights(odd), rain->cells);
    add(rain->before, ripple_field_previous_heights(even), ripple_field_previous_heights(odd),
        rain->cells);
    ripple_field_load(rain->sum, rain->now, rain->before);
}
