/* Rain and one drop as a function of the step, at a cost that does not grow with the step. */
#ifndef FREI0R_SHOWER_H
#define FREI0R_SHOWER_H

#include <ripple/field.h>

enum {
    STEPS_PER_SECOND = 60
};

/* Everything but the step that decides the water. */
typedef struct weather {
    double rain; /* drops a step */
    uint32_t seed;
    int32_t damping;
    bool has_drop;
    int64_t drop_step;
    double drop_x, drop_y; /* fractions of the field, from the top left */
} weather;

typedef struct shower shower;

/* NULL without memory. */
shower *shower_create(int32_t columns, int32_t rows);
/* NULL is allowed. */
void shower_destroy(shower *rain);

/* The field that shower_seek fills. The shower owns it. */
const ripple_field *shower_field(const shower *rain);
/* Makes the water what it is at a step, had the weather always been this. Steps may be negative. */
void shower_seek(shower *rain, const weather *conditions, int64_t step);

#endif
