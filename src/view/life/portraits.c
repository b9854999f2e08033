#include "portraits.h"

#include "common/bitmap.h"
#include "common/memory.h"
#include "common/numbers.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIN_STEPS = 16,
    SUN_STEPS = 16,
    PATCH_BYTES = 16, /* which divides the bytes of any row */
    FIN_BITS = 0xFF   /* of a key */
};

/* The bits that a fish's side fins flip in a few pixels of a row. */
typedef struct fin_patch {
    uint32_t offset; /* bytes into the picture */
    uint8_t flips[PATCH_BYTES];
} fin_patch;

/* With no patches, it is yet to be painted. */
typedef struct fin_pose {
    fin_patch *patches;
    int32_t count;
} fin_pose;

typedef struct portrait {
    uint64_t key;
    int64_t used; /* the request that last asked for it */
    ripple_image whole;
    fin_pose poses[FIN_STEPS + 1];
} portrait;

struct portraits {
    portrait kept[MAX_BODIES + 1];
    int64_t requests;
};

portraits *portraits_create(void) {
    return allocate(sizeof(portraits));
}

static void clear(portrait *one) {
    bitmap_free(&one->whole);
    for (int32_t i = 0; i < LENGTH_OF(one->poses); i++) {
        free(one->poses[i].patches);
    }
    *one = (portrait){0};
}

void portraits_destroy(portraits *self) {
    for (int32_t i = 0; self && i < LENGTH_OF(self->kept); i++) {
        clear(&self->kept[i]);
    }
    free(self);
}

static int32_t length_for(int32_t pixels_long) {
    static const int32_t lengths[] = {16, 24, 32, 48, 64, 96, 128, 160, 192, 256, 320, 384};
    for (int32_t i = 0; i < LENGTH_OF(lengths); i++) {
        if (lengths[i] >= pixels_long) {
            return lengths[i];
        }
    }
    return LONGEST_PORTRAIT;
}

static int32_t fin_step(const figure *shown) {
    return shown->kind == BODY_FISH ? rounded(clamped(shown->fins, 0, 1) * FIN_STEPS) : 0;
}

static int32_t sun_step(const figure *shown) {
    return rounded((shown->sun - floor(shown->sun)) * SUN_STEPS) % SUN_STEPS;
}

ripple_image portrait_top(const figure *shown, const ripple_image *whole) {
    ripple_image top = *whole;
    top.height /= shown->is_round ? 2 : 1;
    return top;
}

uint64_t portrait_key(const figure *shown, int32_t pixels_long) {
    return (uint64_t)shown->seed << 32 | (uint64_t)shown->kind << 24 |
           (uint64_t)shown->is_round << 23 | (uint64_t)sun_step(shown) << 19 |
           (uint64_t)length_for(pixels_long) << 8 | (uint64_t)fin_step(shown);
}

/* The one with this key, whatever its fins, or else the one that has lain unused the longest. */
static portrait *place_for(portraits *self, uint64_t key) {
    portrait *oldest = self->kept;
    for (int32_t i = 0; i < LENGTH_OF(self->kept); i++) {
        portrait *one = &self->kept[i];
        if ((one->key | FIN_BITS) == (key | FIN_BITS)) {
            return one;
        }
        oldest = one->used < oldest->used ? one : oldest;
    }
    return oldest;
}

/* A fish has no side fins yet. */
static bool paint_anew(portrait *one, const figure *shown, int32_t length) {
    problem why = {0};
    const bool finned = shown->kind == BODY_FISH;
    const int32_t rows = finned ? rounded(length / FISH_ASPECT) : length;
    const extent size = {length, shown->is_round ? 2 * rows : rows};
    const float sun = (float)sun_step(shown) / SUN_STEPS;
    clear(one);
    if (!bitmap_resize(&one->whole, size, &why)) {
        return false;
    }
    const ripple_image *blank = &one->whole;
    memset(blank->pixels, 0, (size_t)(blank->pitch * blank->height));
    if (finned) {
        ripple_image part = portrait_top(shown, blank);
        paint_koi(shown->seed, &part);
        if (shown->is_round) {
            part.pixels = bitmap_at(blank, 0, rows);
            paint_koi_skin(shown->seed, &part);
        }
    } else if (shown->kind == BODY_PAD) {
        paint_pad(shown->seed, sun, blank);
    } else if (shown->kind == BODY_FLOWER) {
        paint_flower(shown->seed, sun, blank);
    } else if (shown->kind == BODY_PETAL) {
        paint_petal(shown->seed, sun, blank);
    } else {
        paint_pellet(shown->seed, blank);
    }
    return true;
}

/* Adds the fins to a fish that has none, or takes them off again. */
static void flip_fins(const ripple_image *top, const fin_pose *fins) {
    for (int32_t i = 0; i < fins->count; i++) {
        const fin_patch *const patch = &fins->patches[i];
        uint8_t bytes[PATCH_BYTES]; /* a copy, which the compiler can flip at once */
        memcpy(bytes, top->pixels + patch->offset, sizeof bytes);
        for (int32_t byte = 0; byte < PATCH_BYTES; byte++) {
            bytes[byte] ^= patch->flips[byte];
        }
        memcpy(top->pixels + patch->offset, bytes, sizeof bytes);
    }
}

/* Paints them on a copy, and keeps what differs. */
static bool paint_pose(fin_pose *fins, const figure *shown, const ripple_image *bare) {
    const size_t bytes = (size_t)(bare->pitch * bare->height);
    ripple_image finned = {0};
    if (!bitmap_resize(&finned, bitmap_size(bare), &(problem){0})) {
        return false;
    }
    memcpy(finned.pixels, bare->pixels, bytes);
    paint_side_fins(shown->seed, (float)fin_step(shown) / FIN_STEPS, &finned);
    for (uint32_t offset = 0; offset < bytes; offset += PATCH_BYTES) {
        if (memcmp(bare->pixels + offset, finned.pixels + offset, PATCH_BYTES) != 0) {
            fin_patch patch = {.offset = offset};
            for (uint32_t byte = 0; byte < PATCH_BYTES; byte++) {
                patch.flips[byte] = bare->pixels[offset + byte] ^ finned.pixels[offset + byte];
            }
            fins->patches = array_grow(fins->patches, (size_t)fins->count, sizeof patch);
            fins->patches[fins->count++] = patch;
        }
    }
    bitmap_free(&finned);
    return true;
}

const ripple_image *portraits_get(portraits *self, const figure *shown, int32_t pixels_long) {
    const uint64_t key = portrait_key(shown, pixels_long);
    portrait *one = place_for(self, key);
    if ((one->key | FIN_BITS) != (key | FIN_BITS) &&
        !paint_anew(one, shown, length_for(pixels_long))) {
        return NULL;
    }
    if (one->key != key && shown->kind == BODY_FISH) {
        const ripple_image top = portrait_top(shown, &one->whole);
        fin_pose *const fins = &one->poses[fin_step(shown)];
        flip_fins(&top, &one->poses[one->key & FIN_BITS]);
        if (fins->count == 0 && !paint_pose(fins, shown, &top)) {
            clear(one);
            return NULL;
        }
        flip_fins(&top, fins);
    }
    one->key = key;
    one->used = ++self->requests;
    return &one->whole;
}
