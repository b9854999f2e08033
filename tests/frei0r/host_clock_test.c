/* The clock under hosts that count in seconds and in milliseconds, at any frame rate. */
#include "frei0r/host_clock.h"
#include "support/testing.h"

#include <math.h>

static const char *const FFMPEGS[] = {"/usr/lib/libavfilter.so.8", "ffmpeg", "./bin/ffplay"};
static const double TICKS_A_SECOND[] = {1, 1000};

static void assert_reads(host_clock *clock, double time, double seconds) {
    assert_true(fabs(host_clock_seconds(clock, UNIT_AUTO, time) - seconds) < 1e-9);
}

static void either_unit_of_ffmpeg_is_right_from_the_start_at_any_rate(void **state) {
    (void)state;
    static const double RATES[] = {1, 10, 24000.0 / 1001, 60, 240, 480};
    for (size_t host = 0; host < COUNT_OF(FFMPEGS); host++) {
        for (size_t unit = 0; unit < COUNT_OF(TICKS_A_SECOND); unit++) {
            for (size_t rate = 0; rate < COUNT_OF(RATES); rate++) {
                host_clock clock = host_clock_for(FFMPEGS[host]);
                for (int32_t frame = 0; frame < 100; frame++) {
                    const double seconds = frame / RATES[rate];
                    assert_reads(&clock, seconds * TICKS_A_SECOND[unit], seconds);
                }
            }
        }
    }
}

static void a_late_start_pauses_and_doubled_frames_do_not_mislead(void **state) {
    (void)state;
    static const double SECONDS[] = {60.04, 60.08, 60.12, 60.121, 60.121, 60.16, 90, 90.04};
    for (size_t unit = 0; unit < COUNT_OF(TICKS_A_SECOND); unit++) {
        host_clock clock = host_clock_for("ffmpeg");
        (void)host_clock_seconds(&clock, UNIT_AUTO, 60 * TICKS_A_SECOND[unit]);
        for (size_t i = 0; i < COUNT_OF(SECONDS); i++) {
            assert_reads(&clock, SECONDS[i] * TICKS_A_SECOND[unit], SECONDS[i]);
        }
    }
}

static void an_editor_may_jump_about(void **state) {
    (void)state;
    static const double SECONDS[] = {40, 0, 33, 66, 100, 7};
    host_clock clock = host_clock_for("/opt/ffmpeg/mlt-7/libmltfrei0r.so");
    for (size_t i = 0; i < COUNT_OF(SECONDS); i++) {
        assert_reads(&clock, SECONDS[i], SECONDS[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_unit_of_ffmpeg_is_right_from_the_start_at_any_rate),
        cmocka_unit_test(a_late_start_pauses_and_doubled_frames_do_not_mislead),
        cmocka_unit_test(an_editor_may_jump_about),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
