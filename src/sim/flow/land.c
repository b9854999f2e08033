/* Both questions are answered by gathering the nodes of land that join each other. */
#include "land.h"

#include "common/bitmap.h"
#include "common/memory.h"

#include <stdlib.h>

static const double UPRIGHT = 1.3;    /* the least height of what stands, in its own widths */
static const double MOST_WIDTH = 0.3; /* of what stands, in the stage's shorter side */

/* Nodes of land, as indices. `rest` is the water, in which they have been set to 1. */
typedef struct gathering {
    grid rest;
    int32_t *nodes;
    int32_t count;
} gathering;

static gathering gathering_in(grid water) {
    return (gathering){grid_copy(water), allocate((size_t)grid_count(water) * sizeof(int32_t)), 0};
}

static void gathering_free(gathering *self) {
    grid_free(&self->rest);
    free(self->nodes);
}

/* Returns whether it was land. */
static bool take(gathering *self, int32_t x, int32_t y) {
    const extent size = self->rest.size;
    const int32_t i = y * size.width + x;
    const bool is_land =
        x >= 0 && x < size.width && y >= 0 && y < size.height && self->rest.at[i] < 1;
    if (is_land) {
        self->rest.at[i] = 1;
        self->nodes[self->count++] = i;
    }
    return is_land;
}

/* Takes all that joins the nodes taken so far, and returns the size of the box around them. */
static extent take_joined(gathering *self) {
    ripple_box box = {.left = self->rest.size.width, .top = self->rest.size.height};
    for (int32_t next = 0; next < self->count; next++) {
        const int32_t x = self->nodes[next] % self->rest.size.width;
        const int32_t y = self->nodes[next] / self->rest.size.width;
        box = (ripple_box){smaller(box.left, x), smaller(box.top, y), larger(box.right, x + 1),
                           larger(box.bottom, y + 1)};
        take(self, x - 1, y);
        take(self, x + 1, y);
        take(self, x, y - 1);
        take(self, x, y + 1);
    }
    return box_extent(box);
}

/* What stands has water to its left and right. It may join the land above or below. */
void land_drop_standing(grid water, double side) {
    grid_fill_dips(water);
    gathering land = gathering_in(water);
    for (int32_t y = 0; y < water.size.height; y++) {
        for (int32_t x = 0; take(&land, x, y);) {
            x++;
        }
        for (int32_t x = water.size.width - 1; take(&land, x, y);) {
            x--;
        }
    }
    for (int32_t i = 0; i < grid_count(water); i++) {
        land.count = 0;
        if (take(&land, i % water.size.width, i / water.size.width)) {
            const extent size = take_joined(&land);
            const bool stands =
                size.height >= UPRIGHT * size.width && size.width <= MOST_WIDTH * side;
            for (int32_t k = 0; stands && k < land.count; k++) {
                water.at[land.nodes[k]] = 1;
            }
        }
    }
    gathering_free(&land);
}

grid land_find_mainland(grid water) {
    gathering land = gathering_in(water);
    for (int32_t x = 0; x < water.size.width; x++) {
        take(&land, x, 0);
        take(&land, x, water.size.height - 1);
    }
    for (int32_t y = 0; y < water.size.height; y++) {
        take(&land, 0, y);
        take(&land, water.size.width - 1, y);
    }
    take_joined(&land);
    const grid mainland = grid_create(water.size);
    for (int32_t k = 0; k < land.count; k++) {
        mainland.at[land.nodes[k]] = 1 - water.at[land.nodes[k]];
    }
    gathering_free(&land);
    return mainland;
}
