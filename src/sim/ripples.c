/* docs/methods/scene-files.md has the format. Each transfer function both writes and reads, so the
 * two agree. */
#include "ripples.h"

#include "bodies/bodies.h"
#include "common/numbers.h"
#include "core/field/field.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static const char MAGIC[] = "ripples1";
static const char MAGIC_WITH_LIFE[] = "ripples2"; /* the list of bodies comes next */
static const double LARGEST = 1e6;                /* a larger number can only be damage */

enum {
    MAGIC_BYTES = sizeof MAGIC - 1,
    HEAD_NUMBERS = 3, /* columns, rows and splashes */
    MOTION_NUMBERS = 15,
    BALL_NUMBERS = MOTION_NUMBERS + 4 * MAX_BUBBLES,
    SPLASH_NUMBERS = 7,
    OSCILLATOR_BYTES = 2 * sizeof(double)
};

typedef struct cursor {
    uint8_t *at;
    bool reads, is_damaged;
} cursor;

/* Writes the bits, or else reads them, least significant byte first. */
static uint64_t transfer_bits(cursor *file, uint64_t bits, size_t bytes) {
    uint64_t transferred = 0;
    for (size_t i = 0; i < bytes; i++, file->at++) {
        *file->at = (uint8_t)(file->reads ? *file->at : bits >> 8 * i);
        transferred |= (uint64_t)*file->at << 8 * i;
    }
    return transferred;
}

static double transfer(cursor *file, double number) {
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    bits = transfer_bits(file, bits, sizeof bits);
    memcpy(&number, &bits, sizeof number);
    file->is_damaged |= !(fabs(number) <= LARGEST);
    return clamped(number, -LARGEST, LARGEST);
}

static void transfer_motion(cursor *file, body *self) {
    double *const vectors[] = {self->place, self->before, self->velocity, self->goal};
    for (int32_t i = 0; i < LENGTH_OF(vectors) * 3; i++) {
        vectors[i / 3][i % 3] = transfer(file, vectors[i / 3][i % 3]);
    }
    self->roll[0] = transfer(file, self->roll[0]);
    self->roll[1] = transfer(file, self->roll[1]);
    self->held = transfer(file, self->held) != 0;
}

/* Of the member of its union that a kind uses. */
static size_t state_bytes(body_kind kind) {
    static const size_t BYTES[BODY_KIND_COUNT] = {[BODY_FISH] = sizeof(fish),
                                                  [BODY_FOOD] = sizeof(morsel),
                                                  [BODY_PETAL] = sizeof(lily),
                                                  [BODY_PAD] = sizeof(lily),
                                                  [BODY_FLOWER] = sizeof(lily)};
    return BYTES[kind];
}

/* In the list, after its kind. */
static size_t body_bytes(body_kind kind) {
    return sizeof(uint32_t) + MOTION_NUMBERS * sizeof(double) + state_bytes(kind);
}

static void transfer_body(cursor *file, body *self) {
    uint8_t *const state = (uint8_t *)self + offsetof(body, fish);
    self->seed = (uint32_t)transfer_bits(file, self->seed, sizeof self->seed);
    transfer_motion(file, self);
    for (size_t at = 0; at < state_bytes(self->kind); at += sizeof(double)) {
        double number = 0;
        memcpy(&number, state + at, sizeof number);
        number = transfer(file, number);
        memcpy(state + at, &number, sizeof number);
    }
}

/* A byte for the count, and one before each body for its kind. False if it would pass `end`. */
static bool transfer_list(cursor *file, bodies *all, const uint8_t *end) {
    _Static_assert(MAX_BODIES <= UINT8_MAX, "the count fits a byte");
    all->count = (int32_t)transfer_bits(file, (uint64_t)all->count, 1);
    for (int32_t i = 0; i < all->count; i++) {
        if (i == MAX_BODIES || file->at == end) {
            return false;
        }
        body *const each = &all->items[i];
        const uint64_t kind = transfer_bits(file, each->kind, 1);
        if (kind >= BODY_KIND_COUNT || (size_t)(end - file->at) < body_bytes((body_kind)kind)) {
            return false;
        }
        each->kind = (body_kind)kind;
        transfer_body(file, each);
    }
    return true;
}

/* 0 if there is only the ball, which needs no list. */
static size_t list_bytes(const bodies *all) {
    size_t bytes = 1;
    for (int32_t i = 0; i < all->count; i++) {
        bytes += 1 + body_bytes(all->items[i].kind);
    }
    return all->count > (bodies_find(all, BODY_BALL) >= 0) ? bytes : 0;
}

/* This part has room for one ball, which is all zeros if the world has none. */
static void transfer_ball(cursor *file, bodies *all) {
    const int32_t index = bodies_find(all, BODY_BALL);
    body absent = {0};
    transfer_motion(file, index < 0 ? &absent : &all->items[index]);
    for (bubble *each = all->bubbles; each < all->bubbles + MAX_BUBBLES; each++) {
        for (int32_t axis = 0; axis < 3; axis++) {
            each->place[axis] = transfer(file, each->place[axis]);
        }
        each->radius = transfer(file, each->radius);
    }
}

static void transfer_field(cursor *file, const ripple_field *field) {
    for (int32_t i = 0; i < field->splash_count; i++) {
        splash *const drop = &field->splashes[i];
        float *const numbers[] = {&drop->x[0], &drop->y[0],   &drop->x[1],
                                  &drop->y[1], &drop->radius, &drop->strength};
        for (int32_t j = 0; j < LENGTH_OF(numbers); j++) {
            *numbers[j] = (float)transfer(file, *numbers[j]);
        }
        drop->age = (int32_t)transfer(file, drop->age);
    }
    int16_t *const grids[] = {field->now, field->before};
    for (int32_t i = 0; i < LENGTH_OF(grids); i++) {
        for (size_t cell = 0; cell < cell_count(field); cell++) {
            grids[i][cell] =
                (int16_t)transfer_bits(file, (uint16_t)grids[i][cell], sizeof(int16_t));
        }
    }
}

/* These fill the rest of the file, so one that ends early leaves the offsets at 0. */
static void transfer_oscillators(cursor *file, oscillators *all, size_t bytes) {
    for (size_t i = 0; i < (size_t)all->count && i < bytes / OSCILLATOR_BYTES; i++) {
        all->items[i].wave.offset = transfer(file, all->items[i].wave.offset);
        all->items[i].trip.offset = transfer(file, all->items[i].trip.offset);
    }
}

/* Without the list and the oscillators. */
static size_t size_of(extent cells, int32_t splashes) {
    return MAGIC_BYTES +
           sizeof(double) * (size_t)(HEAD_NUMBERS + BALL_NUMBERS + SPLASH_NUMBERS * splashes) +
           2 * sizeof(int16_t) * (size_t)cells.width * (size_t)cells.height;
}

bool ripples_of(const world *sim, ripples *saved, problem *why) {
    oscillators sources = sim->oscillators;
    const size_t rest = (size_t)sources.count * OSCILLATOR_BYTES;
    const size_t list = list_bytes(&sim->bodies);
    saved->size = list + size_of(sim->map.cells, sim->field->splash_count) + rest;
    if (!(saved->bytes = malloc(saved->size))) {
        return FAIL_NO_MEMORY(why);
    }
    memcpy(saved->bytes, list > 0 ? MAGIC_WITH_LIFE : MAGIC, MAGIC_BYTES);
    cursor file = {.at = saved->bytes + MAGIC_BYTES};
    bodies all = sim->bodies;
    if (list > 0) {
        transfer_list(&file, &all, saved->bytes + saved->size);
    }
    transfer(&file, sim->map.cells.width);
    transfer(&file, sim->map.cells.height);
    transfer(&file, sim->field->splash_count);
    transfer_ball(&file, &all);
    transfer_field(&file, sim->field);
    transfer_oscillators(&file, &sources, rest);
    return true;
}

static bool damaged(problem *why) {
    return FAIL(why, "these are not a recording's ripples, or they are damaged; without the "
                     "scene's `ripples` line it starts from calm water");
}

bool ripples_restore(world *sim, ripples saved, problem *why) {
    const size_t least = size_of((extent){0}, 0);
    if (saved.size < least) {
        return damaged(why);
    }
    cursor file = {.at = saved.bytes + MAGIC_BYTES, .reads = true};
    bodies all = sim->bodies;
    const bool has_list = memcmp(saved.bytes, MAGIC_WITH_LIFE, MAGIC_BYTES) == 0;
    if (has_list ? !transfer_list(&file, &all, saved.bytes + saved.size)
                 : memcmp(saved.bytes, MAGIC, MAGIC_BYTES) != 0) {
        return damaged(why);
    }
    saved.size -= (size_t)(file.at - saved.bytes) - MAGIC_BYTES;
    if (saved.size < least) {
        return damaged(why);
    }
    extent cells;
    cells.width = (int32_t)transfer(&file, 0);
    cells.height = (int32_t)transfer(&file, 0);
    const int32_t splashes = (int32_t)transfer(&file, 0);
    if (splashes < 0 || splashes > MAX_SPLASHES || smaller(cells.width, cells.height) < 1 ||
        larger(cells.width, cells.height) > RIPPLE_MAX_SIDE ||
        saved.size < size_of(cells, splashes)) {
        return damaged(why);
    }
    const size_t rest = saved.size - size_of(cells, splashes);
    if (rest % OSCILLATOR_BYTES != 0 || rest / OSCILLATOR_BYTES > MAX_SOURCES) {
        return damaged(why);
    }
    ripple_field *field = NULL;
    if (ripple_field_create(cells.width, cells.height, RIPPLE_SIMD_AUTO, &field) != RIPPLE_OK) {
        return FAIL_NO_MEMORY(why);
    }
    oscillators sources = sim->oscillators;
    field->splash_count = splashes;
    transfer_ball(&file, &all);
    transfer_field(&file, field);
    transfer_oscillators(&file, &sources, rest);
    if (!file.is_damaged) {
        ripple_field_copy(sim->field, field, (float)sim->map.cells.height / (float)cells.height);
        sim->oscillators = sources;
        sim->bodies = all;
        bodies_follow_settings(sim);
    }
    ripple_field_destroy(field);
    return !file.is_damaged || damaged(why);
}
