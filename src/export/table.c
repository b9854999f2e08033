/* Two columns for each meter, side by side. The shorter pair ends in empty cells. */
#include "table.h"

#include "common/numbers.h"

bool table_check(const world *sim, problem *why) {
    return sim->meters.line.kind == EVENT_INTENSITY || sim->meters.probe.kind == EVENT_PROBE ||
           FAIL(why, "there is no data to save; put a probe or an intensity line in the tank");
}

table table_of(const world *sim) {
    return (table){sim->meters, meters_length(&sim->map, &sim->meters.line), sim->step};
}

void table_write(FILE *stream, const table *readings) {
    const meters *const read = &readings->meters;
    const int32_t points = read->line.kind == EVENT_INTENSITY ? INTENSITY_POINTS : 0;
    const int32_t steps = meters_probed_steps(read);
    const bool has_probe = read->probe.kind == EVENT_PROBE;
    const char *const between = points > 0 && has_probe ? "," : "";

    (void)fprintf(stream, "%s%s%s\n", points > 0 ? "distance_cm,intensity_cm2" : "", between,
                  has_probe ? "time_s,height_cm" : "");
    for (int32_t row = 0; row < larger(points, steps); row++) {
        const int32_t ago = steps - 1 - row;
        if (row < points) {
            (void)fprintf(stream, "%.3f,%.7f", readings->line_length * row / (points - 1),
                          meters_intensity(read, row));
        }
        (void)fprintf(stream, "%s%s", points > 0 && row >= points ? "," : "", between);
        if (ago >= 0) {
            (void)fprintf(stream, "%.4f,%.5f", (double)(readings->step - ago) / STEPS_PER_SECOND,
                          meters_probed(read, ago));
        }
        (void)fputs(has_probe && ago < 0 ? ",\n" : "\n", stream);
    }
}
