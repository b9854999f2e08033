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

static float weight_at(float distance_squared) {
    const float softened = distance_squared + SOFTNESS * SOFTNESS;
    return 1 / (softened * softened);
}

/* These two give weights, which are not yet shares. */
static arrow_zone zone_of_degrees(double degrees, extent nodes) {
    const arrow_zone made = {{sine_of_turns(degrees / 360), sine_of_turns(degrees / 360 - 0.25)},
                             grid_create(nodes)};
    for (int32_t i = 0; i < grid_count(made.share); i++) {
        made.share.at[i] = weight_at(REACH * REACH);
    }
    return made;
}

static arrow_zone zone_of_arrow(point from, point to, point stage, extent nodes) {
    const float length = (float)distance_between(from, to);
    const float right = (float)(to.x - from.x) / length;
    const float down = (float)(to.y - from.y) / length;
    const float spacing = (float)(stage.x / (nodes.width - 1));
    const arrow_zone made = {{right, down}, grid_create(nodes)};
    for (int32_t y = 0; y < nodes.height; y++) {
        const float away_y = (float)(stage.y * y / (nodes.height - 1) - from.y);
        for (int32_t x = 0; x < nodes.width; x++) {
            const float away_x = (float)x * spacing - (float)from.x;
            const float along = away_x * right + away_y * down;
            const float aside = away_y * right - away_x * down;
            const float ahead = along > 0 ? along : 0;
            const float beyond = along - (ahead < length ? ahead : length);
            made.share.at[y * nodes.width + x] = weight_at(beyond * beyond + aside * aside);
        }
    }
    return made;
}

arrow_zones arrows_spread(const arrows *all, double stage_aspect, vector_grid headings,
                          grid paces) {
    const point stage = {fmax(stage_aspect, 1), fmax(1 / stage_aspect, 1)};
    arrow_zones zones = {.count = all->count};
    float pace_of[LENGTH_OF(zones.items)] = {0};
    for (int32_t k = 0; k < all->count; k++) {
        const point from = {all->items[k].from.x * stage.x, all->items[k].from.y * stage.y};
        const point to = {all->items[k].to.x * stage.x, all->items[k].to.y * stage.y};
        zones.items[k] = zone_of_arrow(from, to, stage, paces.size);
        pace_of[k] = (float)fmin(sqrt(distance_between(from, to) / USUAL_LENGTH), MOST_PACE);
    }
    if (all->degrees >= 0) {
        pace_of[zones.count] = 1;
        zones.items[zones.count++] = zone_of_degrees(all->degrees, paces.size);
    }
    for (int32_t i = 0; i < grid_count(paces); i++) {
        float weights = 0;
        for (int32_t k = 0; k < zones.count; k++) {
            weights += zones.items[k].share.at[i];
        }
        float right = 0;
        float down = 0;
        for (int32_t k = 0; k < zones.count; k++) {
            const float share = zones.items[k].share.at[i] /= weights;
            right += share * (float)zones.items[k].heading.x;
            down += share * (float)zones.items[k].heading.y;
            paces.at[i] += share * pace_of[k];
        }
        const float length = sqrtf(right * right + down * down);
        const float scale = 1 / (length > LEAST_AGREEMENT ? length : LEAST_AGREEMENT);
        headings.x.at[i] = right * scale;
        headings.y.at[i] = down * scale;
    }
    return zones;
}
