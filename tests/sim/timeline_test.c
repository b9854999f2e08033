/* The queue of events, against a search of a plain list. */
#include "common/checks.h"
#include "sim/timeline.h"
#include "support/random.h"

enum {
    EVENTS = 600
};

static const int64_t TAKEN = INT64_MAX;

/* The first added of the earliest that are due, or -1. */
static int32_t earliest_due(const int64_t *times, int32_t count, int64_t now) {
    int32_t best = -1;
    for (int32_t i = 0; i < count; i++) {
        if (times[i] <= now && (best < 0 || times[i] < times[best])) {
            best = i;
        }
    }
    return best;
}

static void events_leave_by_time_and_then_by_arrival(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        random_source random = {seed};
        timeline queue = {0};
        int64_t times[EVENTS];
        int32_t count = 0;
        for (int64_t now = 0; count < EVENTS || !timeline_is_done(&queue); now++) {
            for (int32_t burst = random_int(&random, 0, 8); burst > 0 && count < EVENTS; burst--) {
                times[count] = now + random_int(&random, -2, 2 * (int32_t)seed);
                const event added = {.time = times[count], .value = {{count}}};
                timeline_add(&queue, added);
                count++;
            }
            for (int32_t due; (due = earliest_due(times, count, now)) >= 0; times[due] = TAKEN) {
                const event *const taken = timeline_take(&queue, now);
                assert_near(taken ? taken->value.part[0] : -1, due, 0);
            }
            assert_null(timeline_take(&queue, now));
            if (random_int(&random, 0, 3) == 0) {
                timeline_forget_past(&queue);
            }
        }
        assert_int_equal(earliest_due(times, count, TAKEN - 1), -1);
        timeline_free(&queue);
    }
}

static void forgetting_the_past_keeps_the_queue_small(void **state) {
    (void)state;
    timeline queue = {0};
    for (int64_t now = 0; now < 10000; now++) {
        timeline_add(&queue, (event){.time = now});
        assert_non_null(timeline_take(&queue, now));
        timeline_forget_past(&queue);
    }
    assert_int_equal(queue.count, 0);
    timeline_free(&queue);
}

static void frames_fall_on_whole_ticks_at_usual_rates(void **state) {
    (void)state;
    const int32_t rates[] = {24, 25, 30, 50, 60, 120, 240};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        for (int64_t frame = 0; frame < 100000000; frame = frame * 3 + 1) {
            assert_int_equal(ticks_of((double)frame / rates[i]) * rates[i],
                             frame * TICKS_PER_SECOND);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_leave_by_time_and_then_by_arrival),
        cmocka_unit_test(forgetting_the_past_keeps_the_queue_small),
        cmocka_unit_test(frames_fall_on_whole_ticks_at_usual_rates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
