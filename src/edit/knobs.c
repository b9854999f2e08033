/* One rule says what the knobs and Remove act on: the selected piece, or else what the tool in hand
 * makes. */
#include "knobs.h"

#include "common/numbers.h"
#include "sim/tank/sources.h"

static const double LEAST_POST = 3; /* cm of wall that the sliders leave between two gaps */

#define HEADINGS(name)                                                                             \
    { "Selected " name, "Newest " name, "Next " name }
#define ONLY_ONE(name, alone)                                                                      \
    { "Selected " name, alone, alone }

static const struct {
    const char *selected, *newest, *next;
} HEADINGS_OF[] = {[EVENT_SOURCE] = {"Selected source", "All sources", "Next source"},
                   [EVENT_WALL] = HEADINGS("wall"),
                   [EVENT_SLAB] = HEADINGS("slab"),
                   [EVENT_PRISM] = HEADINGS("prism"),
                   [EVENT_LENS] = HEADINGS("lens"),
                   [EVENT_RULER] = ONLY_ONE("ruler", "Ruler"),
                   [EVENT_PROTRACTOR] = ONLY_ONE("protractor", "Protractor"),
                   [EVENT_PROBE] = ONLY_ONE("probe", "Probe"),
                   [EVENT_INTENSITY] = ONLY_ONE("intensity line", "Intensity line"),
                   [EVENT_ARROW] = HEADINGS("arrow")};

typedef struct subject {
    event_kind kind;  /* of the piece, or of the next one; EVENT_DROP for neither */
    const piece *one; /* NULL if there is none yet */
    bool is_selected;
} subject;

/* A meter has no knobs, so the sources' stay at hand while one measures. */
static subject subject_of(const toolbox *tools, const world *sim) {
    const apparatus *const all = &sim->apparatus;
    if (tools->selected >= 0 && tools->selected < all->count &&
        !event_is_swipe(all->items[tools->selected].kind)) {
        return (subject){all->items[tools->selected].kind, &all->items[tools->selected], true};
    }
    const bool has_sources = apparatus_newest(all, EVENT_SOURCE) != NULL;
    const event_kind kind =
        has_sources && (tools->chosen == TOOL_RIPPLE || tool_measures(tools->chosen))
            ? EVENT_SOURCE
            : tool_makes(tools->chosen);
    return (subject){kind, apparatus_newest(all, kind), false};
}

bool arranging_has_selection(const toolbox *tools, const world *sim) {
    return subject_of(tools, sim).is_selected;
}

const char *arranging_subject(const toolbox *tools, const world *sim) {
    const subject about = subject_of(tools, sim);
    if (about.kind == EVENT_DROP) {
        return tool_paints(tools->chosen) ? "Brush" : "";
    }
    if (about.is_selected) {
        return HEADINGS_OF[about.kind].selected;
    }
    return about.one ? HEADINGS_OF[about.kind].newest : HEADINGS_OF[about.kind].next;
}

static bool is_knob_of(subject about, knob which) {
    switch (which) {
    case KNOB_FREQUENCY:
        return about.kind == EVENT_SOURCE;
    case KNOB_PHASE:
        return about.kind == EVENT_SOURCE && about.is_selected;
    case KNOB_SHALLOWS:
        return is_shape(about.kind);
    default:
        return about.kind == EVENT_WALL && which != KNOB_BRUSH;
    }
}

bool arranging_has_knob(const toolbox *tools, const world *sim, knob which) {
    const subject about = subject_of(tools, sim);
    if (about.kind == EVENT_DROP) {
        return which == KNOB_BRUSH ? tool_paints(tools->chosen)
                                   : which == KNOB_SHALLOWS && tools->chosen == TOOL_SHALLOWS;
    }
    if (!is_knob_of(about, which)) {
        return false;
    }
    if (about.kind == EVENT_WALL) { /* a plain wall is made without gaps */
        return (about.one || tools->chosen == TOOL_BARRIER) &&
               arranging_knob(tools, sim, KNOB_GAPS) >= which - KNOB_GAPS;
    }
    return which != KNOB_FREQUENCY || sim->settings.source_mode == SOURCES_STEADY;
}

double arranging_knob(const toolbox *tools, const world *sim, knob which) {
    const subject about = subject_of(tools, sim);
    const piece *const one = about.one;
    switch (one && is_knob_of(about, which) ? which : KNOB_COUNT) {
    case KNOB_FREQUENCY:
        return wave_frequency(one->wavelength, world_damping(sim));
    case KNOB_PHASE:
        return one->phase;
    case KNOB_GAPS:
        return one->gap > 0 ? 1 + (one->spacing > 0) : 0;
    case KNOB_GAP:
        return one->gap > 0 ? one->gap : tools->knobs[which];
    case KNOB_SPACING:
        return one->spacing > 0 ? one->spacing : tools->knobs[which];
    case KNOB_SHALLOWS:
        return one->speed * 100;
    default:
        return tools->knobs[which];
    }
}

void knobs_give_gaps(piece *wall, const double knobs[KNOB_COUNT]) {
    wall->gap = knobs[KNOB_GAPS] > 0 ? knobs[KNOB_GAP] : 0;
    wall->spacing = knobs[KNOB_GAPS] > 1 ? knobs[KNOB_SPACING] : 0;
}

/* A gap's width or spacing also adds the gaps, and a post always stands between two. */
static void keep_gaps_apart(double knobs[KNOB_COUNT], knob turned) {
    knobs[KNOB_GAPS] = fmax(knobs[KNOB_GAPS], turned - KNOB_GAPS);
    if (knobs[KNOB_GAPS] > 1 && turned == KNOB_GAP) {
        knobs[KNOB_SPACING] = fmax(knobs[KNOB_SPACING], knobs[KNOB_GAP] + LEAST_POST);
    } else if (knobs[KNOB_GAPS] > 1) {
        knobs[KNOB_GAP] = fmin(knobs[KNOB_GAP], knobs[KNOB_SPACING] - LEAST_POST);
    }
}

void arranging_turn(toolbox *tools, const world *sim, knob which, double number, timeline *events) {
    const subject about = subject_of(tools, sim);
    const bool is_for_gaps = which >= KNOB_GAPS && which <= KNOB_SPACING;
    for (knob other = KNOB_GAPS; other <= KNOB_SPACING && is_for_gaps; other++) {
        tools->knobs[other] = arranging_knob(tools, sim, other);
    }
    tools->knobs[which] = number;
    if (is_for_gaps) {
        keep_gaps_apart(tools->knobs, which);
    }
    if (!about.one || !is_knob_of(about, which)) {
        return;
    }
    apparatus next = sim->apparatus;
    piece *const turned = &next.items[about.one - sim->apparatus.items];
    if (is_for_gaps) {
        knobs_give_gaps(turned, tools->knobs);
    } else if (which == KNOB_PHASE) {
        turned->phase = number;
    } else if (which == KNOB_SHALLOWS) {
        turned->speed = number / 100;
    }
    for (piece *each = next.items; which == KNOB_FREQUENCY && each < next.items + next.count;
         each++) {
        if (each == turned || (each->kind == EVENT_SOURCE && !about.is_selected)) {
            each->wavelength = wave_length(number, world_damping(sim));
        }
    }
    apparatus_note(events, &next);
}

bool arranging_can_remove(const toolbox *tools, const world *sim) {
    const subject about = subject_of(tools, sim);
    return about.one && (about.is_selected || about.kind != EVENT_SOURCE);
}

bool arranging_remove(toolbox *tools, const world *sim, timeline *events) {
    apparatus next = sim->apparatus;
    int32_t place = arranging_can_remove(tools, sim)
                        ? (int32_t)(subject_of(tools, sim).one - sim->apparatus.items)
                        : next.count - 1;
    while (place >= 0 && event_is_swipe(next.items[place].kind)) {
        place--; /* only Undo takes a swipe back, along with its land */
    }
    tools->selected = -1;
    if (place >= 0) {
        apparatus_remove_at(&next, place);
        apparatus_note(events, &next);
    }
    return place >= 0;
}
