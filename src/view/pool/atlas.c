/* Tiles lie on shelves in the order of their kinds and seeds, so they seldom move. */
#include "atlas.h"

#include "common/numbers.h"

#include <string.h>

enum {
    ATLAS_WIDTH = 4 * LONGEST_PORTRAIT,
    CROWD = 40, /* of fish and pads, beyond which each gets a smaller picture */
    TAPS = 3    /* along each side of a silhouette's cell */
};

double figure_span(const figure *shown) {
    return shown->width * (shown->kind == BODY_FISH ? FISH_ASPECT : 1);
}

static uint8_t alpha_at(const ripple_image *picture, int32_t x, int32_t y) {
    return bitmap_at(picture, x, y)[3];
}

static void take_silhouette(atlas_tile *tile, const ripple_image *picture) {
    const int32_t taps = (SILHOUETTE_SIDE - 2 * SILHOUETTE_RIM) * TAPS;
    float sharp[SILHOUETTE_SIDE][SILHOUETTE_SIDE] = {{0}};
    for (int32_t y = 0; y < taps; y++) {
        for (int32_t x = 0; x < taps; x++) {
            sharp[SILHOUETTE_RIM + y / TAPS][SILHOUETTE_RIM + x / TAPS] +=
                (float)alpha_at(picture, (2 * x + 1) * picture->width / (2 * taps),
                                (2 * y + 1) * picture->height / (2 * taps));
        }
    }
    static const float WEIGHTS[5] = {1, 2, 2, 2, 1};
    const float total = 8 * 8 * TAPS * TAPS * UINT8_MAX;
    memset(tile->silhouette, 0, sizeof tile->silhouette);
    for (int32_t down = 0; down < 5; down++) {
        for (int32_t across = 0; across < 5; across++) {
            const float weight = WEIGHTS[down] * WEIGHTS[across] / total;
            for (int32_t y = SILHOUETTE_RIM; y < SILHOUETTE_SIDE - SILHOUETTE_RIM; y++) {
                for (int32_t x = SILHOUETTE_RIM; x < SILHOUETTE_SIDE - SILHOUETTE_RIM; x++) {
                    tile->silhouette[y + down - 2][x + across - 2] += sharp[y][x] * weight;
                }
            }
        }
    }
}

static void take_reach(atlas_tile *tile, const ripple_image *picture) {
    memset(tile->reach, 0, sizeof tile->reach);
    for (int32_t x = 0; x < picture->width; x++) {
        int32_t y = 0;
        while (y < picture->height / 2 &&
               (alpha_at(picture, x, y) | alpha_at(picture, x, picture->height - 1 - y)) == 0) {
            y++;
        }
        float *const ends = &tile->reach[x * (MOST_JOINTS - 1) / picture->width];
        for (int32_t i = 0; i < 2; i++) {
            ends[i] = fmaxf(ends[i], 0.5F - (float)y / (float)picture->height);
        }
    }
}

static uint64_t rank_of(const figure *shown) {
    return (uint64_t)shown->kind << 32 | shown->seed;
}

static void sort_by_rank(const figure *figures, int32_t count, int32_t *order) {
    for (int32_t i = 0; i < count; i++) {
        int32_t at = i;
        for (; at > 0 && rank_of(&figures[order[at - 1]]) > rank_of(&figures[i]); at--) {
            order[at] = order[at - 1];
        }
        order[at] = i;
    }
}

static int32_t longest_picture(const figure *figures, int32_t count) {
    int32_t large = 0;
    for (int32_t i = 0; i < count; i++) {
        large += figures[i].kind == BODY_FISH || figures[i].kind == BODY_PAD;
    }
    return large > CROWD ? LONGEST_PORTRAIT / 2 : LONGEST_PORTRAIT;
}

bool atlas_update(atlas *self, gpu *card, const figure *figures, int32_t count,
                  double pixels_per_unit, problem *why) {
    int32_t order[MAX_BODIES];
    const ripple_image *pictures[MAX_BODIES];
    uint64_t keys[MAX_BODIES];
    ripple_box boxes[MAX_BODIES];
    const int32_t longest = longest_picture(figures, count);
    int32_t rows = 0;
    self->painted = self->painted || count == 0 ? self->painted : portraits_create();
    sort_by_rank(figures, count, order);
    for (int32_t i = 0, left = 0, top = 0; i < count; i++) {
        const figure *const shown = &figures[order[i]];
        const int32_t pixels = rounded(fmin(figure_span(shown) * pixels_per_unit, longest));
        keys[i] = portrait_key(shown, pixels);
        pictures[i] = portraits_get(self->painted, shown, pixels);
        if (!pictures[i]) {
            return FAIL_NO_MEMORY(why);
        }
        if (left + pictures[i]->width > ATLAS_WIDTH) {
            left = 0;
            top = rows;
        }
        boxes[i] = (ripple_box){left, top, left + pictures[i]->width, top + pictures[i]->height};
        left = boxes[i].right;
        rows = larger(rows, boxes[i].bottom);
    }
    const bool grows = rows > self->rows;
    if (grows) {
        self->rows = rows;
        gpu_resize(card, UNIT_PORTRAITS, (extent){ATLAS_WIDTH, rows});
    }
    for (int32_t i = 0; i < count; i++) {
        atlas_tile *const tile = &self->tiles[i];
        if (grows || keys[i] != tile->key || memcmp(&boxes[i], &tile->box, sizeof *boxes) != 0) {
            tile->key = keys[i];
            tile->box = boxes[i];
            const ripple_image top = portrait_top(&figures[order[i]], pictures[i]);
            take_silhouette(tile, &top);
            take_reach(tile, &top);
            gpu_upload_part(UNIT_PORTRAITS, tile->box, pictures[i]->pixels);
        }
        self->of_figure[order[i]] = tile;
    }
    for (int32_t i = count; i < MAX_BODIES; i++) {
        self->tiles[i].key = 0; /* others may be drawn over it */
    }
    return true;
}

void atlas_free(atlas *self) {
    portraits_destroy(self->painted);
}
