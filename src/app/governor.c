/* Resolution moves in notches, with a gap between the times that lower it and that raise it. */
#include "governor.h"

#include "common/numbers.h"

static const double WANTED_RATE = 30;
static const double NOTCH = 0.9; /* of each side */
static const double JITTER = 1.04;

enum {
    LOWEST_NOTCH = 11
};

static double median_of(const double seconds[GOVERNOR_FRAMES]) {
    double median = INFINITY;
    for (int32_t i = 0; i < GOVERNOR_FRAMES; i++) {
        int32_t no_longer = 0;
        for (int32_t j = 0; j < GOVERNOR_FRAMES; j++) {
            no_longer += seconds[j] <= seconds[i];
        }
        median = no_longer > GOVERNOR_FRAMES / 2 ? fmin(median, seconds[i]) : median;
    }
    return median;
}

void governor_note(governor *pace, double seconds, double refresh_rate) {
    pace->recent[pace->count++] = seconds;
    if (pace->count < GOVERNOR_FRAMES) {
        return;
    }
    pace->count = 0;
    /* Waiting for a slow display is not the drawing's fault. */
    const double load = median_of(pace->recent) * fmin(WANTED_RATE, refresh_rate) / JITTER;
    const double notch_area = NOTCH * NOTCH;
    if (load > 1) {
        pace->notches_down += (int32_t)ceil(log(load) / -log(notch_area));
    } else if (load < notch_area * NOTCH) {
        pace->notches_down--;
    }
    pace->notches_down = (int32_t)clamped(pace->notches_down, 0, LOWEST_NOTCH);
}

extent governor_size(const governor *pace, extent full) {
    const double scale = pow(NOTCH, pace->notches_down);
    return (extent){larger(rounded(full.width * scale), 1),
                    larger(rounded(full.height * scale), 1)};
}
