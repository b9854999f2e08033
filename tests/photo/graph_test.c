/* The cut and the spread, against trying every answer on small random graphs. */
#include "common/checks.h"
#include "photo/graph.h"
#include "support/random.h"

#include <stdlib.h>

enum {
    PATCHES = 10,
    GRAPHS = 100
};

/* Bonds and odds are in eighths, so that the cut's rounding is exact. */
static void randomise(patchwork *patches, random_source *random) {
    patches->count = PATCHES;
    patches->spacing = 1;
    for (int32_t a = 0; a < PATCHES; a++) {
        patches->at[a] = (patch){.cells = 1};
        for (int32_t b = 0; b < a; b++) {
            const float bond = (float)random_int(random, -16, 16) / 8;
            if (bond > 0) {
                patch *first = &patches->at[a];
                patch *second = &patches->at[b];
                border side = {
                    .other = b, .back = second->border_count, .bond = bond, .parting = bond};
                first->borders[first->border_count] = side;
                side.other = a;
                side.back = first->border_count++;
                second->borders[second->border_count++] = side;
            }
        }
    }
}

static double cost_of(const patchwork *patches, const float *odds, uint32_t water) {
    double cost = 0;
    for (int32_t p = 0; p < PATCHES; p++) {
        const patch *own = &patches->at[p];
        if (water >> p & 1) {
            cost -= odds[p];
            for (int32_t k = 0; k < own->border_count; k++) {
                cost += water >> own->borders[k].other & 1 ? 0 : own->borders[k].bond;
            }
        }
    }
    return cost;
}

static void no_division_is_better_than_the_cut(void **state) {
    patchwork *patches = *state;
    random_source random = {1};
    for (int32_t i = 0; i < GRAPHS; i++) {
        randomise(patches, &random);
        float odds[PATCHES];
        for (int32_t p = 0; p < PATCHES; p++) {
            odds[p] = (float)random_int(&random, -40, 40) / 8;
        }
        bool is_water[PATCHES];
        graph_cut(patches, odds, 1, is_water);
        uint32_t found = 0;
        for (int32_t p = 0; p < PATCHES; p++) {
            found |= (uint32_t)is_water[p] << p;
        }
        double best = 0;
        for (uint32_t water = 0; water < 1 << PATCHES; water++) {
            best = fmin(best, cost_of(patches, odds, water));
        }
        assert_near(cost_of(patches, odds, found), best, 0);
    }
}

/* Each distance is the least by way of any neighbour, which only the shortest ways satisfy. */
static void the_spread_takes_the_shortest_way(void **state) {
    patchwork *patches = *state;
    random_source random = {2};
    const float limit = 2;
    const double slack = 0.01; /* a border's parting counts for slightly less than it is */
    for (int32_t i = 0; i < GRAPHS; i++) {
        randomise(patches, &random);
        bool is_start[PATCHES] = {false};
        is_start[i % PATCHES] = true;
        float distances[PATCHES];
        graph_spread(patches, is_start, limit, distances);
        for (int32_t p = 0; p < PATCHES; p++) {
            double best = is_start[p] ? 0 : limit;
            for (int32_t k = 0; k < patches->at[p].border_count; k++) {
                const border *side = &patches->at[p].borders[k];
                best = fmin(best, distances[side->other] + side->parting);
            }
            assert_near(distances[p], best, slack);
        }
    }
}

int main(void) {
    static patchwork patches;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(no_division_is_better_than_the_cut, &patches),
        cmocka_unit_test_prestate(the_spread_takes_the_shortest_way, &patches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
