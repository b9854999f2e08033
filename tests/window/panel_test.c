/* The toolbar and the panel, by finger and by keyboard. Controls are found by their labels. */
#include "common/numbers.h"
#include "common/text.h"
#include "driver.h"
#include "os/files.h"
#include "window/commands.h"

#include <stdlib.h>

static const char *const TABS[PAGE_COUNT] = {"Pond", "Photo", "Tank", "Gallery", "Export"};

static board *controls_of(rig *user) {
    draw(user);
    return &user->under_test.hud.overlay.controls;
}

static void open_with_more(rig *user, panel_page page) {
    tap_control(user, TABS[page]);
    if (control_labelled(user, "More")) {
        tap_control(user, "More");
    }
}

static void a_finger_works_the_panel_and_stirs_nothing_there(void **state) {
    (void)state;
    rig *const user = rig_open_still("--size=360x640");
    open_with_more(user, PAGE_POND);
    assert_true(same_extent(user->all->size, (extent){360, 320}));
    const point tint = find_control(user, "Tint");
    finger(user, SDL_FINGERDOWN, 1, 0, tint);
    finger(user, SDL_FINGERMOTION, 1, 0, (point){0, tint.y});
    assert_near(world_tint(user->sim), 0, 0);
    finger(user, SDL_FINGERMOTION, 1, 0, (point){1, 0.2});
    finger(user, SDL_FINGERUP, 1, 0, (point){1, 0.2});
    assert_near(world_tint(user->sim), 1, 0);
    tap_control(user, "Undo"); /* the whole drag */
    assert_near(world_tint(user->sim), settings_defaults().bed_tint, 0);
    tap_control(user, CLOSE_LABEL);
    assert_true(same_extent(user->all->size, (extent){360, 640}));
    assert_true(ripple_field_is_still(user->sim->field));
    rig_close(user);
}

static void a_finger_scrolls_from_any_control_and_changes_nothing(void **state) {
    (void)state;
    rig *const user = rig_open_still("--size=360x640");
    open_with_more(user, PAGE_POND);
    static const char *const STARTS[] = {"Rain", "Tiles"};
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        const point from = find_control(user, STARTS[i]);
        const double scroll = controls_of(user)->scroll;
        finger(user, SDL_FINGERDOWN, 1, 0, from);
        finger(user, SDL_FINGERMOTION, 1, 0, (point){from.x + 0.01, from.y - 20.0 / 640});
        finger(user, SDL_FINGERUP, 1, 0, (point){from.x + 0.01, from.y - 20.0 / 640});
        assert_near(controls_of(user)->scroll, scroll + 20, 0.01);
    }
    assert_null(user->editor->undo);
    rig_close(user);
}

static void the_water_beside_the_panel_takes_a_touch_where_it_lands(void **state) {
    (void)state;
    rig *const user = rig_open_still("--size=1280x720 --scene=tank");
    tap_control(user, "Tank");
    tap_control(user, "Point");
    tap(user, (point){235.0 / 1280, 0.5});
    const point placed =
        project(&user->sim->map, IN_STAGE, IN_VIEW, user->sim->apparatus.items[0].from);
    assert_near(placed.x, 0.25, 0.005);
    assert_near(placed.y, 0.5, 0.005);
    rig_close(user);
}

static void assert_all_can_be_touched(rig *user) {
    const board *const shown = controls_of(user);
    const widget *const items = shown->widgets.items;
    for (int32_t i = 0; i < shown->widgets.count; i++) {
        const box place = items[i].place;
        const bool is_large = place.width >= TOUCH_TARGET - 0.01 && place.height >= TOUCH_TARGET;
        const bool has_room = items[i].kind != WIDGET_BUTTON ||
                              widget_least_width(&user->under_test.hud.overlay.brush, &items[i]) <=
                                  place.width + 0.01;
        if (widget_takes_input(&items[i]) &&
            !(is_large && has_room && place.x >= 0 && place.x + place.width <= shown->size.x)) {
            fail_msg("%s is %g by %g at %g", items[i].label, place.width, place.height, place.x);
        }
    }
    assert_near(shown->scale, 1, 0);
    assert_true(shown->size.x <= user->under_test.hud.overlay.layout.window.width);
}

/* Down leads through every row, and Right along one. */
static void assert_keys_reach_all(rig *user) {
    const board *const shown = controls_of(user);
    bool reached[256] = {false};
    assert_true(shown->widgets.count < (int32_t)COUNT_OF(reached));
    press(user, SDLK_DOWN);
    for (int32_t presses = 0; presses < shown->widgets.count; presses++) {
        const widget *const item = &shown->widgets.items[shown->focused];
        const box place = board_place(shown, shown->focused);
        reached[shown->focused] = true;
        assert_true(board_shows(shown, shown->focused));
        assert_true(item->zone != ZONE_BODY || place.y >= shown->heights[ZONE_HEAD]);
        press(user, item->kind == WIDGET_SLIDER ? SDLK_DOWN : SDLK_RIGHT);
    }
    for (int32_t i = 0; i < shown->widgets.count; i++) {
        if (!reached[i] && widget_takes_input(&shown->widgets.items[i])) {
            fail_msg("no key reaches %s", shown->widgets.items[i].label);
        }
    }
}

static void every_control_suits_a_finger_and_the_keys_on_a_phone(void **state) {
    (void)state;
    static const char *const STARTS[] = {"--size=360x640", "--size=640x360 --scene=stream",
                                         "--size=360x640 --scene=double-slit"};
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        rig *const user = rig_open_still(STARTS[i]);
        assert_all_can_be_touched(user);
        for (panel_page page = 0; page < PAGE_COUNT; page++) {
            open_with_more(user, page);
            assert_all_can_be_touched(user);
            assert_keys_reach_all(user);
        }
        rig_close(user);
    }
}

static void focus_on(rig *user, const char *label) {
    const board *const shown = &user->under_test.hud.overlay.controls;
    assert_non_null(control_labelled(user, label));
    press(user, SDLK_DOWN);
    for (int32_t presses = 0; presses < shown->widgets.count; presses++) {
        const widget *const item = &shown->widgets.items[shown->focused];
        if (same_text(item->label, label)) {
            return;
        }
        press(user, item->kind == WIDGET_SLIDER ? SDLK_DOWN : SDLK_RIGHT);
    }
    fail_msg("no key reaches %s", label);
}

static void send_key(rig *user, uint32_t type, SDL_Keycode key, int32_t times) {
    for (int32_t i = 0; i < times; i++) {
        send(user, (SDL_Event){.key = {type, .repeat = i > 0, .keysym.sym = key}});
    }
}

/* The arrow is held for one press and this many repeats. */
static void drag_by_keys(rig *user, SDL_Keycode arrow, int32_t repeats) {
    send_key(user, SDL_KEYDOWN, SDLK_RETURN, 2);
    send_key(user, SDL_KEYDOWN, arrow, 1 + repeats);
    send_key(user, SDL_KEYUP, SDLK_RETURN, 1);
    finish_jobs(user);
}

static void the_keyboard_alone_drops_and_places_and_moves_a_piece(void **state) {
    (void)state;
    rig *const user = rig_open_still("--size=1140x450 --scene=tank"); /* 800 beside the panel */
    const layer *const cross = &user->under_test.hud.layers[LAYER_POINTER];
    press(user, SDLK_m);
    press(user, SDLK_RETURN);
    assert_false(ripple_field_is_still(user->sim->field));
    press(user, SDLK_c);
    focus_on(user, "Point");
    press(user, SDLK_RETURN);
    press(user, SDLK_LEFT);
    press(user, SDLK_RETURN);
    assert_near(user->sim->apparatus.items[0].from.x, 396.0 / 800, 0.001);
    drag_by_keys(user, SDLK_DOWN, 5);
    assert_int_equal(user->sim->apparatus.count, 1);
    assert_near(user->sim->apparatus.items[0].from.y, (225.0 + 4 + 5 * 14) / 450, 0.001);
    draw(user);
    assert_true(cross->opacity == 1 && cross->x + cross->sheet.width / 2 == 396);
    press_with(user, SDLK_z, KMOD_LCTRL); /* the whole drag */
    assert_near(user->sim->apparatus.items[0].from.y, 0.5, 0.001);
    send_key(user, SDL_KEYDOWN, SDLK_RETURN, 1);
    press(user, SDLK_ESCAPE);
    send_key(user, SDL_KEYUP, SDLK_RETURN, 1);
    draw(user);
    assert_true(cross->opacity == 0 && user->under_test.hud.panel.is_open);
    assert_false(pointers_are_down(&user->under_test.pointers));
    rig_close(user);
}

static void the_keyboard_alone_swipes(void **state) {
    (void)state;
    put_picture("photo.bmp", (extent){160, 100}, 1);
    rig *const user = rig_open_still("photo.bmp --horizon=0.3");
    press(user, SDLK_c);
    focus_on(user, "This is water");
    press(user, SDLK_RETURN);
    drag_by_keys(user, SDLK_RIGHT, 5);
    assert_non_null(apparatus_newest(&user->sim->apparatus, EVENT_MARK_WATER));
    rig_close(user);
}

static void every_key_counts_when_several_come_within_one_frame(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    press(user, SDLK_c);
    focus_on(user, "Breeze");
    for (int32_t i = 0; i < 4; i++) {
        press(user, SDLK_RIGHT);
    }
    assert_near(user->all->breeze, 0.2, 1e-9);
    rig_close(user);
}

static void sliders_follow_a_scene_and_grow_with_their_numbers(void **state) {
    (void)state;
    put_text("long.ripple", "damping = 10\npoint = 0.5,0.5,17\n");
    rig *const user = rig_open_still("");
    open_with_more(user, PAGE_POND);
    const double usual = strtod(control_labelled(user, "Fade")->reading, NULL);
    choose(user, SETTING_DAMPING, world_damping(user->sim) + 1);
    assert_near(strtod(control_labelled(user, "Fade")->reading, NULL), 2 * usual, 0.1);
    drop_file(user, "long.ripple");
    tap_control(user, "Tank");
    assert_near(strtod(control_labelled(user, "Frequency")->reading, NULL), 60 * sqrt(0.5) / 17,
                0.05);
    rig_close(user);
}

static void a_direction_shows_within_the_turn_of_its_slider(void **state) {
    (void)state;
    rig *const user = rig_open("--size 640x400 --sun 325,51 --wind -30");
    open_with_more(user, PAGE_POND);
    assert_string_equal(control_labelled(user, "Sun")->reading, "-35°");
    assert_string_equal(control_labelled(user, "Wind")->reading, "330°");
    choose(user, SETTING_WIND, 360);
    assert_string_equal(control_labelled(user, "Wind")->reading, "360°");
    rig_close(user);
}

/* Of the frame a while after a splash, with one control used first. */
static uint64_t outcome_of(const char *work, command asks) {
    rig *const user = rig_open(work);
    problem message;
    user->under_test.placement.is_obscured = true; /* so that no frames are drawn on the way */
    command_run(&user->under_test, asks, &message);
    drag(user, 3, 60, 60, 80);
    pass(user, 0.7);
    const uint64_t hash = frame_hash(user);
    rig_close(user);
    return hash;
}

/* What a control asks for, with a slider moved well away from where it is. */
static command far_change(const widget *item) {
    command asks = item->asks;
    if (item->kind == WIDGET_SLIDER) {
        const double low = mixed(item->span.low, item->span.high, 0.3);
        asks.number =
            fabs(asks.number - low) > fabs(asks.number - item->span.high) ? low : item->span.high;
    }
    return asks;
}

static void every_setting_that_shows_does_something(void **state) {
    (void)state;
    static const char *const STARTS[] = {"",           "--breeze=0",    "--look=classic",
                                         "--contrast", "--horizon=0.4", "--horizon=0.4 --flood"};
    put_picture("photo.bmp", (extent){160, 100}, 1);
    for (size_t trial = 0; trial < COUNT_OF(STARTS); trial++) {
        char work[PROBLEM_BYTES] = "";
        command tried[SETTING_COUNT][MAX_CONTROLS] = {0};
        text_append(work, sizeof work, "photo.bmp --as-is=off --size=160x100 --detail=32 %s",
                    STARTS[trial]);
        rig *const user = rig_open(work);
        for (panel_page job = PAGE_POND; job <= PAGE_TANK; job++) {
            run_command(user, COMMAND_PAGE, job);
            run_command(user, COMMAND_MORE, 0);
            const widget_list *const list = &controls_of(user)->widgets;
            for (const widget *item = list->items; item < list->items + list->count; item++) {
                const command asks = far_change(item);
                if (asks.kind == COMMAND_SET &&
                    !(item->is_on && SETTINGS[asks.setting].form.type == TYPE_WORD)) {
                    tried[asks.setting][asks.part] = asks;
                }
            }
        }
        rig_close(user);
        /* Any event takes a tick, so the frame to compare with has one that changes nothing. */
        const command nothing = {COMMAND_SET, settings_defaults().seed, .setting = SETTING_SEED};
        const uint64_t untouched = outcome_of(work, nothing);
        assert_int_equal(untouched, outcome_of(work, nothing));
        for (int32_t i = 0; i < SETTING_COUNT * MAX_CONTROLS; i++) {
            const command asks = tried[i / MAX_CONTROLS][i % MAX_CONTROLS];
            if (asks.kind && outcome_of(work, asks) == untouched) {
                fail_msg("%s shows with '%s', and does nothing",
                         SETTINGS[asks.setting].controls[asks.part].label, STARTS[trial]);
            }
        }
    }
}

static void starting_again_brings_back_a_photos_choices_and_undo_the_work(void **state) {
    (void)state;
    put_picture("photo.bmp", (extent){320, 200}, 1);
    rig *const user = rig_open_still("");
    drop_file(user, "photo.bmp");
    tap_control(user, "Flood it");
    choose(user, SETTING_RAIN, 5);
    tap_control(user, "Start again");
    assert_true(world_is_as_is(user->sim) && !user->all->flood && user->all->rain == 0);
    assert_non_null(control_labelled(user, "Flood it"));
    assert_near(projection_shown(&user->sim->map, IN_VIEW, IN_PICTURE).size.x, 1, 1e-9);
    tap_control(user, "Undo");
    assert_true(!world_is_as_is(user->sim) && user->all->flood && user->all->rain == 5);
    tap_control(user, "Gallery");
    assert_int_equal(user->under_test.workspace.earlier.list.paths.count, 1);
    rig_close(user);
}

static void a_tank_is_exported_whole_and_starts_again_as_a_tank(void **state) {
    (void)state;
    rig *const user = rig_open_still("--scene=double-slit");
    tap_control(user, "Export");
    tap_control(user, "Square");
    drag(user, 150, 200, 100, 200);
    assert_true(same_extent(user->all->size, (extent){320, 320}));
    tap_control(user, "Tank");
    assert_true(settings_have_bars(user->all));
    tap_control(user, "Start again");
    assert_true(settings_have_bars(user->all) && user->sim->apparatus.count == 0);
    rig_close(user);
}

static void starting_again_shows_only_while_there_is_something_to_clear(void **state) {
    (void)state;
    rig *const user = rig_open("--size=640x400");
    tap_control(user, "Pond");
    assert_null(control_labelled(user, "Start again"));
    tap_control(user, "Rain");
    tap_control(user, "Start again");
    assert_null(control_labelled(user, "Start again"));
    open_with_more(user, PAGE_TANK);
    assert_null(control_labelled(user, "Erase"));
    tap_control(user, "Shore");
    tap(user, (point){0.2, 0.5});
    assert_non_null(control_labelled(user, "Erase"));
    tap_control(user, "Point");
    tap(user, (point){0.3, 0.5});
    tap_control(user, "Start again");
    assert_true(settings_have_bars(user->all) && !control_labelled(user, "Start again"));
    rig_close(user);
}

static void the_wallpaper_can_be_stopped_only_while_there_is_one(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    open_with_more(user, PAGE_EXPORT);
    user->under_test.wallpaper.is_offered = true; /* as on X11 */
    assert_true(control_labelled(user, "Set at each login") &&
                !control_labelled(user, "Stop wallpaper"));
    char *const entry = path_in(FOLDER_PREFERENCES, "autostart/ripple-wallpaper.desktop");
    folders_make_for(entry);
    put_text(entry, "[Desktop Entry]\n");
    open_with_more(user, PAGE_EXPORT);
    assert_non_null(control_labelled(user, "Stop wallpaper"));
    free(entry);
    rig_close(user);
}

static void a_tank_that_is_begun_beside_the_panel_fills_the_window(void **state) {
    (void)state;
    rig *const user = rig_open_still("--size=1280x720");
    tap_control(user, "Tank");
    tap_control(user, "Point");
    tap(user, (point){235.0 / 1280, 0.25});
    const point placed =
        project(&user->sim->map, IN_STAGE, IN_VIEW, user->sim->apparatus.items[0].from);
    assert_near(placed.x, 0.25, 0.005);
    assert_near(placed.y, 0.25, 0.005);
    assert_near(user->sim->map.stage_aspect, 1280.0 / 720, 0.005);
    rig_close(user);
}

static void a_selected_piece_has_its_sliders_in_sight_on_a_phone(void **state) {
    (void)state;
    put_text("wall.ripple", "wall = 0.5,0,0.5,1,5,20\n");
    rig *const user = rig_open_still("wall.ripple --size=360x640");
    tap_control(user, "Tank");
    tap(user, (point){0.5, 0.25});
    const board *const shown = controls_of(user);
    const box slider =
        board_place(shown, (int32_t)(control_labelled(user, "Spacing") - shown->widgets.items));
    assert_true(slider.y + slider.height <= shown->size.y - shown->heights[ZONE_FOOT]);
    tap_control(user, "Done");
    assert_non_null(control_labelled(user, "Wall"));
    rig_close(user);
}

static void no_double_click_or_held_key_deletes_kept_work(void **state) {
    (void)state;
    put_picture("photo.bmp", (extent){80, 50}, 1);
    rig *const user = rig_open_still("");
    const names *const kept = &user->under_test.workspace.earlier.list.paths;
    drop_file(user, "photo.bmp");
    tap_control(user, "Flood it");
    open_with_more(user, PAGE_GALLERY);
    const point at = find_control(user, "Delete");
    for (int32_t taps = 0; taps < 3; taps++) {
        tap(user, at);
    }
    focus_on(user, "Delete it for good");
    send(user, (SDL_Event){.key = {SDL_KEYDOWN, .repeat = true, .keysym.sym = SDLK_RETURN}});
    finish_jobs(user);
    assert_int_equal(kept->count, 1);
    press(user, SDLK_RETURN);
    assert_int_equal(kept->count, 0);
    rig_close(user);
}

static void slides_turn_beside_the_panel(void **state) {
    (void)state;
    for (uint8_t i = 1; i <= 3; i++) {
        char path[VALUE_TEXT_BYTES] = "";
        text_append(path, sizeof path, "album/%d.bmp", i);
        put_picture(path, (extent){80, 50}, i);
    }
    rig *const user = rig_open_still("album");
    finish_jobs(user);
    press(user, SDLK_c);
    press(user, SDLK_RIGHT);
    finish_jobs(user);
    tap_control(user, "Next");
    finish_jobs(user);
    assert_contains(user->playing->shown.file->path, "3.bmp");
    rig_close(user);
}

static void the_panel_ends_no_recording_and_shrinks_no_saved_scene(void **state) {
    (void)state;
    rig *const user = rig_open_still("--size=800x400");
    open_with_more(user, PAGE_POND);
    tap_control(user, "Record");
    tap_control(user, "Pond");
    assert_non_null(control_labelled(user, "Stop recording"));
    tap_control(user, "Tiles");
    assert_true(user->under_test.capture.recorder.is_recording);
    assert_true(same_extent(user->all->size, (extent){800, 400}));
    assert_true(same_extent(box_extent(user->under_test.water), (extent){460, 230}));
    recorder_close(&user->under_test.capture.recorder);
    draw(user);
    assert_int_equal(user->all->size.width, 460);
    document saved = editor_describe(user->editor);
    assert_true(same_extent(saved.window, (extent){800, 400}));
    document_free(&saved);
    rig_close(user);
}

static void type(rig *user, const char *text) {
    SDL_Event typed = {.text = {.type = SDL_TEXTINPUT}};
    text_append(typed.text.text, sizeof typed.text.text, "%s", text);
    press(user, SDLK_r); /* which would start the rain */
    send(user, typed);
}

static void a_caption_is_typed_without_working_other_keys(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    open_with_more(user, PAGE_TANK);
    tap_control(user, "");
    type(user, "r = ");
    type(user, "水波");
    press(user, SDLK_BACKSPACE);
    press(user, SDLK_ESCAPE);
    assert_string_equal(user->sim->caption, "r = 水");
    assert_true(user->all->rain == 0 && user->under_test.hud.panel.is_open);
    press(user, SDLK_r);
    assert_true(user->all->rain > 0);
    rig_close(user);
}

static void a_finger_pans_a_close_up(void **state) {
    (void)state;
    rig *const user = rig_open_still("--scene=lake");
    open_with_more(user, PAGE_PHOTO);
    tap_control(user, "Zoom");
    const point held = project(&user->sim->map, IN_VIEW, IN_PICTURE, (point){0.5, 0.2});
    drag(user, 160, 80, 80, 120);
    const point now = project(&user->sim->map, IN_PICTURE, IN_VIEW, held);
    assert_true(user->all->close_up.zoom > 2);
    assert_near(now.x, 0.25, 0.01);
    assert_near(now.y, 0.3, 0.01);
    rig_close(user);
}

static int32_t count_of(const rig *user, body_kind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < user->sim->bodies.count; i++) {
        count += user->sim->bodies.items[i].kind == kind;
    }
    return count;
}

static void fish_are_added_fed_and_undone_and_hide_in_the_classic_look(void **state) {
    (void)state;
    rig *const user = rig_open_still("--detail=32");
    tap_control(user, "Pond");
    assert_null(control_labelled(user, "Feed"));
    press(user, SDLK_n);
    assert_int_equal(user->sim->bodies.count, 0);
    tap_control(user, "Fish");
    assert_true(user->all->fish > 0 && count_of(user, BODY_FISH) == user->all->fish);
    tap_control(user, "Feed");
    draw(user);
    tap(user, (point){0.2, 0.5});
    const int32_t morsels = count_of(user, BODY_FOOD);
    press(user, SDLK_n);
    assert_true(morsels > 0 && count_of(user, BODY_FOOD) > morsels);
    press(user, SDLK_l);
    assert_true(!control_labelled(user, "Fish") && !control_labelled(user, "Lilies"));
    assert_int_equal(user->sim->bodies.count, 0);
    assert_int_equal(user->under_test.pointers.tools.chosen, TOOL_RIPPLE);
    tap_control(user, "Undo");
    assert_true(count_of(user, BODY_FISH) > 0);
    tap_control(user, "Undo");
    assert_int_equal(user->sim->bodies.count, 0);
    rig_close(user);
}

static void your_own_picture_gets_no_life_unasked(void **state) {
    (void)state;
    put_picture("photo.bmp", (extent){80, 50}, 1);
    rig *user = rig_open_still("--detail=32");
    choose(user, SETTING_FISH, 3);
    choose(user, SETTING_LILIES, 3);
    rig_close(user);
    user = rig_open_still("photo.bmp --detail=32");
    finish_jobs(user);
    assert_int_equal(user->all->fish + user->all->lilies, 0);
    rig_close(user);
    user = rig_open_still("--fish=3 --lilies=3 --detail=32");
    drop_file(user, "photo.bmp");
    tap_control(user, "Put it under water");
    assert_int_equal(user->sim->bodies.count, 0);
    tap_control(user, "Lilies");
    assert_true(count_of(user, BODY_PAD) > 0);
    rig_close(user);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(a_finger_works_the_panel_and_stirs_nothing_there),
        scratch_test(a_finger_scrolls_from_any_control_and_changes_nothing),
        scratch_test(the_water_beside_the_panel_takes_a_touch_where_it_lands),
        scratch_test(every_control_suits_a_finger_and_the_keys_on_a_phone),
        scratch_test(the_keyboard_alone_drops_and_places_and_moves_a_piece),
        scratch_test(the_keyboard_alone_swipes),
        scratch_test(every_key_counts_when_several_come_within_one_frame),
        scratch_test(sliders_follow_a_scene_and_grow_with_their_numbers),
        scratch_test(a_direction_shows_within_the_turn_of_its_slider),
        scratch_test(every_setting_that_shows_does_something),
        scratch_test(starting_again_brings_back_a_photos_choices_and_undo_the_work),
        scratch_test(a_tank_is_exported_whole_and_starts_again_as_a_tank),
        scratch_test(starting_again_shows_only_while_there_is_something_to_clear),
        scratch_test(the_wallpaper_can_be_stopped_only_while_there_is_one),
        scratch_test(a_tank_that_is_begun_beside_the_panel_fills_the_window),
        scratch_test(a_selected_piece_has_its_sliders_in_sight_on_a_phone),
        scratch_test(no_double_click_or_held_key_deletes_kept_work),
        scratch_test(slides_turn_beside_the_panel),
        scratch_test(the_panel_ends_no_recording_and_shrinks_no_saved_scene),
        scratch_test(a_caption_is_typed_without_working_other_keys),
        scratch_test(a_finger_pans_a_close_up),
        scratch_test(fish_are_added_fed_and_undone_and_hide_in_the_classic_look),
        scratch_test(your_own_picture_gets_no_life_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
