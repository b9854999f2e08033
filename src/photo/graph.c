/* The patches are a graph, whose edges are their borders. */
#include "graph.h"

#include "common/numbers.h"
#include "quick.h"

/* The chance that a border is the water's edge. An edge within a reflection seldom is. The weights
 * are in log odds, fitted on photos with known water. */
static float parting_of(const patch *own, const border *side, const patch *other) {
    const float usual_odds = -2;
    const float look_weight = 0.5F;
    const float step_weight = 0.4F;
    const float ledge_weight = 2;
    const float mirror_weight = -2;
    return chance_of(usual_odds + look_weight * quick_log(0.01F + unlikeness(own, other)) +
                     step_weight * quick_log(1 + side->step) +
                     ledge_weight * side->ledge * side->ledge +
                     mirror_weight * least(own->reflection, other->reflection));
}

void graph_weigh_borders(patchwork *patches) {
    const float clear_parting = 0.15F; /* leaves a quarter of the bond */
    const float longest = 1.5F;        /* a longer border is only ragged */
    for (patch *own = patches->at; own < patches->at + patches->count; own++) {
        for (border *side = own->borders; side < own->borders + own->border_count; side++) {
            side->parting = parting_of(own, side, &patches->at[side->other]);
            const float hold = clear_parting / (clear_parting + side->parting);
            side->bond = least(side->length, longest) * hold * hold;
        }
    }
}

void graph_smooth(const patchwork *patches, int32_t rounds, float *values) {
    const float inertia = 0.3F;
    float before[MOST_PATCHES];
    for (int32_t round = 0; round < rounds; round++) {
        memcpy(before, values, (size_t)patches->count * sizeof *values);
        for (int32_t p = 0; p < patches->count; p++) {
            const patch *own = &patches->at[p];
            float sum = inertia * before[p];
            float weight = inertia;
            for (int32_t k = 0; k < own->border_count; k++) {
                const float bond = own->borders[k].bond;
                sum += bond * before[own->borders[k].other];
                weight += bond;
            }
            values[p] = sum / weight;
        }
    }
}

void graph_spread(const patchwork *patches, const bool *is_start, float limit, float *distances) {
    const float faint_parting = 0.01F; /* is no edge, and so hardly lengthens a way */
    const float least_way = 0.001F;
    bool is_settled[MOST_PATCHES];
    for (int32_t p = 0; p < patches->count; p++) {
        distances[p] = is_start[p] ? 0 : limit;
        is_settled[p] = !is_start[p];
    }
    /* Sweeps go down and up the picture in turn. */
    for (bool is_down = true, has_changed = true; has_changed; is_down = !is_down) {
        has_changed = false;
        for (int32_t i = 0; i < patches->count; i++) {
            const int32_t p = is_down ? i : patches->count - 1 - i;
            for (int32_t k = 0; !is_settled[p] && k < patches->at[p].border_count; k++) {
                const border *side = &patches->at[p].borders[k];
                const float distance =
                    distances[p] + most(side->parting - faint_parting, 0) + least_way;
                if (distance < distances[side->other]) {
                    distances[side->other] = distance;
                    is_settled[side->other] = false;
                    has_changed = true;
                }
            }
            is_settled[p] = true;
        }
    }
}

/* A minimum cut is a maximum flow. Each patch starts with its odds as a surplus or a want, and
 * passes its surplus through borders with room left, toward the nearest want. */
typedef struct flow {
    int32_t surplus[MOST_PATCHES];
    int32_t room[MOST_PATCHES][MOST_BORDERS];
    int32_t steps[MOST_PATCHES]; /* to the nearest want; -1 if there is no way */
    int32_t order[MOST_PATCHES]; /* the patches that have a way, nearest first */
} flow;

/* Returns how many patches have a way. */
static int32_t find_ways(const patchwork *patches, flow *state) {
    int32_t count = 0;
    for (int32_t p = 0; p < patches->count; p++) {
        state->steps[p] = state->surplus[p] < 0 ? 0 : -1;
        state->order[count] = p;
        count += state->surplus[p] < 0;
    }
    for (int32_t i = 0; i < count; i++) {
        const patch *own = &patches->at[state->order[i]];
        for (const border *side = own->borders; side < own->borders + own->border_count; side++) {
            if (state->steps[side->other] < 0 && state->room[side->other][side->back] > 0) {
                state->steps[side->other] = state->steps[state->order[i]] + 1;
                state->order[count++] = side->other;
            }
        }
    }
    return count;
}

/* Returns whether anything moved. */
static bool pass_on(const patchwork *patches, int32_t p, flow *state) {
    bool has_moved = false;
    for (int32_t k = 0; k < patches->at[p].border_count && state->surplus[p] > 0; k++) {
        const border *side = &patches->at[p].borders[k];
        const int32_t amount = smaller(state->surplus[p], state->room[p][k]);
        if (amount > 0 && state->steps[side->other] == state->steps[p] - 1) {
            state->surplus[p] -= amount;
            state->room[p][k] -= amount;
            state->surplus[side->other] += amount;
            state->room[side->other][side->back] += amount;
            has_moved = true;
        }
    }
    return has_moved;
}

void graph_cut(const patchwork *patches, const float *odds, float stiffness, bool *is_water) {
    const float unit = 64; /* whole amounts, so that the flow ends */
    flow state;
    for (int32_t p = 0; p < patches->count; p++) {
        const patch *own = &patches->at[p];
        const float area = own->cells / (float)(patches->spacing * patches->spacing);
        state.surplus[p] = (int32_t)(-unit * odds[p] * most(area, 0.25F));
        for (int32_t k = 0; k < own->border_count; k++) {
            state.room[p][k] = (int32_t)(unit * stiffness * own->borders[k].bond);
        }
    }
    for (bool has_moved = true; has_moved;) {
        has_moved = false;
        for (int32_t i = find_ways(patches, &state) - 1; i >= 0; i--) {
            has_moved |= pass_on(patches, state.order[i], &state);
        }
    }
    for (int32_t p = 0; p < patches->count; p++) {
        is_water[p] = state.steps[p] >= 0;
    }
}
