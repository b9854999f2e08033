/* A process that saves over and over is killed at a random moment. What it leaves is whole. */
#include "common/scratch.h"
#include "common/text.h"
#include "files/land_file.h"
#include "files/preferences.h"
#include "files/scene_file.h"
#include "picture/encode.h"
#include "support/random.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    KILLS = 25,
    DROPS = 2000 /* enough that a scene takes many writes */
};

typedef void saver(double rain);

static void save_preferences(double rain) {
    settings chosen = {0};
    problem why;
    settings_put(&chosen, SETTING_RAIN, (value){{rain}});
    settings_put(&chosen, SETTING_SUN, (value){{rain, 45}});
    assert_done(preferences_update(&chosen, &why), &why);
}

static void save_scene(double rain) {
    document work = document_empty();
    problem why;
    uint8_t levels[] = {0, UINT8_MAX};
    work.mask =
        rain > 1 ? encode_greys(levels, (extent){2, 1}, &why) : NULL; /* or else it is plain text */
    settings_put(&work.settings, SETTING_RAIN, (value){{rain}});
    for (int32_t i = 0; i < DROPS; i++) {
        timeline_add(&work.script, (event){.time = i, .kind = EVENT_DROP});
    }
    assert_done(scene_save(&work, "kept.ripple", &why), &why);
    document_free(&work);
}

static void kill_while_saving(saver *save, random_source *random) {
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        for (int32_t rain = 1;; rain = 3 - rain) {
            save(rain);
        }
    }
    nanosleep(&(struct timespec){0, random_int(random, 0, 20000000)}, NULL);
    int status = 0;
    assert_int_equal(kill(child, SIGKILL), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static void preferences_survive_a_kill(void **state) {
    (void)state;
    random_source random = {1};
    save_preferences(1);
    for (int32_t i = 0; i < KILLS; i++) {
        kill_while_saving(save_preferences, &random);
        preferences kept;
        problem why;
        assert_done(preferences_load(&kept, &why), &why);
        assert_true(kept.chosen.rain > 0 && kept.chosen.sun.around == kept.chosen.rain);
        preferences_free(&kept);
    }
}

static void a_scene_and_its_mask_survive_a_kill(void **state) {
    (void)state;
    random_source random = {2};
    save_scene(1);
    for (int32_t i = 0; i < KILLS; i++) {
        kill_while_saving(save_scene, &random);
        document work = document_empty();
        problem why;
        assert_done(scene_read_file(&work, "kept.ripple", &why), &why);
        assert_int_equal(work.script.count, DROPS);
        mask land = {0};
        assert_int_equal(work.mask != NULL, work.settings.rain > 1);
        assert_true(!work.mask || (land_read(work.mask, EVENT_MASK, &land, &why) &&
                                   land.levels[1] > land.levels[0]));
        mask_free(&land);
        document_free(&work);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(preferences_survive_a_kill),
                                       scratch_test(a_scene_and_its_mask_survive_a_kill)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
