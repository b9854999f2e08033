/* Currents to test with, from formulas. */
#ifndef CORE_CURRENTS_H
#define CORE_CURRENTS_H

#include "ripple/ripple.h"
#include "support/random.h"

enum {
    NODES = 41 /* along each side */
};

/* It holds its own velocities, so it needs no freeing. */
typedef struct test_current {
    float at[NODES][NODES][2];
} test_current;

static inline ripple_current grid_of(const test_current *current) {
    return (ripple_current){(const float *)current->at, NODES, NODES};
}

/* It turns clockwise about the middle of a square, by `turning` radians a second. */
static inline test_current current_of(double right, double down, double turning) {
    test_current made;
    for (int32_t y = 0; y < NODES; y++) {
        for (int32_t x = 0; x < NODES; x++) {
            made.at[y][x][0] = (float)(right - turning * (y / (NODES - 1.0) - 0.5));
            made.at[y][x][1] = (float)(down + turning * (x / (NODES - 1.0) - 0.5));
        }
    }
    return made;
}

/* Every node goes its own way, and a third of the rows stand still. */
static inline test_current wild_current(double most, random_source *random) {
    test_current made;
    for (int32_t i = 0; i < NODES * NODES * 2; i++) {
        const int32_t y = i / 2 / NODES;
        made.at[y][i / 2 % NODES][i % 2] =
            y / 7 % 3 == 1 ? 0 : (float)random_real(random, -most, most);
    }
    return made;
}

#endif
