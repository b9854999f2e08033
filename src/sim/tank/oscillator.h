/* A source as it runs: its piece of apparatus, and how far it is through its cycles. */
#ifndef SIM_TANK_OSCILLATOR_H
#define SIM_TANK_OSCILLATOR_H

#include "apparatus.h"

/* At step n it has made n / period + offset turns. The offset is 0 until the period changes, and
 * then keeps the turns from jumping. */
typedef struct cycle {
    double period; /* steps; 0 if there is no such cycle */
    double offset; /* turns */
} cycle;

typedef struct oscillator {
    piece source;
    cycle wave; /* without the source's own phase */
    cycle trip; /* of a moving source, there and back */
} oscillator;

/* In the order of the apparatus. */
typedef struct oscillators {
    oscillator items[MAX_SOURCES];
    int32_t count;
} oscillators;

#endif
