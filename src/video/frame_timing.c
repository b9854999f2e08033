/* ffprobe lists each frame's time. The gaps between them give the rate. */
#include "cadence.h"

#include "ffmpeg.h"

#include <math.h>
#include <stdlib.h>

enum {
    LINE_BYTES = 256,
    MOST_SAMPLES = 1 << 14 /* frames that decide the rate: nine minutes at 30 a second */
};

static int compare(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

/* The mean of the gaps near the shortest quarter's longest, since times may be rounded to a
 * millisecond. It spoils the times, which come in the order of decoding. */
static double usual_gap(double *times, size_t count) {
    const size_t gaps = count - 1;
    qsort(times, count, sizeof *times, compare);
    for (size_t i = 0; i < gaps; i++) {
        times[i] = times[i + 1] - times[i];
    }
    qsort(times, gaps, sizeof *times, compare);
    const double brisk = times[gaps / 4];
    double sum = 0;
    double near = 0;
    for (size_t i = 0; i < gaps; i++) {
        if (times[i] <= brisk * 1.5) {
            sum += times[i];
            near++;
        }
    }
    return near > 0 ? sum / near : 0;
}

bool cadence_measure(const char *path, cadence *found) {
    command_line line = {0};
    program child;
    problem ignored;
    command_add(&line, "ffprobe -v fatal -select_streams V:0 -of csv=p=0 -show_entries "
                       "packet=pts_time,duration_time");
    command_add_input(&line, path);
    if (!command_start(&line, &child, PIPE_FROM_PROGRAM, &ignored)) {
        return false;
    }
    double *const times = malloc(MOST_SAMPLES * sizeof *times);
    size_t count = 0;
    double first = INFINITY;
    double last = -INFINITY;
    double last_lasts = 0;
    for (char text[LINE_BYTES]; times && fgets(text, sizeof text, child.pipe);) {
        char *rest = NULL;
        const double time = strtod(text, &rest);
        if (rest == text || *rest != ',') {
            continue;
        }
        if (count < MOST_SAMPLES) {
            times[count++] = time;
        }
        first = fmin(first, time);
        if (time > last) {
            last = time;
            last_lasts = strtod(rest + 1, NULL);
        }
    }
    const double gap = os_finish(&child, &ignored) && count > 1 ? usual_gap(times, count) : 0;
    free(times);
    if (gap > 0) {
        *found = (cadence){1 / gap, last - first + fmax(last_lasts, gap)};
    }
    return gap > 0;
}
