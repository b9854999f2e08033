/* A lesson, as a teacher and a student would go through it in the window. */
#include "common/numbers.h"
#include "common/text.h"
#include "driver.h"
#include "edit/arranging.h"
#include "edit/handles.h"
#include "files/scene_file.h"
#include "sim/tank/sources.h"
#include "sim/worlds.h"

#include <stdlib.h>

static void click(rig *user, int32_t x, int32_t y) {
    drag(user, x, y, x, y);
}

static void place(rig *user, tool kind, int32_t x, int32_t y) {
    run_command(user, COMMAND_TOOL, kind);
    click(user, x, y);
}

static const piece *newest(const rig *user, event_kind kind) {
    const piece *const found = apparatus_newest(&user->sim->apparatus, kind);
    assert_non_null(found);
    return found;
}

static point in_pixels(const rig *user, point on_stage) {
    const sight eye = sight_of(user->sim, (point){user->all->size.width, user->all->size.height});
    return seen_at(&eye, on_stage);
}

static point handle_of(const rig *user, event_kind kind, piece_grip handle) {
    return in_pixels(user, handle_place(user->sim, newest(user, kind), handle));
}

static void pull(rig *user, point from, point to) {
    drag(user, (int32_t)from.x, (int32_t)from.y, (int32_t)to.x, (int32_t)to.y);
}

/* Square to the crests that the picture shows around a point, in radians clockwise from the right,
 * and within 40 degrees of a guess. */
static double ray_seen(const ripple_image *frame, point centre, double wavelength, double guess) {
    const int32_t reach = 30;
    point best = {0};
    for (int32_t i = 0; i < 320 * 5; i++) {
        const int32_t stretch = i / 320 - 2;
        const double angle = guess + radians((i % 320 - 160) / 4.0);
        const double rate = 2 * PI / wavelength * (1 + 0.02 * stretch);
        const point way = {rate * cos(angle), rate * sin(angle)};
        point sum = {0};
        for (int32_t y = -reach; y <= reach; y += 2) {
            for (int32_t x = -reach; x <= reach; x += 2) {
                const double weight = fmax(1 - (double)(x * x + y * y) / (reach * reach), 0);
                const double light =
                    weight * weight *
                    bitmap_at(frame, (int32_t)centre.x + x, (int32_t)centre.y + y)[2];
                sum.x += light * cos(x * way.x + y * way.y);
                sum.y += light * sin(x * way.x + y * way.y);
            }
        }
        best = hypot(sum.x, sum.y) > best.y ? (point){angle, hypot(sum.x, sum.y)} : best;
    }
    return best.x;
}

/* Turns each arm until its bar lies along the crests, and returns the two angles that are then
 * written on the screen. The waves come from the left, and leave near `heading` at a share of
 * their speed. */
static point measure(rig *user, double heading, double speed) {
    ripple_image frame = {0};
    problem why;
    run_steps(user->sim, 12 * STEPS_PER_SECOND);
    assert_done(bitmap_resize(&frame, user->all->size, &why), &why);
    memory_screen out = memory_screen_of(frame);
    assert_done(present(&out.back_end, user->under_test.view, user->playing, user->all->size,
                        (layer[LAYER_COUNT]){0}, &why),
                &why);
    const point centre = handle_of(user, EVENT_PROTRACTOR, GRIP_FROM);
    const double wavelength =
        newest(user, EVENT_SOURCE)->wavelength * frame.width / user->sim->map.cells.width;
    for (int32_t i = 0; i < 2; i++) {
        const double guess = i ? heading : PI;
        const point bar = {centre.x + 50 * cos(guess), centre.y + 50 * sin(guess)};
        const double angle = ray_seen(&frame, bar, wavelength * (i ? speed : 1), guess);
        pull(user, handle_of(user, EVENT_PROTRACTOR, i ? GRIP_OUT : GRIP_IN),
             (point){centre.x + 150 * cos(angle), centre.y + 150 * sin(angle)});
    }
    bitmap_free(&frame);
    static mark_list marks;
    marks_gather(&marks, user->sim, NULL, (point){640, 360});
    double read[2] = {0};
    int32_t count = 0;
    for (int32_t i = 0; i < marks.count; i++) {
        if (marks.items[i].label[0]) {
            assert_in_range(count, 0, 1);
            read[count++] = strtod(marks.items[i].label, NULL);
        }
    }
    return (point){read[0], read[1]};
}

static rig *open_tank(void) {
    rig *const user = rig_open("--scene=tank --size=640x360");
    finish_jobs(user);
    run_command(user, COMMAND_TOOL, TOOL_LINE);
    drag(user, 80, 0, 80, 359);
    return user;
}

static void a_student_finds_snells_law_on_a_slab(void **state) {
    (void)state;
    for (int32_t degrees = 30; degrees <= 60; degrees += 15) {
        rig *const user = open_tank();
        const point half = {170 * sin(radians(degrees)), -170 * cos(radians(degrees))};
        if (degrees == 30) { /* as a click leaves it */
            place(user, TOOL_SLAB, 320, 180);
        } else {
            run_command(user, COMMAND_TOOL, TOOL_SLAB);
            pull(user, (point){290 + half.x, 160 + half.y}, (point){290 - half.x, 160 - half.y});
        }
        const piece *const slab = newest(user, EVENT_SLAB);
        const point middle = in_pixels(user, point_between(slab->from, slab->to, 0.5));
        place(user, TOOL_PROTRACTOR, (int32_t)middle.x - 12, (int32_t)middle.y - 6);
        const point read = measure(user, radians(degrees / 2.0), slab->speed);
        const double expected = asin(0.6 * sin(radians(degrees))) / radians(1);
        print_message("%d degrees reads %g and %g; Snell's law gives %.1f\n", degrees, read.x,
                      read.y, expected);
        assert_near(read.x, degrees, 1);
        assert_near(read.y, expected, 1.5);
        rig_close(user);
    }
}

static void a_student_finds_the_law_of_reflection_on_a_wall(void **state) {
    (void)state;
    rig *const user = open_tank();
    place(user, TOOL_WALL, 320, 220);
    place(user, TOOL_PROTRACTOR, 330, 225);
    const point read = measure(user, -PI / 2, 1);
    print_message("45 degrees reads %g and %g\n", read.x, read.y);
    assert_near(read.x, 45, 2);
    assert_near(read.y, 45, 2);
    rig_close(user);
}

static void the_protractor_keeps_square_to_a_lens_and_comes_off_it(void **state) {
    (void)state;
    put_text("disc.ripple", "bed = plain\nshape = 16x9\nlens = 0.5,0.25,0.5,0.75,1,0.6");
    rig *const user = rig_open("disc.ripple --size=640x360");
    const point middle = {320, 180};
    place(user, TOOL_PROTRACTOR, 60, 200);
    for (int32_t degrees = 200; degrees < 360; degrees += 37) {
        pull(user, handle_of(user, EVENT_PROTRACTOR, GRIP_FROM),
             (point){320 + 100 * cos(radians(degrees)), 180 + 100 * sin(radians(degrees))});
        const piece *const laid = newest(user, EVENT_PROTRACTOR);
        assert_near(distance_between(in_pixels(user, laid->from), middle), 90, 0.3);
        assert_near(fabs(protractor_degrees(user->sim, laid, (point){0.5, 0.5})), 180, 0.3);
    }
    pull(user, handle_of(user, EVENT_PROTRACTOR, GRIP_FROM), (point){100, 200});
    assert_near(handle_of(user, EVENT_PROTRACTOR, GRIP_FROM).x, 100, 1.5);
    const point tip = handle_of(user, EVENT_PROTRACTOR, GRIP_TO);
    pull(user, handle_of(user, EVENT_PROTRACTOR, GRIP_IN), tip);
    assert_near(newest(user, EVENT_PROTRACTOR)->arms[0], 0, 1);
    pull(user, tip, (point){tip.x, tip.y + 60});
    assert_true(fabs(newest(user, EVENT_PROTRACTOR)->arms[0]) > 15);
    rig_close(user);
}

/* Even in a corner, and by a finger that slips. */
static void a_tap_gives_a_whole_piece_whose_handles_a_finger_can_take(void **state) {
    (void)state;
    static const tool TOOLS[] = {TOOL_RULER, TOOL_SLAB, TOOL_PRISM, TOOL_LENS, TOOL_WALL};
    rig *const user = rig_open("--scene=tank --size=360x320");
    for (int32_t i = 0; i < LENGTH_OF(TOOLS); i++) {
        const event_kind kind = tool_makes(TOOLS[i]);
        run_command(user, COMMAND_TOOL, TOOLS[i]);
        drag(user, 3, 64, 12, 70);
        const piece made = *newest(user, kind);
        assert_true(meters_length(&user->sim->map, &made) > 49);
        for (piece_grip handle = GRIP_FROM; handle <= GRIP_TOP; handle++) {
            if (!has_handle(&made, handle)) {
                continue;
            }
            const point at = handle_anchor(user->sim, &made, handle);
            assert_true(at.x > 0 && at.x < 1 && at.y > 0 && at.y < 1);
            const point seen = in_pixels(user, at);
            const point middle = in_pixels(user, point_between(made.from, made.to, 0.5));
            const point beside = point_between(seen, middle, -21 / distance_between(seen, middle));
            timeline events = {0};
            const tool_use use =
                arranging_press(&user->under_test.pointers.tools, TOOLS[i], user->sim,
                                project(&user->sim->map, IN_VIEW, IN_STAGE,
                                        (point){beside.x / 360, beside.y / 320}),
                                &events);
            assert_true(use.held == 0 && use.grip == handle && events.count == 0);
        }
        press(user, SDLK_DELETE);
    }
    rig_close(user);
}

static void a_shape_is_moved_turned_thickened_tuned_and_removed_in_both_views(void **state) {
    (void)state;
    for (view_mode mode = MODE_2D; mode <= MODE_3D; mode++) {
        rig *const user = rig_open("--scene=tank --size=640x360");
        change(user->sim, mode == MODE_3D ? "mode=3d" : "mode=2d");
        place(user, TOOL_PRISM, 320, 180);
        const piece *const prism = newest(user, EVENT_PRISM);
        const piece first = *prism;
        pull(user, (point){320, 185}, (point){380, 185});
        assert_true(prism->from.x > first.from.x + 0.05);
        assert_near(prism->to.x - prism->from.x, first.to.x - first.from.x, 2e-4);
        const point tip = handle_of(user, EVENT_PRISM, GRIP_TOP);
        pull(user, tip, (point){tip.x, tip.y + 40});
        assert_near(handle_of(user, EVENT_PRISM, GRIP_TOP).y, tip.y + 40, 2);
        const point end = handle_of(user, EVENT_PRISM, GRIP_TO);
        pull(user, end, (point){end.x + 30, end.y - 25});
        assert_near(handle_of(user, EVENT_PRISM, GRIP_TO).y, end.y - 25, 4);
        turn(user, KNOB_SHALLOWS, 80);
        const point inside = point_between(point_between(prism->from, prism->to, 0.5),
                                           handle_anchor(user->sim, prism, GRIP_TOP), 0.3);
        const point cell = project(&user->sim->map, IN_STAGE, IN_CELLS, inside);
        const int32_t index = (int32_t)cell.y * user->sim->map.cells.width + (int32_t)cell.x;
        assert_int_equal(user->sim->depth_cells[index], 204);
        run_command(user, COMMAND_REMOVE, 0);
        assert_null(user->sim->depth_cells);
        press_with(user, SDLK_z, KMOD_LCTRL);
        press_with(user, SDLK_z, KMOD_LCTRL);
        assert_int_equal(user->sim->depth_cells[index], 153);
        rig_close(user);
    }
}

/* Every knob that is offered changes the subject, and no knob changes anything else. */
static void assert_subject(rig *user, const char *heading, int32_t knobs, uint32_t pieces) {
    static const double NUMBERS[KNOB_COUNT] = {4, 90, 1, 7, 30, 20, 75};
    const toolbox *const tools = &user->under_test.pointers.tools;
    assert_string_equal(arranging_subject(tools, user->sim), heading);
    for (knob which = 0; which < KNOB_COUNT; which++) {
        const bool is_offered = arranging_has_knob(tools, user->sim, which);
        toolbox copy = *tools;
        apparatus after = user->sim->apparatus;
        timeline events = {0};
        arranging_turn(&copy, user->sim, which, NUMBERS[which], &events);
        for (size_t i = 0; i < events.count; i++) {
            assert_true(apparatus_apply(&after, &events.events[i], &(problem){""}));
        }
        for (int32_t i = 0; i < after.count; i++) {
            assert_int_equal(!same_piece(&after.items[i], &user->sim->apparatus.items[i]),
                             is_offered && (pieces >> i & 1));
        }
        knobs -= is_offered;
        timeline_free(&events);
    }
    assert_int_equal(knobs, 0);
}

static void the_knobs_act_on_what_their_heading_names(void **state) {
    (void)state;
    put_text("all.ripple", "bed = plain\nshape = 16x9\npoint = 0.1,0.3,12\npoint = 0.1,0.7,12\n"
                           "wall = 0.3,0,0.3,1,5,20\nlens = 0.6,0.2,0.6,0.8,0.3,0.6\n"
                           "probe = 0.9,0.5");
    rig *const user = rig_open("all.ripple --size=640x360");
    const toolbox *const tools = &user->under_test.pointers.tools;
    run_command(user, COMMAND_TOOL, TOOL_POINT);
    assert_subject(user, "All sources", 1, 3);
    assert_false(arranging_can_remove(tools, user->sim));
    click(user, 64, 108);
    assert_subject(user, "Selected source", 2, 1);
    click(user, 192, 90);
    assert_subject(user, "Selected wall", 3, 4);
    assert_true(arranging_can_remove(tools, user->sim));
    run_command(user, COMMAND_TOOL, TOOL_LENS);
    assert_subject(user, "Newest lens", 1, 8);
    run_command(user, COMMAND_TOOL, TOOL_PRISM);
    assert_subject(user, "Next prism", 1, 0);
    assert_false(arranging_can_remove(tools, user->sim));
    run_command(user, COMMAND_TOOL, TOOL_SHALLOWS);
    assert_subject(user, "Brush", 2, 0);
    place(user, TOOL_PROBE, 576, 180);
    assert_subject(user, "Selected probe", 0, 0);
    rig_close(user);
}

static void stopped_sources_say_so_until_they_are_started(void **state) {
    (void)state;
    rig *const user = rig_open_still("");
    const layer *const sign = &user->under_test.hud.gauges.plotted;
    press(user, SDLK_p);
    place(user, TOOL_POINT, 200, 200);
    assert_true(sources_run(user->sim));
    press(user, SDLK_p);
    for (int32_t i = 0; i < 60; i++) {
        user->now += 0.2;
        draw(user);
        assert_true(!sources_run(user->sim) && sign->opacity == 1);
    }
    press(user, SDLK_g);
    draw(user);
    assert_true(sources_run(user->sim) && sign->opacity == 0);
    press(user, SDLK_p);
    pass(user, 0.1);
    const layer *const placed = &user->under_test.hud.layers[LAYER_PLOTS];
    assert_true(placed->y + placed->sheet.height <= user->under_test.hud.layers[LAYER_CONTROLS].y);
    click(user, placed->x + 40, placed->y + 30);
    assert_true(sources_run(user->sim) && user->sim->apparatus.count == 1);
    press(user, SDLK_p);
    press(user, SDLK_DELETE);
    click(user, 300, 200);
    assert_true(sources_run(user->sim));
    rig_close(user);
}

static void typing_is_one_step_of_undo(void **state) {
    (void)state;
    static const char *const TYPED[] = {"W", "Wa", "Wax", "Wa", "Wave"};
    rig *const user = rig_open_still("");
    const uint64_t bare = frame_hash(user);
    for (int32_t i = 0; i < LENGTH_OF(TYPED); i++) {
        type_caption(user, TYPED[i]);
        pass(user, 0.05);
    }
    assert_int_not_equal(frame_hash(user), bare);
    place(user, TOOL_PROBE, 200, 200);
    type_caption(user, "Waves");
    type_caption(user, "Waves!");
    press_with(user, SDLK_z, KMOD_LCTRL);
    assert_string_equal(user->sim->caption, "Wave");
    press_with(user, SDLK_z, KMOD_LCTRL);
    press_with(user, SDLK_z, KMOD_LCTRL);
    assert_true(!user->editor->undo && frame_hash(user) == bare);
    press_with(user, SDLK_y, KMOD_LCTRL);
    assert_string_equal(user->sim->caption, "Wave");
    type_caption(user, "");
    press_with(user, SDLK_z, KMOD_LCTRL);
    assert_string_equal(user->sim->caption, "Wave");
    rig_close(user);
}

static void any_caption_comes_back_from_a_scene_and_from_the_autosave(void **state) {
    (void)state;
    static const char TEXT[] = " \"a\" # 'b' ; “c” # ‘d’ ; \\# C:\\x %n 波 [x]=\\";
    rig *user = rig_open("--size=320x200");
    char overlong[2 * CAPTION_BYTES] = "a\n";
    for (int32_t i = 0; i < CAPTION_BYTES / 2; i++) {
        text_append(overlong, sizeof overlong, "波");
    }
    type_caption(user, overlong);
    assert_int_equal(strlen(user->sim->caption), 2 + (CAPTION_BYTES - 3) / 3 * 3);
    assert_int_equal(user->sim->caption[1], ' ');
    type_caption(user, TEXT);
    press_with(user, SDLK_s, KMOD_LCTRL);
    char *const saved = text_printed("%s", user->editor->origin.saved->path);
    rig_close(user);
    for (int32_t i = 0; i < 2; i++) {
        user = rig_open(i ? saved : "--size=320x200");
        finish_jobs(user);
        assert_string_equal(user->sim->caption, TEXT);
        rig_close(user);
    }
    free(saved);
}

static void a_released_caption_is_told_once_and_a_long_new_one_is_refused(void **state) {
    (void)state;
    for (int32_t version = 2; version <= 3; version++) {
        char *const text = text_printed("version = %d\ncaption = %0400d\n", version, 1);
        document work = document_empty();
        problem why;
        const bool done = scene_read_bytes(&work, "a.ripple", (uint8_t *)text, strlen(text), &why);
        if (version == 2) {
            assert_true(done && !work.caption && strlen(work.summary) == 400);
        } else {
            assert_false(done);
            assert_contains(why.text,
                            "a.ripple:2: caption: it has 400 bytes, and the limit is 300");
        }
        document_free(&work);
        free(text);
    }
}

static void the_longest_caption_stays_clear_of_the_plots(void **state) {
    (void)state;
    static const struct {
        extent pixels;
        double density;
    } VIEWS[] = {
        {{360, 320}, 1}, {{720, 640}, 2}, {{360, 640}, 1}, {{640, 360}, 1}, {{1280, 720}, 1}};
    world sim = world_of_scene("sources = pulsed\nstopwatch = running\npoint = 0.2,0.5,12\n"
                               "probe = 0.5,0.5\nintensity = 0.7,0.1,0.7,0.9");
    const toolbox tools = toolbox_defaults();
    static gauges shown;
    while (strlen(sim.caption) < CAPTION_BYTES - 1) {
        text_append(sim.caption, CAPTION_BYTES, "Measure both angles. ");
    }
    for (int32_t i = 0; i < LENGTH_OF(VIEWS); i++) {
        problem why;
        assert_done(gauges_draw(&shown, &sim, &tools, VIEWS[i].pixels, VIEWS[i].density, &why),
                    &why);
        assert_true(shown.brush.scale >= 0.8 * VIEWS[i].density);
        assert_true(shown.captioned.x >= 0 &&
                    shown.captioned.y + shown.captioned.sheet.height < shown.plotted.y);
        assert_true(shown.plotted.x + shown.plotted.sheet.width <= VIEWS[i].pixels.width);
    }
    gauges_free(&shown);
    world_close(&sim);
}

static void every_hint_fits_two_lines(void **state) {
    (void)state;
    for (tool kind = 0; kind <= TOOL_WATERLINE; kind++) {
        const char *const hint = TOOL_HINTS[kind];
        size_t first = strlen(hint);
        while (first > 40 || (hint[first] && hint[first] != ' ')) {
            first--;
        }
        if (strlen(hint + first) > 41) {
            fail_msg("too long: %s", hint);
        }
    }
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(a_student_finds_snells_law_on_a_slab),
        scratch_test(a_student_finds_the_law_of_reflection_on_a_wall),
        scratch_test(the_protractor_keeps_square_to_a_lens_and_comes_off_it),
        scratch_test(a_tap_gives_a_whole_piece_whose_handles_a_finger_can_take),
        scratch_test(a_shape_is_moved_turned_thickened_tuned_and_removed_in_both_views),
        scratch_test(the_knobs_act_on_what_their_heading_names),
        scratch_test(stopped_sources_say_so_until_they_are_started),
        scratch_test(typing_is_one_step_of_undo),
        scratch_test(any_caption_comes_back_from_a_scene_and_from_the_autosave),
        scratch_test(a_released_caption_is_told_once_and_a_long_new_one_is_refused),
        scratch_test(the_longest_caption_stays_clear_of_the_plots),
        scratch_test(every_hint_fits_two_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
