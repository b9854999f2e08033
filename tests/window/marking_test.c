/* A new photo's three choices, and swipes, the brush and arrows on its own water. */
#include "common/text.h"
#include "driver.h"
#include "support/hash.h"
#include "support/random.h"
#include "window/commands.h"
#include "window/update.h"

#include <stdlib.h>

enum {
    WIDTH = 640,
    HEIGHT = 400,
    SHORE_ROW = 160,
    BOAT_ROW = 260,
    LEFT_BOAT = 140,
    RIGHT_BOAT = 480
};

static void fill(SDL_Surface *surface, SDL_Rect part, const int32_t rgb[3], int32_t grain,
                 random_source *random) {
    for (int32_t y = part.y; y < part.y + part.h; y++) {
        for (int32_t x = part.x; x < part.x + part.w; x += 8) {
            const int32_t by = random_int(random, -grain, grain);
            SDL_FillRect(surface, &(SDL_Rect){x, y, 8, 1},
                         (uint32_t)((rgb[0] + by) << 16 | (rgb[1] + by) << 8 | (rgb[2] + by)));
        }
    }
}

/* Sky, a far shore, and rippled water with two boats. A wall has none of them. */
static void put_photo(const char *path, bool is_wall, uint64_t seed) {
    SDL_Surface *const surface =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 24, SDL_PIXELFORMAT_BGR24);
    random_source random = {seed};
    fill(surface, (SDL_Rect){0, 0, WIDTH, HEIGHT}, (int32_t[]){200, 220, 245}, 0, &random);
    fill(surface, (SDL_Rect){0, SHORE_ROW - 40, WIDTH, 40}, (int32_t[]){40, 70, 35}, 20, &random);
    fill(surface, (SDL_Rect){0, SHORE_ROW, WIDTH, HEIGHT}, (int32_t[]){70, 115, 165}, 12, &random);
    for (int32_t x = LEFT_BOAT; x <= RIGHT_BOAT; x += RIGHT_BOAT - LEFT_BOAT) {
        fill(surface, (SDL_Rect){x - 48, BOAT_ROW - 20, 96, 40}, (int32_t[]){170, 70, 40}, 25,
             &random);
    }
    for (int32_t i = 0; is_wall && i < 4000; i++) {
        const SDL_Rect brick = {i % 80 * 8, i / 80 * 8, 8, 8};
        SDL_FillRect(surface, &brick, 0x804020 + 0x010101 * (uint32_t)random_int(&random, 0, 90));
    }
    assert_int_equal(SDL_SaveBMP(surface, path), 0);
    SDL_FreeSurface(surface);
}

static rig *open_lake(void) {
    put_photo("lake.bmp", false, 1);
    rig *const user = rig_open("--size=640x400 lake.bmp");
    draw(user);
    return user;
}

/* The panel is closed again, so that the photo fills the window. */
static void choose_viewpoint(rig *user, viewpoint which) {
    run_command(user, COMMAND_VIEWPOINT, which);
    close_panel(user);
    finish_jobs(user);
    draw(user);
}

static rig *open_alive(void) {
    rig *const user = open_lake();
    choose_viewpoint(user, AS_LAKE);
    return user;
}

static void use(rig *user, tool kind, int32_t x, int32_t y, int32_t to_x, int32_t to_y) {
    if (user->under_test.pointers.tools.chosen != kind) {
        run_command(user, COMMAND_TOOL, kind);
    }
    drag(user, x, y, to_x, to_y);
    finish_jobs(user);
}

static void undo(rig *user) {
    press_with(user, SDLK_z, KMOD_LCTRL);
}

static resource *land_now(const rig *user) {
    return land_of_mask(shore_land(&user->sim->shore));
}

static void assert_land_is(const rig *user, const resource *expected) {
    resource *const now = land_now(user);
    assert_true(same_resource(now, expected));
    resource_free(now);
}

static bool shows_picture_exactly(rig *user) {
    const ripple_image *const picture = &user->playing->shown.pixels;
    return frame_hash(user) ==
           hash_bytes(HASH_START, picture->pixels, (size_t)(picture->pitch * picture->height));
}

static void a_new_photo_shows_as_it_is_and_still_ripples(void **state) {
    (void)state;
    rig *const user = open_lake();
    close_panel(user);
    pass(user, 2);
    assert_true(shows_picture_exactly(user));
    drag(user, 300, 300, 300, 300);
    pass(user, 0.1);
    assert_false(shows_picture_exactly(user));
    assert_true(world_is_as_is(user->sim));
    rig_close(user);
}

static void each_choice_has_a_thumbnail_of_its_own_that_moves(void **state) {
    (void)state;
    rig *const user = open_lake();
    static const char *const CHOICES[] = {"Bring its water to life", "Put it under water",
                                          "Flood it"};
    while (!control_labelled(user, CHOICES[0])->picture) {
        SDL_Delay(1);
        draw(user);
    }
    uint64_t seen[2 * VIEWPOINT_COUNT];
    for (int32_t i = 0; i < 2 * VIEWPOINT_COUNT; i++) {
        pass(user, i == VIEWPOINT_COUNT ? 0.5 : 0);
        const ripple_image *const shown =
            control_labelled(user, CHOICES[i % VIEWPOINT_COUNT])->picture;
        seen[i] = hash_bytes(HASH_START, shown->pixels, (size_t)(shown->pitch * shown->height));
        for (int32_t other = 0; other < i; other++) {
            assert_true(seen[other] != seen[i]);
        }
    }
    rig_close(user);
}

static void the_flood_shows_in_the_thumbnail_of_an_upright_photo(void **state) {
    (void)state;
    SDL_Surface *const white =
        SDL_CreateRGBSurfaceWithFormat(0, 100, 300, 24, SDL_PIXELFORMAT_BGR24);
    SDL_FillRect(white, NULL, 0xFFFFFF);
    assert_int_equal(SDL_SaveBMP(white, "upright.bmp"), 0);
    SDL_FreeSurface(white);
    rig *const user = rig_open("--size=640x400 upright.bmp");
    while (!control_labelled(user, "Flood it")->picture) {
        SDL_Delay(1);
        draw(user);
    }
    const ripple_image *const shown = control_labelled(user, "Flood it")->picture;
    const uint8_t *const top_red = shown->pixels + (ptrdiff_t)4 * (shown->width / 2) + 2;
    assert_int_equal(*top_red, 255);
    assert_in_range(top_red[shown->pitch * (shown->height - 1)], 0, 230);
    rig_close(user);
}

static void the_choice_is_remembered_with_the_photo(void **state) {
    (void)state;
    for (viewpoint which = 0; which < VIEWPOINT_COUNT; which++) {
        put_photo("a.bmp", false, 10 + which);
        rig *user = rig_open("--size=640x400 a.bmp");
        assert_true(world_is_as_is(user->sim));
        choose_viewpoint(user, which);
        rig_close(user);
        put_photo("renamed.bmp", false, 10 + which);
        user = rig_open("--size=640x400 renamed.bmp");
        assert_false(world_is_as_is(user->sim));
        assert_int_equal(settings_are_alive(user->all), which == AS_LAKE);
        assert_int_equal(is_land(user, 320, 50), which == AS_LAKE);
        assert_int_equal(user->all->flood, which == AS_FLOOD);
        rig_close(user);
    }
}

static void flags_answer_the_question_and_other_pages_ask_it_too(void **state) {
    (void)state;
    rig *user = open_lake();
    press(user, SDLK_c);
    assert_true(world_is_as_is(user->sim));
    static const char *const TABS[] = {"Pond", "Tank", "Export"};
    for (size_t i = 0; i < COUNT_OF(TABS); i++) {
        tap_control(user, TABS[i]);
        assert_true(world_is_as_is(user->sim) && control_labelled(user, "Flood it"));
    }
    tap_control(user, "Put it under water");
    assert_true(world_breeze(user->sim) > 0 && control_labelled(user, "Story"));
    tap_control(user, "Undo");
    assert_true(world_is_as_is(user->sim));
    rig_close(user);
    user = rig_open("--size=640x400 --wind=10 lake.bmp");
    assert_true(world_breeze(user->sim) > 0);
    rig_close(user);
}

static void a_photo_that_opens_in_the_pool_is_asked_about_in_the_pond(void **state) {
    (void)state;
    put_photo("lake.bmp", false, 1);
    rig *const user = rig_open("--size=160x100 --mode=3d lake.bmp");
    draw(user);
    choose(user, SETTING_MODE, MODE_2D);
    pass(user, 2);
    assert_true(world_is_as_is(user->sim));
    rig_close(user);
}

static void a_swipe_and_its_cut_are_one_step_of_undo(void **state) {
    (void)state;
    rig *const user = open_alive();
    resource *const before = land_now(user);
    assert_false(is_land(user, 320, 360));
    use(user, TOOL_SWIPE_LAND, 250, 360, 400, 360);
    assert_true(is_land(user, 320, 360));
    assert_int_equal(user->sim->apparatus.count, 1); /* a straight path needs one part */
    resource *const after = land_now(user);
    undo(user);
    assert_land_is(user, before);
    assert_int_equal(user->sim->apparatus.count, 0);
    press_with(user, SDLK_y, KMOD_LCTRL);
    assert_land_is(user, after);
    undo(user);
    undo(user);
    assert_true(world_is_as_is(user->sim) && !shore_exists(&user->sim->shore));
    resource_free(before);
    resource_free(after);
    rig_close(user);
}

static void a_swipe_that_still_waits_is_undone_or_kept_at_quitting(void **state) {
    (void)state;
    rig *user = open_alive();
    run_command(user, COMMAND_TOOL, TOOL_SWIPE_LAND);
    drag(user, 250, 360, 400, 360);
    undo(user);
    finish_jobs(user);
    assert_true(settings_are_alive(user->all) && !is_land(user, 320, 360));
    drag(user, 250, 360, 400, 360);
    drag(user, 250, 200, 400, 200);
    rig_close(user);
    user = open_lake();
    assert_true(is_land(user, 320, 360) && is_land(user, 320, 200));
    rig_close(user);
}

static void a_swipe_that_still_waits_outlasts_redo_and_is_saved(void **state) {
    (void)state;
    rig *user = open_alive();
    run_command(user, COMMAND_TOOL, TOOL_SWIPE_LAND);
    drag(user, 250, 360, 400, 360);
    press_with(user, SDLK_y, KMOD_LCTRL);
    press_with(user, SDLK_s, KMOD_LCTRL);
    char *const arguments = text_printed("--size=640x400 %s", user->editor->origin.saved->path);
    rig_close(user);
    user = rig_open(arguments);
    assert_true(is_land(user, 320, 360));
    free(arguments);
    rig_close(user);
}

static void save_as_follows_a_waiting_swipe_without_holding_up_the_window(void **state) {
    char *const path = text_printed("%s", getenv("PATH"));
    rig *user = open_alive();
    run_command(user, COMMAND_TOOL, TOOL_SWIPE_LAND);
    drag(user, 250, 360, 400, 360);
    setenv("PATH", *state, 1); /* where there is no dialog */
    command_run(&user->under_test, (command){.kind = COMMAND_SAVE_AS}, &(problem){""});
    setenv("PATH", path, 1);
    assert_true(user->under_test.workspace.finder.is_wanted);
    finish_jobs(user);
    char *const arguments = text_printed("--size=640x400 %s", user->editor->origin.saved->path);
    rig_close(user);
    user = rig_open(arguments);
    assert_true(is_land(user, 320, 360));
    free(arguments);
    free(path);
    rig_close(user);
}

static void an_export_follows_a_waiting_swipe_without_holding_up_the_window(void **state) {
    (void)state;
    rig *user = open_alive();
    run_command(user, COMMAND_TOOL, TOOL_SWIPE_LAND);
    drag(user, 250, 360, 400, 360);
    user->under_test.capture.options.part[EXPORT_FORMAT] = AS_STILL;
    command_run(&user->under_test, (command){.kind = COMMAND_EXPORT}, &(problem){""});
    assert_true(user->under_test.workspace.finder.is_wanted);
    rig_close(user);
    user = rig_open("--size=640x400 Pictures/lake-ripple.ripple");
    assert_true(is_land(user, 320, 360));
    rig_close(user);
}

static void the_brush_outlasts_a_recording_and_is_held_only_on_live_water(void **state) {
    (void)state;
    rig *user = open_lake();
    choose_viewpoint(user, FROM_ABOVE);
    use(user, TOOL_UNMARK, LEFT_BOAT, BOAT_ROW, LEFT_BOAT, BOAT_ROW);
    choose_viewpoint(user, AS_LAKE);
    assert_true(is_land(user, LEFT_BOAT, BOAT_ROW));
    use(user, TOOL_MARK, 320, 340, 320, 340);
    press(user, SDLK_v);
    press(user, SDLK_v);
    rig_close(user);
    user = open_lake();
    assert_true(is_land(user, 320, 340));
    rig_close(user);
    user = rig_open("--size=640x400 --flood --horizon=0.7 lake.bmp");
    assert_false(is_land(user, 320, 50));
    rig_close(user);
}

static void a_swipe_of_water_above_the_users_line_lifts_it(void **state) {
    (void)state;
    put_photo("lake.bmp", false, 1);
    rig *const user = rig_open("--size=640x400 --horizon=0.8 lake.bmp");
    use(user, TOOL_SWIPE_WATER, 200, 200, 440, 200);
    assert_true(user->sim->map.waterline < 0.5);
    rig_close(user);
}

static void the_stream_keeps_its_land_through_a_swipe_and_another_viewpoint(void **state) {
    (void)state;
    rig *const user = rig_open("--size=640x360 --scene=stream");
    resource *const own = land_now(user);
    const int32_t stream = user->all->bed;
    choose_viewpoint(user, FROM_ABOVE);
    choose_viewpoint(user, AS_LAKE);
    assert_land_is(user, own);
    use(user, TOOL_SWIPE_LAND, 60, 40, 130, 40);
    assert_land_is(user, own);
    assert_contains(user->under_test.hud.overlay.notice, "is brushed");
    assert_true(user->sim->map.waterline < 0);
    run_command(user, COMMAND_START_AGAIN, 0);
    choose(user, SETTING_BED, stream);
    choose_viewpoint(user, AS_LAKE);
    use(user, TOOL_SWIPE_WATER, 60, 40, 130, 40);
    assert_false(is_land(user, 100, 40));
    resource_free(own);
    rig_close(user);
}

static void no_later_swipe_undoes_the_brush(void **state) {
    (void)state;
    rig *user = open_alive();
    use(user, TOOL_MARK, 320, 340, 320, 340);
    use(user, TOOL_UNMARK, LEFT_BOAT, BOAT_ROW, LEFT_BOAT, BOAT_ROW);
    choose_viewpoint(user, FROM_ABOVE);
    assert_null(shore_land(&user->sim->shore)->levels);
    rig_close(user);
    user = open_alive();
    use(user, TOOL_SWIPE_WATER, 200, 340, 440, 340);
    use(user, TOOL_SWIPE_LAND, LEFT_BOAT - 40, BOAT_ROW, LEFT_BOAT + 40, BOAT_ROW);
    assert_true(is_land(user, 320, 340) && !is_land(user, 260, 340));
    assert_true(!is_land(user, LEFT_BOAT, BOAT_ROW) && is_land(user, LEFT_BOAT + 30, BOAT_ROW));
    assert_true(is_land(user, RIGHT_BOAT, BOAT_ROW));
    rig_close(user);
}

static void land_from_a_mask_outlasts_every_cut(void **state) {
    (void)state;
    put_photo("lake.bmp", false, 1);
    put_text("a.ripple", "picture = lake.bmp\nhorizon = 0.4\nselect-shore = .5,.85,.5,.85,.02\n");
    rig *const user = rig_open("--size=640x400 a.ripple");
    for (int32_t i = 0; i < 2; i++) {
        use(user, TOOL_SWIPE_WATER, 100, 340, 540, 340);
        assert_true(is_land(user, 320, 340) && is_land(user, 320, 50));
        assert_near(user->sim->map.waterline, 0.4, 0);
    }
    rig_close(user);
}

static bool lists(rig *user, widget_kind kind, command_kind asks, const char *label) {
    const pages_state state = window_list_controls(&user->under_test);
    const widget_list list = pages_list(&state);
    bool found = false;
    for (int32_t i = 0; i < list.count; i++) {
        found |= list.items[i].kind == kind && list.items[i].asks.kind == asks &&
                 same_text(list.items[i].label, label);
    }
    free(list.items);
    return found;
}

static void with_no_water_found_the_window_asks_for_a_swipe(void **state) {
    (void)state;
    put_photo("wall.bmp", true, 1);
    rig *const user = rig_open("--size=640x400 wall.bmp");
    choose_viewpoint(user, AS_LAKE);
    assert_contains(user->under_test.advice, "No water was found");
    assert_int_equal(user->under_test.pointers.tools.chosen, TOOL_SWIPE_WATER);
    pass(user, 0.5);
    assert_true(shows_picture_exactly(user));
    const char *const note = "No water was found, so there is nothing to export. Under Photo, "
                             "swipe over the water, or choose Flooded.";
    run_command(user, COMMAND_PAGE, PAGE_EXPORT);
    assert_true(lists(user, WIDGET_NOTE, COMMAND_NONE, note));
    assert_false(lists(user, WIDGET_BUTTON, COMMAND_EXPORT, "Export"));
    run_command(user, COMMAND_PAGE, PAGE_PHOTO);
    assert_true(lists(user, WIDGET_NOTE, COMMAND_NONE, note));
    assert_null(control_labelled(user, "Export a loop…"));
    close_panel(user);
    pass(user, 0.5);
    use(user, TOOL_SWIPE_WATER, 200, 300, 400, 300);
    assert_false(is_land(user, 300, 300));
    assert_string_equal(user->under_test.advice, "");
    run_command(user, COMMAND_PAGE, PAGE_EXPORT);
    assert_false(lists(user, WIDGET_NOTE, COMMAND_NONE, note));
    assert_true(lists(user, WIDGET_BUTTON, COMMAND_EXPORT, "Export"));
    rig_close(user);
}

static void a_swipe_outside_the_picture_is_refused(void **state) {
    (void)state;
    put_photo("lake.bmp", false, 1);
    rig *const user = rig_open("--size=900x400 --horizon=auto lake.bmp");
    use(user, TOOL_SWIPE_LAND, 20, 200, 60, 300);
    assert_contains(user->under_test.hud.overlay.notice, "outside the picture");
    assert_int_equal(user->sim->apparatus.count, 0);
    use(user, TOOL_SWIPE_LAND, 20, 350, 500, 350);
    assert_true(is_land(user, 400, 350));
    rig_close(user);
}

static void arrows_are_drawn_turned_and_removed(void **state) {
    (void)state;
    rig *const user = open_alive();
    use(user, TOOL_ARROW, 100, 200, 100, 200);
    assert_false(world_flows(user->sim));
    use(user, TOOL_ARROW, 160, 200, 320, 200);
    use(user, TOOL_ARROW, 320, 200, 320, 300);
    assert_int_equal(user->sim->apparatus.count, 1);
    const piece *const arrow = &user->sim->apparatus.items[0];
    assert_near(distance_between(arrow->from, (point){0.25, 0.5}), 0, 0.002);
    assert_near(distance_between(arrow->to, (point){0.5, 0.75}), 0, 0.002);
    use(user, TOOL_SWIPE_LAND, 20, 380, 60, 380);
    press(user, SDLK_DELETE);
    assert_false(world_flows(user->sim));
    undo(user);
    assert_true(world_flows(user->sim));
    run_command(user, COMMAND_STOP_FLOW, 0);
    assert_false(world_flows(user->sim));
    assert_int_equal(apparatus_count(&user->sim->apparatus, EVENT_MARK_LAND), 1);
    rig_close(user);
}

static void each_slide_gets_a_cut_of_its_own(void **state) {
    (void)state;
    put_photo("a.bmp", false, 1);
    put_photo("b.bmp", true, 2);
    rig *const user = rig_open("--size=640x400 --horizon=auto a.bmp b.bmp");
    for (int32_t slide = 0; slide < 3; slide++) {
        finish_jobs(user);
        assert_true(is_land(user, 320, 50));
        assert_int_equal(is_land(user, 320, 360), slide == 1);
        assert_false(editor_is_drawn(user->editor));
        press(user, SDLK_RIGHT);
    }
    rig_close(user);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(a_new_photo_shows_as_it_is_and_still_ripples),
        scratch_test(each_choice_has_a_thumbnail_of_its_own_that_moves),
        scratch_test(the_flood_shows_in_the_thumbnail_of_an_upright_photo),
        scratch_test(the_choice_is_remembered_with_the_photo),
        scratch_test(flags_answer_the_question_and_other_pages_ask_it_too),
        scratch_test(a_swipe_and_its_cut_are_one_step_of_undo),
        scratch_test(a_swipe_that_still_waits_is_undone_or_kept_at_quitting),
        scratch_test(a_photo_that_opens_in_the_pool_is_asked_about_in_the_pond),
        scratch_test(a_swipe_that_still_waits_outlasts_redo_and_is_saved),
        scratch_test(save_as_follows_a_waiting_swipe_without_holding_up_the_window),
        scratch_test(an_export_follows_a_waiting_swipe_without_holding_up_the_window),
        scratch_test(the_brush_outlasts_a_recording_and_is_held_only_on_live_water),
        scratch_test(a_swipe_of_water_above_the_users_line_lifts_it),
        scratch_test(the_stream_keeps_its_land_through_a_swipe_and_another_viewpoint),
        scratch_test(no_later_swipe_undoes_the_brush),
        scratch_test(land_from_a_mask_outlasts_every_cut),
        scratch_test(with_no_water_found_the_window_asks_for_a_swipe),
        scratch_test(a_swipe_outside_the_picture_is_refused),
        scratch_test(arrows_are_drawn_turned_and_removed),
        scratch_test(each_slide_gets_a_cut_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
