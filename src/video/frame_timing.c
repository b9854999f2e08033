/* ffprobe lists each frame's time. The gaps between them give the rate. */
#include "frame_timing.h"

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

/* The gap between frames while the picture moves. Gaps well above the lower quartile are pauses.
 * The others are averaged, since times may be rounded to a millisecond. Overwrites the times. */
static double usual_gap(double *times, size_t count) {
    const size_t gaps = count - 1;
    qsort(times, count, sizeof *times, compare);
    for (size_t i = 0; i < gaps; i++) {
        times[i] = times[i + 1] - times[i];
    }
    qsort(times, gaps, sizeof *times, compare);
    const double quartile = times[gaps / 4];
    double sum = 0;
    double counted = 0;
    for (size_t i = 0; i < gaps; i++) {
        if (times[i] <= quartile * 1.5) {
            sum += times[i];
            counted++;
        }
    }
    return counted > 0 ? sum / counted : 0;
}

bool frame_timing_measure(const char *path, frame_timing *found) {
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
    double last_duration = 0;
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
            last_duration = strtod(rest + 1, NULL);
        }
    }
    const double gap = os_finish(&child, &ignored) && count > 1 ? usual_gap(times, count) : 0;
    free(times);
    if (gap > 0) {
        *found = (frame_timing){1 / gap, last - first + fmax(last_duration, gap)};
    }
    return gap > 0;
}
