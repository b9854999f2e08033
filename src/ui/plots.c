/* Each plot fits its height to its readings, in steps of 1, 2 and 5. */
#include "plots.h"

#include "common/numbers.h"
#include "common/text.h"
#include "marks.h"

/* In points. */
static const double WIDTH = 300;
static const double MARGIN = 10;
static const double LINE_HEIGHT = 20;
static const double GRAPH_HEIGHT = 66;
static const double LOW_GRAPH_HEIGHT = 34;
static const double CLOSEST_NUMBERS = 34;

static const double LEAST_HEIGHT = 0.01;    /* cm, of a plot's range */
static const double LEAST_INTENSITY = 1e-4; /* square cm */
static const colour GRID = {255, 255, 255, 40};

typedef struct plot {
    char title[VALUE_TEXT_BYTES], reading[LABEL_BYTES];
    const char *unit;                /* along it */
    double length;                   /* in that unit */
    double shares[INTENSITY_POINTS]; /* of its height, from the left */
    int32_t first, count;            /* those before the first have not been read */
    colour ink;
} plot;

_Static_assert(RECENT_STEPS < (int32_t)INTENSITY_POINTS, "a plot has room for the probe's heights");

static double round_above(double number, double least) {
    static const double GROWTH[] = {2, 2.5, 2};
    for (int32_t i = 0; least < number; i++) {
        least *= GROWTH[i % LENGTH_OF(GROWTH)];
    }
    return least;
}

static void plot_probe(plot *made, const meters *read) {
    const int32_t known = smaller(meters_probed_steps(read), RECENT_STEPS + 1);
    *made = (plot){.unit = " s",
                   .length = (double)RECENT_STEPS / STEPS_PER_SECOND,
                   .first = RECENT_STEPS + 1 - known,
                   .count = RECENT_STEPS + 1,
                   .ink = PROBE_INK};
    double tallest = 0;
    for (int32_t ago = 0; ago < known; ago++) {
        tallest = fmax(tallest, fabs(meters_probed(read, ago)));
    }
    tallest = round_above(tallest, LEAST_HEIGHT);
    for (int32_t ago = 0; ago < known; ago++) {
        made->shares[RECENT_STEPS - ago] = (1 + meters_probed(read, ago) / tallest) / 2;
    }
    text_append(made->title, sizeof made->title, "Height, ±%g cm", tallest);
    if (meters_frequency(read) > 0) {
        text_append(made->reading, sizeof made->reading, "%.2f Hz", meters_frequency(read));
    }
}

static void plot_intensity(plot *made, const world *sim) {
    const meters *const read = &sim->meters;
    *made = (plot){.unit = " cm",
                   .length = meters_length(&sim->map, &read->line),
                   .count = INTENSITY_POINTS,
                   .ink = INTENSITY_INK};
    double most = 0;
    for (int32_t i = 0; i < INTENSITY_POINTS; i++) {
        most = fmax(most, meters_intensity(read, i));
    }
    most = round_above(most, LEAST_INTENSITY);
    for (int32_t i = 0; i < INTENSITY_POINTS; i++) {
        made->shares[i] = meters_intensity(read, i) / most;
    }
    text_append(made->title, sizeof made->title, "Intensity, up to %g cm²", most);
}

static void paint_axis(const painter *brush, const plot *shown, box graph) {
    const double per_unit = graph.width / fmax(shown->length, 1);
    const double stride = round_above(CLOSEST_NUMBERS / per_unit, 0.1);
    const double unit_room = text_width(brush, shown->unit);
    const box below = {graph.x, graph.y + graph.height, graph.width, LINE_HEIGHT};
    paint_text(brush, below, ALIGN_RIGHT, FAINT_INK, shown->unit);
    for (int32_t i = 0; i * stride < shown->length; i++) {
        const double x = i * stride * per_unit;
        char number[LABEL_BYTES] = "";
        text_append(number, sizeof number, "%g", i * stride);
        paint_box(brush, (box){graph.x + x, graph.y, 1, graph.height}, 0, GRID);
        if (x + CLOSEST_NUMBERS / 2 < graph.width - unit_room) {
            paint_text(brush, (box){graph.x + x, below.y, 0, LINE_HEIGHT},
                       i ? ALIGN_CENTRE : ALIGN_LEFT, FAINT_INK, number);
        }
    }
}

static void paint_heading(const painter *brush, box where, colour ink, const char *title,
                          const char *reading) {
    const box line = {where.x, where.y, where.width, LINE_HEIGHT};
    paint_text(brush, line, ALIGN_LEFT, ink, title);
    paint_text(brush, line, ALIGN_RIGHT, INK, reading);
}

/* A graph, between a heading and an axis. */
static void paint_plot(const painter *brush, const plot *shown, box where) {
    const box graph = {where.x, where.y + LINE_HEIGHT + 2, where.width,
                       where.height - 2 * LINE_HEIGHT - 2};
    paint_heading(brush, where, shown->ink, shown->title, shown->reading);
    paint_box(brush, graph, 0, WASH);
    paint_box(brush, (box){graph.x, graph.y + graph.height / 2, graph.width, 1}, 0, GRID);
    paint_axis(brush, shown, graph);
    point last = {0};
    for (int32_t i = shown->first; i < shown->count; i++) {
        const point next = {graph.x + graph.width * i / (shown->count - 1),
                            graph.y + graph.height * (1 - shown->shares[i])};
        paint_line(brush, i > shown->first ? last : next, next, 1.4, shown->ink);
        last = next;
    }
}

static bool has_stopwatch(const world *sim) {
    return sim->settings.stopwatch != STOPWATCH_OFF;
}

static int32_t plot_count(const meters *read) {
    return (read->probe.kind == EVENT_PROBE) + (read->line.kind == EVENT_INTENSITY);
}

static bool tells_of_pulses(const world *sim, bool has_controls) {
    return has_controls && sim->settings.source_mode == SOURCES_PULSED &&
           apparatus_newest(&sim->apparatus, EVENT_SOURCE);
}

double plots_sign_height(const world *sim) {
    return tells_of_pulses(sim, true) ? MARGIN + 2 * (LINE_HEIGHT + 2) : 0;
}

bool plots_show(const world *sim, bool has_controls) {
    return has_stopwatch(sim) || plot_count(&sim->meters) > 0 || tells_of_pulses(sim, has_controls);
}

bool plots_paint(painter *brush, ripple_image *sheet, const world *sim, bool has_controls,
                 double room, bool is_low) {
    const meters *const read = &sim->meters;
    const int32_t columns = is_low ? larger(plot_count(read), 1) : 1;
    const double line = LINE_HEIGHT + 2;
    const int32_t lines = 2 * tells_of_pulses(sim, has_controls) + has_stopwatch(sim);
    const double width = clamped(room, 4 * MARGIN, columns * WIDTH);
    const double height = 2 * LINE_HEIGHT + 2 + (is_low ? LOW_GRAPH_HEIGHT : GRAPH_HEIGHT);
    const int32_t rows = plot_count(read) / columns;
    if (!paint_sheet(brush, sheet, width, MARGIN + lines * line + rows * height, MARGIN)) {
        return false;
    }
    box where = {MARGIN, MARGIN / 2 + 1, width - 2 * MARGIN, height};
    plot next = {.reading = ""};
    if (tells_of_pulses(sim, has_controls)) {
        paint_heading(brush, where, SOURCE_INK, "The sources are stopped", "P: a pulse");
        where.y += line;
        paint_heading(brush, where, ACCENT, "Press here, or G, to start them", "");
        where.y += line;
    }
    if (has_stopwatch(sim)) {
        text_append(next.reading, sizeof next.reading, "%.2f s",
                    meters_stopwatch(&sim->meters, sim->loop_steps));
        paint_heading(brush, where, ACCENT, "Stopwatch", next.reading);
        where.y += line;
    }
    where.width = width / columns - 2 * MARGIN;
    if (read->probe.kind == EVENT_PROBE) {
        plot_probe(&next, read);
        paint_plot(brush, &next, where);
        *(is_low ? &where.x : &where.y) += is_low ? width / columns : height;
    }
    if (read->line.kind == EVENT_INTENSITY) {
        plot_intensity(&next, sim);
        paint_plot(brush, &next, where);
    }
    return true;
}
