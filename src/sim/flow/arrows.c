/* Each node takes a mean of the arrows, weighted by the inverse fourth power of their distance.
 * Heading and pace have separate means, so that water keeps its speed round a bend. Lengths are in
 * the stage's shorter side. */
#include "arrows.h"

#include "common/numbers.h"
#include "core/exact.h"

static const double USUAL_LENGTH = 0.25; /* of an arrow with a pace of 1 */
static const double LEAST_LENGTH = 1e-4;
static const double MOST_PACE = 2.5;
static const float SOFTNESS = 0.05F; /* arrows closer together than this blend */
static const float REACH = 0.25F;    /* at which an arrow counts as much as `degrees` does */
/* A mean heading shorter than this is of arrows that oppose each other, and the water slows. */
static const float LEAST_AGREEMENT = 0.5F;

arrows arrows_of(const apparatus *pieces, double degrees) {
    arrows all = {.degrees = degrees};
    for (const piece *one = pieces->items; one < pieces->items + pieces->count; one++) {
        if (one->kind == EVENT_ARROW && distance_between(one->from, one->to) >= LEAST_LENGTH) {
            all.items[all.count].from = one->from;
            all.items[all.count++].to = one->to;
        }
    }
    return all;
}

bool same_arrows(const arrows *a, const arrows *b) {
    bool same = a->degrees == b->degrees && a->count == b->count;
    for (int32_t i = 0; same && i < a->count; i++) {
        same = distance_between(a->items[i].from, b->items[i].from) == 0 &&
               distance_between(a->items[i].to, b->items[i].to) == 0;
    }
    return same;
}

/* Weighted sums along one row of nodes. */
typedef struct row_sums {
    float x[MOST_GRID_SIDE], y[MOST_GRID_SIDE], pace[MOST_GRID_SIDE], weight[MOST_GRID_SIDE];
} row_sums;

static float weight_at(float distance_squared) {
    const float softened = distance_squared + SOFTNESS * SOFTNESS;
    return 1 / (softened * softened);
}

static void add_degrees(double degrees, int32_t width, row_sums *sums) {
    const float weight = degrees >= 0 ? weight_at(REACH * REACH) : 0;
    const float right = (float)sine_of_turns(degrees / 360);
    const float down = (float)sine_of_turns(degrees / 360 - 0.25);
    for (int32_t x = 0; x < width; x++) {
        sums->x[x] = weight * right;
        sums->y[x] = weight * down;
        sums->pace[x] = sums->weight[x] = weight;
    }
}

/* The ends are measured from the row's first node, and its nodes are `spacing` apart. */
static void add_arrow(point from, point to, float spacing, int32_t width, row_sums *sums) {
    const float length = (float)distance_between(from, to);
    const float right = (float)(to.x - from.x) / length;
    const float down = (float)(to.y - from.y) / length;
    const float pace = (float)fmin(sqrt(length / USUAL_LENGTH), MOST_PACE);
    const float away_y = (float)-from.y;
    for (int32_t x = 0; x < width; x++) {
        const float away_x = (float)x * spacing - (float)from.x;
        const float along = away_x * right + away_y * down;
        const float aside = away_y * right - away_x * down;
        const float ahead = along > 0 ? along : 0;
        const float beyond = along - (ahead < length ? ahead : length);
        const float weight = weight_at(beyond * beyond + aside * aside);
        sums->x[x] += weight * right;
        sums->y[x] += weight * down;
        sums->pace[x] += weight * pace;
        sums->weight[x] += weight;
    }
}

void arrows_spread(const arrows *all, double stage_aspect, vector_grid headings, grid paces) {
    const int32_t width = paces.size.width;
    const point stage = {fmax(stage_aspect, 1), fmax(1 / stage_aspect, 1)};
    row_sums sums;
    for (int32_t y = 0; y < paces.size.height; y++) {
        const double row = (double)y / (paces.size.height - 1);
        add_degrees(all->degrees, width, &sums);
        for (int32_t i = 0; i < all->count; i++) {
            const point from = all->items[i].from;
            const point to = all->items[i].to;
            add_arrow((point){from.x * stage.x, (from.y - row) * stage.y},
                      (point){to.x * stage.x, (to.y - row) * stage.y},
                      (float)(stage.x / (width - 1)), width, &sums);
        }
        for (int32_t x = 0; x < width; x++) {
            const float right = sums.x[x] / sums.weight[x];
            const float down = sums.y[x] / sums.weight[x];
            const float length = sqrtf(right * right + down * down);
            const float scale = 1 / (length > LEAST_AGREEMENT ? length : LEAST_AGREEMENT);
            headings.x.at[y * width + x] = right * scale;
            headings.y.at[y * width + x] = down * scale;
            paces.at[y * width + x] = sums.pace[x] / sums.weight[x];
        }
    }
}
