/* Tab from a lake, and the pointer and the keys on its bank. */
#include "driver.h"
#include "sim/worlds.h"
#include "view/pool/camera.h"

static void the_water_goes_on_unchanged_through_the_glide_and_back(void **state) {
    (void)state;
    put_text("a.ripple", "horizon = 0.5\n");
    rig *const user = rig_open_still("a.ripple --detail=40");
    drag(user, 400, 280, 400, 280);
    pass(user, 0.2);
    press(user, SDLK_SPACE);
    const disturbance before = disturbance_of(user->sim);
    const uint64_t flat = frame_hash(user);
    press(user, SDLK_TAB);
    pass(user, 0.1);
    assert_true(settings_show_bank(user->all) && user->all->overhead > 0);
    assert_true(before.energy > 0 && disturbance_of(user->sim).energy == before.energy);
    press(user, SDLK_TAB);
    pass(user, 0.2);
    assert_int_equal(user->all->mode, MODE_2D);
    assert_int_equal(frame_hash(user), flat);
    rig_close(user);
}

static void the_sky_turns_the_camera_the_water_rings_and_there_is_no_diving(void **state) {
    (void)state;
    put_text("a.ripple", "horizon = 0.5\nmode = 3d\n");
    rig *const user = rig_open_still("a.ripple --detail=40");
    const orbit home = orbit_of(user->sim);
    run_command(user, COMMAND_DIVE, 0);
    assert_near(user->all->camera.distance, 0, 0);
    drag(user, 300, 120, 400, 120);
    assert_true(orbit_of(user->sim).yaw < home.yaw - 5);
    assert_true(ripple_field_is_still(user->sim->field));
    drag(user, 320, 280, 320, 280);
    assert_false(ripple_field_is_still(user->sim->field));
    run_command(user, COMMAND_HOME, 0);
    assert_near(orbit_of(user->sim).yaw, home.yaw, 0);
    rig_close(user);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(the_water_goes_on_unchanged_through_the_glide_and_back),
        scratch_test(the_sky_turns_the_camera_the_water_rings_and_there_is_no_diving)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
