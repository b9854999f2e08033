/* Filters work along one axis at a time, and turn the grid over between the two. */
#include "grid.h"

#include "common/memory.h"
#include "common/numbers.h"

#include <stdlib.h>
#include <string.h>

static const float FAINT_WEIGHT = 0.002F;

grid grid_create(extent size) {
    return (grid){allocate((size_t)size.width * (size_t)size.height * sizeof(float)), size};
}

grid grid_copy(grid source) {
    const grid copy = grid_create(source.size);
    memcpy(copy.at, source.at, (size_t)grid_count(source) * sizeof(float));
    return copy;
}

void grid_free(grid *self) {
    free(self->at);
    *self = (grid){0};
}

void vector_grid_free(vector_grid *self) {
    grid_free(&self->x);
    grid_free(&self->y);
}

grid grid_below(grid whole, int32_t top) {
    return (grid){whole.at + (ptrdiff_t)top * whole.size.width,
                  {whole.size.width, whole.size.height - top}};
}

static grid create_turned(grid self) {
    return grid_create((extent){self.size.height, self.size.width});
}

/* Blurs down the columns, a whole row at a time. Near an edge, the mean is of fewer nodes. */
static void mean_down(grid from, int32_t radius, grid to) {
    const int32_t width = from.size.width;
    const int32_t height = from.size.height;
    double sums[MOST_GRID_SIDE] = {0};
    for (int32_t y = -radius; y < height; y++) {
        for (int32_t x = 0; y + radius < height && x < width; x++) {
            sums[x] += from.at[(y + radius) * width + x];
        }
        const double share = 1.0 / (smaller(y + radius + 1, height) - larger(y - radius, 0));
        for (int32_t x = 0; y >= 0 && x < width; x++) {
            to.at[y * width + x] = (float)(sums[x] * share);
        }
        for (int32_t x = 0; y >= radius && x < width; x++) {
            sums[x] -= from.at[(y - radius) * width + x];
        }
    }
}

static void turn(grid from, grid to) {
    for (int32_t y = 0; y < from.size.height; y++) {
        for (int32_t x = 0; x < from.size.width; x++) {
            to.at[x * from.size.height + y] = from.at[y * from.size.width + x];
        }
    }
}

void grid_blur(grid self, double radius) {
    grid spare = grid_create(self.size);
    const grid self_turned = {self.at, {self.size.height, self.size.width}};
    const grid spare_turned = {spare.at, self_turned.size};
    mean_down(self, rounded(radius), spare);
    mean_down(spare, rounded(radius), self);
    turn(self, spare_turned);
    mean_down(spare_turned, rounded(radius), self_turned);
    mean_down(self_turned, rounded(radius), spare_turned);
    turn(spare_turned, self);
    grid_free(&spare);
}

void grid_blur_weighted(grid self, grid weights, grid blurred, double radius, grid otherwise) {
    for (int32_t i = 0; i < grid_count(self); i++) {
        self.at[i] *= weights.at[i];
    }
    grid_blur(self, radius);
    for (int32_t i = 0; i < grid_count(self); i++) {
        const float missing = blurred.at[i] < FAINT_WEIGHT ? FAINT_WEIGHT - blurred.at[i] : 0;
        self.at[i] = (self.at[i] + (otherwise.at ? missing * otherwise.at[i] : 0)) /
                     (blurred.at[i] + missing);
    }
}

static float greater(float a, float b) {
    return a > b ? a : b;
}

/* The greatest of each three in a row, or with a sign of -1 the least. It writes rows as columns.
 */
static void spread_across(grid from, float sign, grid to) {
    const int32_t width = from.size.width;
    for (int32_t y = 0; y < from.size.height; y++) {
        const float *const row = from.at + (ptrdiff_t)y * width;
        for (int32_t x = 0; x < width; x++) {
            to.at[x * from.size.height + y] =
                sign * greater(sign * row[x], greater(sign * row[larger(x - 1, 0)],
                                                      sign * row[smaller(x + 1, width - 1)]));
        }
    }
}

void grid_fill_dips(grid self) {
    grid turned = create_turned(self);
    spread_across(self, 1, turned);
    spread_across(turned, 1, self);
    spread_across(self, -1, turned);
    spread_across(turned, -1, self);
    grid_free(&turned);
}
