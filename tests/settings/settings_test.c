/* The table of settings: every row keeps its own value, and the promised limits hold. */
#include "common/checks.h"
#include "settings/settings.h"
#include "support/random.h"

static value random_value(const value_form *form, random_source *random) {
    value chosen = {{0}};
    for (int32_t i = 0; i < form_parts(form); i++) {
        range limit = form->ranges[i];
        while (form->type == TYPE_WORD && form->words[(int32_t)limit.high + 1]) {
            limit.high++;
        }
        chosen.part[i] = form->type == TYPE_REAL
                             ? random_real(random, limit.low, limit.high)
                             : random_int(random, (int32_t)limit.low, (int32_t)limit.high);
    }
    return chosen;
}

static void every_setting_survives_printing_and_parsing(void **state) {
    (void)state;
    random_source random = {1};
    for (int32_t trial = 0; trial < 200; trial++) {
        settings all = settings_defaults();
        value chosen[SETTING_COUNT];
        for (setting_id id = 0; id < SETTING_COUNT; id++) {
            char text[VALUE_TEXT_BYTES];
            problem why;
            chosen[id] = random_value(&SETTINGS[id].form, &random);
            value_print(&SETTINGS[id].form, chosen[id], text);
            assert_false(all.given[id]);
            assert_done(settings_parse(&all, setting_named(SETTINGS[id].name), text, &why), &why);
            assert_true(all.given[id]);
        }
        /* Read only now, so that one row that overwrites another shows. */
        for (setting_id id = 0; id < SETTING_COUNT; id++) {
            for (int32_t part = 0; part < MAX_PARTS; part++) {
                assert_near(settings_get(&all, id).part[part], chosen[id].part[part], 0);
            }
        }
    }
}

static void limits_are_exact_and_named(void **state) {
    (void)state;
    const struct {
        const char *name, *last_good, *first_bad, *limit;
    } cases[] = {
        {"size", "8192x1", "8193x1", "8192"}, {"size", "1x8192", "1x8193", "8192"},
        {"size", "1x1", "0x1", "1 to"},       {"detail", "32", "31", "32"},
        {"detail", "2048", "2049", "2048"},   {"mesh", "2", "1", "2 to"},
        {"mesh", "512", "513", "512"},        {"damping", "1", "0", "1 to"},
        {"damping", "12", "13", "12"},        {"rain", "10000", "10000.5", "to 10000"},
        {"rain", "0", "-0.1", "0 to"},        {"tint", "1", "1.01", "to 1"},
        {"tint", "0", "-0.01", "0 to"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        settings all = settings_defaults();
        problem why;
        const setting_id id = setting_named(cases[i].name);
        assert_done(settings_parse(&all, id, cases[i].last_good, &why), &why);
        assert_false(settings_parse(&all, id, cases[i].first_bad, &why));
        assert_contains(why.text, cases[i].limit);
        char kept[VALUE_TEXT_BYTES];
        value_print(&SETTINGS[id].form, settings_get(&all, id), kept);
        assert_string_equal(kept, cases[i].last_good);
    }
}

static void the_defaults_are_the_promised_ones(void **state) {
    (void)state;
    settings all = settings_defaults();
    assert_int_equal(all.mode, MODE_2D);
    assert_int_equal(all.look, LOOK_WATER);
    assert_near(settings_resolve(&all, SETTING_DAMPING, false), 5, 0);
    assert_int_equal(all.mesh, 30);
    assert_true(all.detail >= 180);
    assert_near(all.fps, 60, 0);
    assert_near(all.speed, 1, 0);
    assert_near(settings_resolve(&all, SETTING_BREEZE, false), 0.4, 0);
    assert_near(settings_resolve(&all, SETTING_BREEZE, true), 0, 0);
    assert_near(all.rain, 0, 0);
    assert_near(settings_tint(&all, false), 0.5, 0);
    assert_near(settings_tint(&all, true), 0, 0);
    assert_int_equal(settings_waves(&all), RIPPLE_WAVES_BREEZE);
    all.breeze = 0;
    assert_int_equal(settings_waves(&all), RIPPLE_WAVES_MIXED);
    all.look = LOOK_CLASSIC;
    assert_int_equal(settings_waves(&all), RIPPLE_WAVES_CORNER);
}

/* So a saved scene, which names only what is not a default, reads back as it was. */
static void defaults_that_are_left_out_come_back_under_any_conditions(void **state) {
    (void)state;
    static const double LINES[] = {HORIZON_OFF, HORIZON_AUTO, 0.5, 1};
    random_source random = {2};
    for (int32_t trial = 0; trial < 500; trial++) {
        settings all = settings_defaults();
        all.look = (look_kind)random_int(&random, LOOK_WATER, LOOK_CLASSIC);
        all.horizon = LINES[random_int(&random, 0, 3)];
        all.flood = random_int(&random, 0, 1);
        all.extend = 0.3 * random_int(&random, 0, 2);
        all.fit = (fit_kind)random_int(&random, FIT_COVER, FIT_BARS);
        settings read = settings_defaults();
        for (setting_id id = 0; id < SETTING_COUNT; id++) {
            if (!settings_is_default(&all, id)) {
                settings_put(&read, id, settings_get(&all, id));
            }
        }
        settings_apply_conditions(&read);
        for (setting_id id = 0; id < SETTING_COUNT; id++) {
            assert_true(same_value(settings_get(&read, id), settings_get(&all, id)));
        }
    }
}

static void no_help_is_cut_short(void **state) {
    (void)state;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        char text[VALUE_TEXT_BYTES];
        setting_describe(&SETTINGS[id], text);
        assert_in_range(strlen(text), 1, sizeof text - 2);
    }
}

static void words_choose_the_librarys_constants(void **state) {
    (void)state;
    const char *const waves[] = {[RIPPLE_WAVES_CORNER] = "corner",
                                 [RIPPLE_WAVES_CENTRE] = "centre",
                                 [RIPPLE_WAVES_PARALLEL] = "parallel",
                                 [RIPPLE_WAVES_MIXED] = "mixed"};
    const char *const sets[] = {
        [RIPPLE_SIMD_AUTO] = "auto",   [RIPPLE_SIMD_SCALAR] = "scalar", [RIPPLE_SIMD_SSE2] = "sse2",
        [RIPPLE_SIMD_AVX2] = "avx2",   [RIPPLE_SIMD_AVX512] = "avx512", [RIPPLE_SIMD_NEON] = "neon",
        [RIPPLE_SIMD_SSSE3] = "ssse3", [RIPPLE_SIMD_WASM] = "wasm"};
    settings all = settings_defaults();
    problem why;
    for (size_t i = 0; i < COUNT_OF(waves); i++) {
        assert_done(settings_parse(&all, SETTING_WAVES, waves[i], &why), &why);
        assert_int_equal(settings_waves(&all), i);
    }
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        assert_done(settings_parse(&all, SETTING_SIMD, sets[i], &why), &why);
        assert_int_equal(all.simd, i);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setting_survives_printing_and_parsing),
        cmocka_unit_test(limits_are_exact_and_named),
        cmocka_unit_test(the_defaults_are_the_promised_ones),
        cmocka_unit_test(defaults_that_are_left_out_come_back_under_any_conditions),
        cmocka_unit_test(no_help_is_cut_short),
        cmocka_unit_test(words_choose_the_librarys_constants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
