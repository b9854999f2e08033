/* What older files meant. released/1.0 holds files that release 1.0 wrote; they never change. */
#include "common/numbers.h"
#include "common/scratch.h"
#include "common/text.h"
#include "files/migrations.h"
#include "files/preferences.h"
#include "files/scene_file.h"
#include "os/files.h"
#include "support/random.h"

#define PREFERENCES ".config/ripple/preferences.ini"

/* `expected` is "name=value" for each of some settings, with spaces between. */
static void assert_holds(const settings *all, const char *expected) {
    char name[VALUE_TEXT_BYTES];
    char wanted[VALUE_TEXT_BYTES];
    char held[VALUE_TEXT_BYTES];
    for (int length = 0; *expected; expected += length) {
        assert_int_equal(sscanf(expected, " %99[^=]=%99s%n", name, wanted, &length), 2);
        const setting_id id = setting_named(name);
        assert_in_range(id, 0, SETTING_COUNT - 1);
        value_print(&SETTINGS[id].form, settings_get(all, id), held);
        assert_string_equal(held, wanted);
    }
}

static document read_scene(const char *path) {
    document work = document_empty();
    problem why;
    assert_done(scene_read_file(&work, path, &why), &why);
    return work;
}

static document read_text(const char *text) {
    put_text("photo.png", "");
    put_text("a.ripple", text);
    return read_scene("a.ripple");
}

static settings read_preferences(const char *text) {
    preferences kept;
    problem why;
    put_text(PREFERENCES, text);
    assert_done(preferences_load(&kept, &why), &why);
    preferences_free(&kept);
    return kept.chosen;
}

static void the_lake_of_1_0_opens_whole(void **state) {
    (void)state;
    put_text("photos/boats.jpg", "");
    put_text("released/1.0/lake-mask.png", "");
    put_text("released/1.0/lake.ripple", text_in(RELEASED "lake.ripple"));
    document work = read_scene("released/1.0/lake.ripple");
    assert_holds(&work.settings,
                 "size=1152x720 rain=84 tint=0.02 tilt=71 shape=2560x1600 breeze=0");
    assert_true(os_same_file(work.picture->path, "photos/boats.jpg"));
    assert_true(os_same_file(work.mask->path, "released/1.0/lake-mask.png"));
    document_free(&work);
}

static void the_tank_of_1_0_opens_whole(void **state) {
    (void)state;
    document work = read_scene(RELEASED "tank.ripple");
    assert_holds(&work.settings, "bed=plain size=1280x720 rain=0 damping=9 detail=288 bed-tint=1 "
                                 "tint=auto highlights=1.4 edges=absorb shape=16x9 wave-height=0 "
                                 "ball=off sun=0,75 camera=0,62,8.2,0,1 breeze=0");
    assert_string_equal(work.mask->path, RELEASED "tank-mask.png");
    assert_int_equal(work.apparatus.count, 2);
    assert_true(
        same_value(work.apparatus.events[1].value, (value){{0.4996, 0.5604, 0.4996, 0.5604, 24}}));
    document_free(&work);
}

static void the_recording_of_1_0_opens_whole(void **state) {
    (void)state;
    document work = read_scene(RELEASED "recording.ripple");
    assert_holds(&work.settings, "size=1280x720 rain=0 frames=464 fps=60 start=4.181816666666666 "
                                 "age=0 breeze=0");
    assert_int_equal(work.script.count, 46);
    const event *const last = &work.script.events[work.script.count - 1];
    assert_int_equal(last->time, ticks_of(9.78915));
    assert_int_equal(last->setting, SETTING_CAMERA);
    assert_near(last->value.part[0], -5.555555555555561, 0);
    document_free(&work);
}

static void the_preferences_of_1_0_open_whole(void **state) {
    (void)state;
    const settings chosen = read_preferences(text_in(RELEASED "preferences.ini"));
    assert_holds(&chosen, "mode=2d bed=tiles rain=14 waves=corner wave-height=1.25 sharpness=4 "
                          "ball=off breeze=auto tint=auto");
}

static void a_scene_gets_the_defaults_of_its_version(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"picture = photo.png", "breeze=auto tint=auto"},
        {"version = 3\npicture = photo.png", "breeze=auto tint=auto"},
        {"version = 1\npicture = photo.png", "breeze=0 tint=0.5"},
        {"picture = photo.png\nversion = 2", "breeze=0 tint=0.5"},
        {"picture = photo.png\nkeep-colours = on", "breeze=0 tint=auto"},
        {"version = 2\nhorizon = 0.5", "breeze=0.4 tint=auto bed-tint=0"},
        {"version = 2\nflood = on", "breeze=0.4 horizon=1 extend=0.6 fit=whole"},
        {"version = 2\nflood = on\nhorizon = off", "breeze=0 horizon=off bed-tint=0.5"},
        {"version = 2\nlook = classic", "tint=0.5"},
        {"version = 2\npicture = photo.png\ntint = auto", "tint=auto bed-tint=0.5"},
        {"version = 2\nbed-tint = 0.9", "tint=auto bed-tint=0.9"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        document work = read_text(CASES[i][0]);
        assert_holds(&work.settings, CASES[i][1]);
        document_free(&work);
    }
}

/* Release 1.1's state, as far as it decided the tint. */
typedef struct old_water {
    double tint, overhead;
    bool keeps, has_picture, is_classic, is_3d, has_line;
} old_water;

/* As that release's two views worked it out. */
static double tint_in_1_1(old_water old) {
    const double flat = old.has_picture && (old.keeps || old.is_classic) ? 0 : old.tint;
    const double share = old.is_3d && !old.is_classic ? 0.45 * (1 - eased(old.overhead)) : 0;
    return flat + (old.tint - flat) * share;
}

static void change_at_random(old_water *old, int32_t which, random_source *random, char *text,
                             size_t room) {
    const bool on = random_int(random, 0, 1);
    const double share = random_int(random, 0, 4) / 4.0;
    if (which == 0) {
        text_append(text, room, "tint = %g\n", old->tint = share);
    } else if (which == 1) {
        text_append(text, room, "overhead = %g\n", old->overhead = share);
    } else if (which == 2) {
        text_append(text, room, "keep-colours = %d\n", old->keeps = on);
    } else if (which == 3) {
        text_append(text, room, "look = %s\n", (old->is_classic = on) ? "classic" : "water");
    } else if (which == 4) {
        text_append(text, room, "mode = %s\n", (old->is_3d = on) ? "3d" : "2d");
    } else if (which == 5) {
        text_append(text, room, "horizon = %s\n", (old->has_line = on) ? "0.5" : "off");
    } else {
        text_append(text, room, "%s\n",
                    (old->has_picture = on) ? "picture = photo.png" : "remove-picture = now");
    }
}

static void every_moment_of_an_old_scene_keeps_its_tint(void **state) {
    (void)state;
    enum {
        KINDS = 7,
        MOMENTS = 12
    };
    random_source random = {23};
    for (int32_t trial = 0; trial < 300; trial++) {
        char text[2048] = "version = 2\n";
        old_water moments[MOMENTS];
        old_water old = {0};
        for (int32_t which = 0; which < KINDS; which++) {
            change_at_random(&old, which, &random, text, sizeof text);
        }
        for (int32_t second = 0; second < MOMENTS; second++) {
            moments[second] = old;
            text_append(text, sizeof text, "at = %d\n", second + 1);
            change_at_random(&old, random_int(&random, 0, KINDS - 1), &random, text, sizeof text);
        }
        document work = read_text(text);
        bool has_picture = work.picture != NULL;
        for (int32_t second = 0; second < MOMENTS; second++) {
            for (const event *due; (due = timeline_take(&work.script, ticks_of(second)));) {
                if (due->kind == EVENT_SET) {
                    assert_in_range(due->setting, 0, SETTING_COUNT - 1);
                    settings_put(&work.settings, due->setting, due->value);
                } else {
                    has_picture = due->file != NULL;
                }
            }
            assert_near(settings_tint(&work.settings, has_picture), tint_in_1_1(moments[second]),
                        1e-12);
        }
        document_free(&work);
    }
}

static void a_retired_key_in_todays_format_is_refused_with_the_way_out(void **state) {
    (void)state;
    static const char *const TEXTS[] = {"version = 3\nkeep-colours = on",
                                        "keep-colours = on\nversion = 3",
                                        "version = 3\nat = 1\nkeep-colours = on"};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        document work = document_empty();
        problem why;
        put_text("a.ripple", TEXTS[i]);
        assert_false(scene_read_file(&work, "a.ripple", &why));
        assert_contains(why.text, "leave it out");
        document_free(&work);
    }
}

static void old_preferences_tint_beds_and_photos_as_they_did_also_once_rewritten(void **state) {
    (void)state;
    static const struct {
        const char *text;
        double bed, photo;
    } CASES[] = {
        {"version = 2", 0.5, 0},
        {"version = 1\ntint = 0.8", 0.8, 0.8},
        {"version = 2\ntint = 0.8\nkeep-colours = on", 0.8, 0},
        {"version = 2\ntint = 0.8\nkeep-colours = off", 0.8, 0.8},
        {"version = 2\nkeep-colours = off", 0.5, 0.5},
    };
    settings change = {0};
    settings_put(&change, SETTING_RAIN, (value){{2}});
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        settings both[2] = {read_preferences(CASES[i].text)};
        problem why;
        assert_done(preferences_update(&change, &why), &why);
        assert_contains(text_in(PREFERENCES), "version = 3\n");
        both[1] = read_preferences(text_in(PREFERENCES));
        for (size_t each = 0; each < COUNT_OF(both); each++) {
            assert_near(settings_tint(&both[each], false), CASES[i].bed, 0);
            assert_near(settings_tint(&both[each], true), CASES[i].photo, 0);
        }
    }
}

static void an_old_autosave_leaves_to_the_preferences_what_it_does_not_name(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"", "", "breeze=auto tint=auto bed-tint=0.5"},
        {"breeze = 0.2\ntint = 0.8", "", "breeze=0.2 tint=0.8"},
        {"", "tint = 0.8", "tint=auto bed-tint=0.8"},
        {"", "tint = 0.8\nkeep-colours = off", "tint=0.8"},
        {"", "point = 0.5,0.5,11", "damping=5 edges=reflect amplitude=1 breeze=0.4"},
        {"damping = 7", "point = 0.5,0.5,11", "damping=7"},
        {"tint = 0.3", "tint = 0.8", "tint=0.8"},
        {"tint = 0.3", "keep-colours = on", "tint=auto bed-tint=0.3"},
        {"tint = 0.3\nkeep-colours = on", "keep-colours = off", "tint=0.3"},
    };
    put_text("photo.png", "");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char text[200] = "";
        text_append(text, sizeof text, "version = 2\n%s", CASES[i][0]);
        settings all = read_preferences(text);
        text[0] = '\0';
        text_append(text, sizeof text, "version = 2\npicture = photo.png\n%s", CASES[i][1]);
        put_text("a.ripple", text);
        document work = document_empty();
        problem missing;
        problem why;
        assert_done(scene_read_autosave(&work, "a.ripple", &all, &missing, &why), &why);
        settings_override(&all, &work.settings);
        assert_holds(&all, CASES[i][2]);
        document_free(&work);
    }
}

static void render_rains_only_on_an_old_scene_whose_water_would_lie_still(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"version = 2", "rain=3 start=2"},
        {"version = 2\nstart = 0\nbreeze = 1\nlook = classic", "rain=3 start=0"},
        {"version = 2\nrain = 0", "rain=0 start=0"},
        {"version = 2\nbreeze = 0.1", "rain=0"},
        {"version = 2\nmode = 3d", "rain=0"},
        {"version = 2\nhorizon = 0.5\nbreeze = 0", "rain=0"},
        {"breeze = 0", "rain=0 start=0"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        document work = read_text(CASES[i][0]);
        settings all = work.settings;
        assert_holds(&all, "rain=0");
        migrate_render(&work, true, &all);
        assert_holds(&all, CASES[i][1]);
        document_free(&work);
    }
}

static void the_built_in_scenes_need_no_migration(void **state) {
    (void)state;
    for (int32_t i = 0; i < form_word_count(&SETTINGS[SETTING_SCENE].form); i++) {
        document work = document_empty();
        problem why;
        assert_done(scene_read_built_in(&work, i, &why), &why);
        assert_int_equal(work.version, SCENE_VERSION);
        document_free(&work);
    }
}

static void a_stored_tank_keeps_its_water_and_a_typed_one_gets_todays(void **state) {
    (void)state;
    static const char OLD[] = "damping=5 edges=reflect amplitude=1";
    static const char AUTO[] = "damping=auto edges=auto amplitude=auto";
    static const char *const CASES[][2] = {
        {"version = 1\npoint = 0.5,0.5,11\n", OLD},
        {"version = 2\nwindow = 960x600\npoint = 0.5,0.5,11\n", OLD},
        {"version = 2\nwindow = 960x600\nat = 1\nprobe = 0.5,0.5\n", OLD},
        {"version = 2\nwindow = 960x600\nwall = 0,0,1,1\n", AUTO},
        {"version = 2\nkeep-colours = on\npoint = 0.5,0.5,11\n", OLD},
        {"version = 2\npoint = 0.5,0.5,11\n", AUTO},
        {"point = 0.5,0.5,11\n", AUTO}};
    for (int32_t i = 0; i < LENGTH_OF(CASES); i++) {
        document work = read_text(CASES[i][0]);
        assert_holds(&work.settings, CASES[i][1]);
        document_free(&work);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_lake_of_1_0_opens_whole),
        scratch_test(the_tank_of_1_0_opens_whole),
        scratch_test(the_recording_of_1_0_opens_whole),
        scratch_test(the_preferences_of_1_0_open_whole),
        scratch_test(a_scene_gets_the_defaults_of_its_version),
        scratch_test(a_stored_tank_keeps_its_water_and_a_typed_one_gets_todays),
        scratch_test(every_moment_of_an_old_scene_keeps_its_tint),
        scratch_test(a_retired_key_in_todays_format_is_refused_with_the_way_out),
        scratch_test(old_preferences_tint_beds_and_photos_as_they_did_also_once_rewritten),
        scratch_test(an_old_autosave_leaves_to_the_preferences_what_it_does_not_name),
        scratch_test(render_rains_only_on_an_old_scene_whose_water_would_lie_still),
        cmocka_unit_test(the_built_in_scenes_need_no_migration),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
