/* The Photo and Export pages: the waterline, the crop, marking land, and what an export saves. */
#include "driver.h"
#include "files/scene_file.h"

#include <stdlib.h>

/* A portrait of 8 by 8 coloured squares, of which the 640x400 window shows the middle half. */
static rig *open_portrait(const char *arguments) {
    put_picture("photo.bmp", (extent){320, 400}, 1);
    rig *const user = rig_open_still(arguments);
    drop_file(user, "photo.bmp");
    run_command(user, COMMAND_VIEWPOINT, FROM_ABOVE);
    close_panel(user);
    pass(user, 1);
    return user;
}

static uint8_t level_at(const rig *user, double x, double y) {
    return mask_level(&user->sim->shore.shown, (point){x, y}, (point){0});
}

static void undo(rig *user) {
    press_with(user, SDLK_z, KMOD_LCTRL);
}

static void the_line_is_dragged_only_on_the_photo_page_and_is_one_step_of_undo(void **state) {
    (void)state;
    rig *const user = open_portrait("--detail=40");
    choose(user, SETTING_HORIZON, 0.5);
    drag(user, 50, 200, 50, 300);
    assert_near(user->all->horizon, 0.5, 0);
    press(user, SDLK_c);
    assert_int_equal(user->under_test.hud.panel.page, PAGE_PHOTO);
    tap_control(user, "More");
    drag(user, 150, 203, 150, 300); /* beside the panel, all of the photo shows */
    assert_near(user->all->horizon, 0.75, 0.002);
    undo(user);
    assert_near(user->all->horizon, 0.5, 0);
    rig_close(user);
}

static void a_click_on_sky_or_land_makes_no_ripple(void **state) {
    (void)state;
    put_text("a.ripple", "horizon = 0.5\nshore = 0.2,0.6,0.2,0.6,0.1\n");
    rig *const user = rig_open_still("a.ripple --detail=40");
    drag(user, 300, 100, 400, 150);
    drag(user, 128, 264, 130, 266);
    assert_true(ripple_field_is_still(user->sim->field));
    drag(user, 400, 300, 400, 300);
    assert_false(ripple_field_is_still(user->sim->field));
    rig_close(user);
}

static void the_crop_follows_a_drag_over_the_whole_picture(void **state) {
    (void)state;
    rig *const user = open_portrait("--detail=40");
    run_command(user, COMMAND_PAGE, PAGE_EXPORT);
    tap_control(user, "Screen");
    assert_near(projection_shown(&user->sim->map, IN_VIEW, IN_STAGE).size.y, 1, 1e-9);
    drag(user, 160, 200, 160, 140);
    press(user, SDLK_ESCAPE);
    assert_near(projection_shown(&user->sim->map, IN_VIEW, IN_STAGE).size.y, 0.5, 1e-9);
    assert_near(projection_shown(&user->sim->map, IN_VIEW, IN_STAGE).centre.y, 0.35, 0.001);
    rig_close(user);
}

static void the_wheel_zooms_about_the_pointer_and_the_brush_stays_under_it(void **state) {
    (void)state;
    rig *const user = open_portrait("--detail=40");
    run_command(user, COMMAND_TOOL, TOOL_MARK);
    motion(user, 0, 240, 300); /* a quarter across the picture, and three quarters down */
    send(user, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = 6}});
    assert_near(user->all->close_up.zoom, pow(1.25, 6), 1e-9);
    drag(user, 240, 300, 240, 300);
    assert_int_equal(level_at(user, 0.25, 0.75), 0);
    assert_int_equal(level_at(user, 0.27, 0.75), UINT8_MAX); /* which it would cover unzoomed */
    const double before = projection_shown(&user->sim->map, IN_VIEW, IN_STAGE).centre.x;
    send(user, (SDL_Event){.motion = {SDL_MOUSEMOTION, .state = SDL_BUTTON_RMASK, .xrel = 64}});
    assert_near(projection_shown(&user->sim->map, IN_VIEW, IN_STAGE).centre.x,
                before - projection_shown(&user->sim->map, IN_VIEW, IN_STAGE).size.x / 10, 1e-9);
    press(user, SDLK_ESCAPE);
    assert_near(user->all->close_up.zoom, 0, 0);
    rig_close(user);
}

static void a_selection_fills_its_square_and_can_be_inverted_and_undone(void **state) {
    (void)state;
    rig *const user = open_portrait("--detail=40");
    run_command(user, COMMAND_TOOL, TOOL_SELECT);
    drag(user, 300, 275, 300, 275);
    assert_int_equal(level_at(user, 0.385, 0.635), 0);
    assert_int_equal(level_at(user, 0.365, 0.635), UINT8_MAX);
    run_command(user, COMMAND_INVERT, 0);
    assert_int_equal(level_at(user, 0.385, 0.635), UINT8_MAX);
    assert_int_equal(level_at(user, 0.365, 0.635), 0);
    undo(user);
    assert_int_equal(level_at(user, 0.385, 0.635), 0);
    undo(user);
    assert_false(shore_exists(&user->sim->shore));
    rig_close(user);
}

static void a_lake_with_no_water_or_in_the_classic_look_is_explained(void **state) {
    (void)state;
    rig *const user = open_portrait("--detail=40");
    choose(user, SETTING_HORIZON, 0.5);
    run_command(user, COMMAND_INVERT, 0);
    assert_contains(user->under_test.advice, "no water");
    press(user, SDLK_l);
    assert_int_equal(user->all->look, LOOK_WATER);
    run_command(user, COMMAND_VIEWPOINT, FROM_ABOVE);
    press(user, SDLK_l);
    run_command(user, COMMAND_VIEWPOINT, AS_FLOOD);
    assert_int_equal(user->all->look, LOOK_CLASSIC);
    assert_false(user->all->horizon != HORIZON_OFF || user->all->flood);
    rig_close(user);
}

static void another_photo_starts_afresh_and_a_bed_is_seen_from_above(void **state) {
    (void)state;
    rig *const user = open_portrait("--detail=40");
    put_picture("next.bmp", (extent){90, 60}, 2);
    choose(user, SETTING_HORIZON, 0.3);
    run_command(user, COMMAND_INVERT, 0);
    drop_file(user, "next.bmp");
    assert_true(world_is_as_is(user->sim));
    assert_false(shore_exists(&user->sim->shore));
    undo(user);
    assert_near(user->all->horizon, 0.3, 0);
    assert_true(shore_exists(&user->sim->shore));
    press(user, SDLK_b);
    assert_near(user->all->horizon, HORIZON_OFF, 0);
    assert_false(shore_exists(&user->sim->shore));
    rig_close(user);
}

static void a_new_photos_lake_leaves_the_open_experiment_behind(void **state) {
    (void)state;
    for (viewpoint wanted = FROM_ABOVE; wanted < VIEWPOINT_COUNT; wanted++) {
        put_picture("new.bmp", (extent){320, 200}, (uint8_t)(wanted + 1));
        rig *const user = rig_open("--scene=double-slit --size=640x400");
        drop_file(user, "new.bmp");
        finish_jobs(user);
        run_command(user, COMMAND_VIEWPOINT, wanted);
        finish_jobs(user);
        const bool stays = wanted == FROM_ABOVE;
        assert_false(user->all->as_is);
        assert_int_equal(settings_have_lake(user->all), !stays);
        assert_int_equal(user->sim->apparatus.count, stays ? 2 : 0);
        assert_int_equal(world_breeze(user->sim) > 0, !stays);
        undo(user);
        assert_int_equal(user->sim->apparatus.count, 2);
        assert_true(user->all->as_is);
        rig_close(user);
    }
}

static void an_export_has_its_shape_and_keeps_a_lake_without_wind(void **state) {
    (void)state;
    static const extent SIZES[] = {{1080, 1920}, {1080, 1350}, {1080, 1080}, {1920, 1080},
                                   {3840, 2160}, {320, 400},   {320, 400}};
    rig *const user = open_portrait("--detail=40");
    choose(user, SETTING_HORIZON, 0.5);
    export_options chosen = export_defaults();
    for (size_t shape = 0; shape < COUNT_OF(SIZES); shape++) {
        problem why;
        document saved = document_empty();
        chosen.part[EXPORT_PRESET] = (double)shape;
        document work = export_describe(&chosen, user->editor);
        assert_done(
            scene_save(&work, "a.ripple", &why) && scene_read_file(&saved, "a.ripple", &why), &why);
        assert_true(same_extent(saved.window, SIZES[shape]));
        assert_true(saved.settings.loop && saved.settings.breeze == 0);
        document_free(&saved);
        document_free(&work);
    }
    rig_close(user);
}

static void a_lake_comes_back_with_the_wind_and_tint_that_it_had(void **state) {
    (void)state;
    rig *user = open_portrait("--detail=40");
    run_command(user, COMMAND_VIEWPOINT, AS_LAKE);
    finish_jobs(user);
    choose(user, SETTING_BREEZE, 0.9);
    choose(user, SETTING_TINT, 0.7);
    rig_close(user);
    user = rig_open("--size=160x96");
    assert_true(user->all->horizon == HORIZON_AUTO && user->all->breeze == 0.9);
    assert_near(user->all->tint, 0.7, 0);
    rig_close(user);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(the_line_is_dragged_only_on_the_photo_page_and_is_one_step_of_undo),
        scratch_test(a_click_on_sky_or_land_makes_no_ripple),
        scratch_test(the_crop_follows_a_drag_over_the_whole_picture),
        scratch_test(the_wheel_zooms_about_the_pointer_and_the_brush_stays_under_it),
        scratch_test(a_selection_fills_its_square_and_can_be_inverted_and_undone),
        scratch_test(a_lake_with_no_water_or_in_the_classic_look_is_explained),
        scratch_test(another_photo_starts_afresh_and_a_bed_is_seen_from_above),
        scratch_test(a_new_photos_lake_leaves_the_open_experiment_behind),
        scratch_test(a_lake_comes_back_with_the_wind_and_tint_that_it_had),
        scratch_test(an_export_has_its_shape_and_keeps_a_lake_without_wind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
