/* Resolution moves in notches, with a gap between the times that lower it and that raise it. */
#include "governor.h"

#include "common/numbers.h"

static const double WANTED_RATE = 30;
static const double NOTCH = 0.9; /* of each side */
static const double JITTER = 1.04;

enum {
    LOWEST_NOTCH = 11,
    BACKOFF_GROWTH = 8,
    LONGEST_BACKOFF = 512 /* rounds: one or two minutes */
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

static void lower(governor *pace, double load) {
    const bool near_limit = pace->rose || pace->rounds_before_rise > 0;
    const int32_t notches = near_limit ? 1 : (int32_t)ceil(log(load) / -log(NOTCH * NOTCH));
    pace->notches_down = smaller(pace->notches_down + notches, LOWEST_NOTCH);
    /* Waiting for the display hides how long drawing takes, so a rise can be a mistake. */
    if (pace->rose) {
        pace->rounds_before_rise =
            smaller(larger(pace->rounds_before_rise, 1) * BACKOFF_GROWTH, LONGEST_BACKOFF);
    }
    pace->rose = false;
    pace->easy_rounds = 0;
}

static void note_easy_round(governor *pace) {
    pace->easy_rounds++;
    if (pace->easy_rounds > pace->rounds_before_rise && pace->notches_down > 0) {
        pace->notches_down--;
        pace->rose = true;
    } else if (pace->easy_rounds > LONGEST_BACKOFF) {
        /* The load that caused the backoff is long gone. */
        *pace = (governor){.rounds_before_rise = pace->rounds_before_rise / BACKOFF_GROWTH};
    }
}

void governor_note(governor *pace, double seconds, double refresh_rate) {
    pace->recent[pace->count++] = seconds;
    if (pace->count < GOVERNOR_FRAMES) {
        return;
    }
    pace->count = 0;
    const double typical = median_of(pace->recent) / JITTER;
    /* Waiting for a slow display is not the drawing's fault, and keeping up with one is the only
     * sign of time to spare. */
    const double load = typical * fmin(WANTED_RATE, refresh_rate);
    if (load > 1) {
        lower(pace, load);
    } else if (load < NOTCH * NOTCH * NOTCH || typical * refresh_rate <= 1) {
        note_easy_round(pace);
    } else {
        pace->easy_rounds = 0;
    }
}

extent governor_size(const governor *pace, extent full) {
    const double scale = pow(NOTCH, pace->notches_down);
    return (extent){larger(rounded(full.width * scale), 1),
                    larger(rounded(full.height * scale), 1)};
}
