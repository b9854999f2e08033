/* Each source presses on the water at every step, by the sine of its phase. */
#include "sources.h"

#include "common/numbers.h"
#include "core/exact.h"

#include <string.h>

/* Heights that are added to the water, at an amplitude of 1. */
typedef struct push {
    double point, line;
} push;

/* Divided by the wavelength squared, so that long and short waves are equally tall. */
static const push STEADY_PUSH = {60000, 20000};
static const double RADIUS_PER_WAVELENGTH = 0.25;
static const push PULSE_PUSH = {2600, 2600};
static const double PULSE_RADIUS = 8; /* cells; the grid would give a narrower pulse a tail */
/* Twice as wide as the pulse, and of the same volume. */
static const push HOLLOW_PUSH = {-2600.0 / 4, -2600.0 / 2};
static const double CLASSIC_SHARE = 0.07; /* that look shows much lower heights */
/* The share by which a source may change its frequency to get in phase with others. */
static const double MOST_DETUNING = 0.04;

static double cosine_of_turns(double turns) {
    return sine_of_turns(turns + 0.25);
}

/* This and wave_length use bisection, which gives the same result with every libm. */
double wave_period(double wavelength, int32_t damping) {
    /* The step's law is cos(w) = sqrt(kept) (cos(kx) + cos(ky)) / 2. It is taken for a wave that
     * runs halfway between an axis and a diagonal. */
    const double kept = 1 - 1.0 / (1 << damping);
    const double goal =
        sqrt(kept) * (cosine_of_turns(0.9239 / wavelength) + cosine_of_turns(0.3827 / wavelength)) /
        2;
    range turns = {0, 0.5};
    for (int32_t halving = 0; halving < 30; halving++) {
        const double middle = (turns.low + turns.high) / 2;
        *(cosine_of_turns(middle) > goal ? &turns.low : &turns.high) = middle;
    }
    return 1 / turns.high;
}

double wave_frequency(double wavelength, int32_t damping) {
    return STEPS_PER_SECOND / wave_period(wavelength, damping);
}

double wave_length(double frequency, int32_t damping) {
    range cells = {4, LONGEST_WAVE};
    for (int32_t halving = 0; halving < 20; halving++) {
        const double middle = (cells.low + cells.high) / 2;
        *(wave_frequency(middle, damping) > frequency ? &cells.low : &cells.high) = middle;
    }
    return round(cells.low * 1000) / 1000;
}

/* Events replace the whole list of pieces, so each source must be matched to an earlier one. These
 * are the ways, best first. */
typedef enum match {
    SAME_PIECE,
    SAME_PLACE,
    NEXT_IN_ORDER,
    MATCH_COUNT
} match;

static bool matches(const piece *a, const piece *b, match wanted) {
    const bool same_place = a->from.x == b->from.x && a->from.y == b->from.y &&
                            a->to.x == b->to.x && a->to.y == b->to.y;
    return wanted == SAME_PIECE ? same_piece(a, b) : wanted == NEXT_IN_ORDER || same_place;
}

/* Finds the oscillator that each new one continues, best match first. NULL stands for none. */
static void find_earlier(const oscillators *old, const oscillators *next,
                         const oscillator *earlier[MAX_SOURCES]) {
    bool is_taken[MAX_SOURCES] = {false};
    for (match wanted = SAME_PIECE; wanted < MATCH_COUNT; wanted++) {
        for (int32_t i = 0; i < next->count; i++) {
            for (int32_t j = 0; j < old->count && !earlier[i]; j++) {
                if (!is_taken[j] &&
                    matches(&next->items[i].source, &old->items[j].source, wanted)) {
                    earlier[i] = &old->items[j];
                    is_taken[j] = true;
                }
            }
        }
    }
}

static double turns_at(cycle of, int64_t step) {
    return (double)step / of.period + of.offset;
}

/* Sets the offset so that, at this step, the new cycle has the phase of the earlier one. */
static void continue_cycle(cycle *next, cycle earlier, int64_t step) {
    if (next->period == earlier.period) {
        next->offset = earlier.offset;
    } else if (next->period > 0 && earlier.period > 0) {
        next->offset = remainder(turns_at(earlier, step) - (double)step / next->period, 1);
    }
}

static oscillator oscillator_of(const world *sim, const piece *source) {
    const double steps = wave_period(source->wavelength, world_damping(sim));
    oscillator made = {*source, .wave.period = world_fitted_period(sim, steps)};
    const double length = projection_cells_between(&sim->map, IN_STAGE, source->from, source->to);
    if (source->speed > 0 && length > 0) {
        made.trip.period = world_fitted_period(sim, 2 * length / (source->speed * WAVE_SPEED));
    }
    return made;
}

void sources_follow(world *sim) {
    oscillators next;
    next.count = 0;
    for (int32_t i = 0; i < sim->apparatus.count; i++) {
        if (sim->apparatus.items[i].kind == EVENT_SOURCE) {
            next.items[next.count++] = oscillator_of(sim, &sim->apparatus.items[i]);
        }
    }
    const oscillator *earlier[MAX_SOURCES] = {NULL};
    find_earlier(&sim->oscillators, &next, earlier);
    for (int32_t i = 0; i < next.count; i++) {
        if (earlier[i]) {
            continue_cycle(&next.items[i].wave, earlier[i]->wave, sim->step);
            continue_cycle(&next.items[i].trip, earlier[i]->trip, sim->step);
        }
    }
    /* A new source starts in step with those of its wavelength. */
    for (int32_t i = 0; i < next.count; i++) {
        for (int32_t j = 0; j < next.count && !earlier[i]; j++) {
            if (earlier[j] && next.items[j].source.wavelength == next.items[i].source.wavelength) {
                next.items[i].wave = next.items[j].wave;
                break;
            }
        }
    }
    memcpy(sim->oscillators.items, next.items, (size_t)next.count * sizeof *next.items);
    sim->oscillators.count = next.count;
}

/* Sources of one wavelength must differ only by their phase settings. One that was retuned to that
 * wavelength drifts into phase with the first of them, a little in each step. */
static void synchronise(oscillator *one, const oscillator *first) {
    while (first->source.wavelength != one->source.wavelength) {
        first++;
    }
    const double behind = remainder(first->wave.offset - one->wave.offset, 1);
    const double most = MOST_DETUNING / one->wave.period;
    one->wave.offset =
        fabs(behind) <= most ? first->wave.offset : one->wave.offset + copysign(most, behind);
}

static void press(world *sim, const oscillator *one, double radius, push heights, double scale) {
    point from = project(&sim->map, IN_STAGE, IN_CELLS, one->source.from);
    point to = project(&sim->map, IN_STAGE, IN_CELLS, one->source.to);
    if (one->trip.period > 0) {
        from = to = point_between(from, to, 2 * fabs(remainder(turns_at(one->trip, sim->step), 1)));
    }
    const double length = distance_between(from, to);
    const double height = mixed(heights.point, heights.line, length / (length + radius / 8)) *
                          scale * world_amplitude(sim) *
                          (sim->settings.look == LOOK_CLASSIC ? CLASSIC_SHARE : 1);
    ripple_field_press(sim->field, (float)from.x, (float)from.y, (float)to.x, (float)to.y,
                       (float)radius, (float)height);
}

void sources_step(world *sim) {
    oscillators *const all = &sim->oscillators;
    for (oscillator *each = all->items; each < all->items + all->count; each++) {
        synchronise(each, all->items);
        const double cells = each->source.wavelength;
        const double turns = turns_at(each->wave, sim->step) + each->source.phase / 360;
        if (sim->settings.source_mode == SOURCES_STEADY) {
            press(sim, each, cells * RADIUS_PER_WAVELENGTH, STEADY_PUSH,
                  sine_of_turns(turns) / (cells * cells));
        }
    }
}

/* The bump goes into both the present and the previous heights, by swapping them, so that it starts
 * at rest. Otherwise it would leave the water raised behind it. It stands in a hollow of equal
 * volume, which cancels the long waves that would trail it as a wake. */
void sources_pulse(world *sim) {
    const oscillators *const all = &sim->oscillators;
    for (int32_t set = 0; set < 2; set++) {
        for (const oscillator *each = all->items; each < all->items + all->count; each++) {
            const double sign = fabs(remainder(each->source.phase, 360)) > 90 ? -1 : 1;
            press(sim, each, 2 * PULSE_RADIUS, HOLLOW_PUSH, sign);
            press(sim, each, PULSE_RADIUS, PULSE_PUSH, sign);
        }
        ripple_field_load(sim->field, ripple_field_previous_heights(sim->field),
                          ripple_field_heights(sim->field));
    }
}

bool sources_run(const world *sim) {
    return sim->settings.source_mode == SOURCES_STEADY &&
           apparatus_newest(&sim->apparatus, EVENT_SOURCE);
}
