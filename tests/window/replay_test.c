/* Random input is played through the window's own handlers, then saved and recorded. Whatever was
 * written opens by itself in a new window and in `ripple render`, and its 2D frames are those that
 * were shown. RIPPLE_SOAK_MINUTES tries many more seeds. */
#include "common/numbers.h"
#include "common/text.h"
#include "driver.h"
#include "files/ini_file.h"
#include "os/files.h"
#include "support/hash.h"
#include "support/random.h"

#include <stdlib.h>

enum {
    WIDTH = 160,
    HEIGHT = 96,
    FRAMES = 90,
    SEEDS = 6,
    SOAK_SEEDS = 150,
    IN_3D = 0 /* in the place of a hash: a 3D frame is not compared */
};

#define SMALL "--size=160x96 --detail=40 "

typedef struct frames {
    uint64_t hashes[FRAMES];
    int32_t count;
} frames;

static void note_frame(frames *seen, rig *user) {
    seen->hashes[seen->count++] = user->all->mode == MODE_2D ? frame_hash(user) : IN_3D;
}

/* To the very tick: input may have moved the world a few past its clock. */
static void set_clock(rig *user, int64_t time) {
    const play_clock *const clock = &user->under_test.pacing.clock;
    user->now = clock->last_reading + (double)time / TICKS_PER_SECOND - clock->played;
}

static void draw_at(rig *user, int64_t time) {
    set_clock(user, time);
    draw(user);
    while (user->sim->time < time) { /* it has stopped before a file that is loading */
        finish_jobs(user);
        set_clock(user, time);
        draw(user);
    }
}

static frames watch(rig *user, int64_t from, int32_t count) {
    frames seen = {.count = 0};
    while (seen.count < count) {
        draw_at(user, from + (int64_t)seen.count * TICKS_PER_STEP);
        note_frame(&seen, user);
    }
    return seen;
}

static void assert_frame(const frames *shown, int32_t frame, uint64_t hash, const char *who,
                         const char *path) {
    if (shown->hashes[frame] != IN_3D && shown->hashes[frame] != hash) {
        fail_msg("frame %d of %s differs in %s", frame, path, who);
    }
}

static void assert_rendered_as(const frames *shown, const char *path) {
    char length[VALUE_TEXT_BYTES] = "";
    text_append(length, sizeof length, "--frames=%d", shown->count);
    const char *const arguments[] = {RIPPLE_PROGRAM, "render", path,   "--format=raw",
                                     "-o",           "-",      length, NULL};
    static uint8_t pixels[WIDTH * HEIGHT * BYTES_PER_PIXEL];
    uint64_t hashes[FRAMES] = {0};
    program renderer;
    problem message;
    assert_true(os_start(&renderer, arguments, PIPE_FROM_PROGRAM));
    for (int32_t i = 0; i < shown->count && fread(pixels, sizeof pixels, 1, renderer.pipe) == 1;
         i++) {
        hashes[i] = hash_bytes(HASH_START, pixels, sizeof pixels);
    }
    assert_int_equal(fgetc(renderer.pipe), EOF);
    assert_done(os_finish(&renderer, &message), &message);
    for (int32_t i = 0; i < shown->count; i++) {
        assert_frame(shown, i, hashes[i], "render", path);
    }
}

static frames watch_anew(const char *arguments, int32_t count) {
    rig *const user = rig_open(arguments);
    close_panel(user); /* of work that was left before its photo's choice */
    finish_jobs(user);
    const frames seen = watch(user, ticks_of(user->all->start), count);
    rig_close(user);
    return seen;
}

static void assert_plays_as(const frames *shown, const char *path) {
    const frames again = watch_anew(path, shown->count);
    for (int32_t i = 0; i < shown->count; i++) {
        assert_frame(shown, i, again.hashes[i], "a new window", path);
        assert_int_equal(again.hashes[i] == IN_3D, shown->hashes[i] == IN_3D);
    }
    assert_rendered_as(shown, path);
}

/* Moved to an empty home, with nothing beside it. */
static void assert_plays_alone_as(const frames *shown, const char *path) {
    char home[] = "home-XXXXXX";
    assert_non_null(mkdtemp(home));
    char *const moved = text_printed("%s/sent.ripple", home);
    char *const real = os_real_path(home);
    assert_int_equal(rename(path, moved), 0);
    assert_int_equal(setenv("HOME", real, 1), 0);
    assert_plays_as(shown, moved);
    free(real);
    free(moved);
}

/* Within what is quick to draw. */
static value random_value(setting_id id, random_source *random) {
    const value_form *const form = &SETTINGS[id].form;
    value chosen = {{0}};
    for (int32_t i = 0; i < form_parts(form); i++) {
        const range limit = form->ranges[i];
        const double high = form->type == TYPE_WORD
                                ? form_word_count(form) - 1
                                : fmin(limit.high, id == SETTING_SPEED ? 3 : 60);
        chosen.part[i] = form->type == TYPE_REAL
                             ? random_real(random, limit.low, high)
                             : random_int(random, (int32_t)limit.low, (int32_t)high);
    }
    return chosen;
}

static void put_files(void) {
    put_picture("wide.bmp", (extent){200, 90}, 1);
    put_picture("album/1.bmp", (extent){64, 100}, 2);
    put_picture("album/2.bmp", (extent){90, 70}, 3);
    put_picture("mask.bmp", (extent){50, 40}, 4);
    put_text(
        "masked.ripple",
        "picture = wide.bmp\nmask = mask.bmp\ndepth = wide.bmp\ndetail = 48\nrain = 20\nage = 7\n"
        "at = 0.2\ntilt = 30\nat = 0.4\npicture = album/1.bmp\n");
    put_text(
        "shallow.ripple",
        "depth = mask.bmp\nbed = plain\ndetail = 48\nstopwatch = running\nline = 0.2,0,0.2,1,9,90\n"
        "wall = 0.5,0,0.5,1,3,9\nprobe = 0.7,0.5\nintensity = 0.8,0.1,0.8,0.9\nat = "
        "0.3\nremove-depth = now\nlens = 0.6,0.2,0.6,0.8,0.3,0.7\ncaption = Later\n");
}

static void press_random_key(rig *user, random_source *random) {
    static const SDL_Keycode KEYS[] = {SDLK_TAB,  SDLK_r,     SDLK_r,    SDLK_SPACE,  SDLK_PERIOD,
                                       SDLK_l,    SDLK_b,     SDLK_c,    SDLK_UP,     SDLK_u,
                                       SDLK_DOWN, SDLK_RIGHT, SDLK_LEFT, SDLK_i,      SDLK_k,
                                       SDLK_2,    SDLK_p,     SDLK_x,    SDLK_DELETE, SDLK_n};
    press(user, KEYS[random_bits(random) % COUNT_OF(KEYS)]);
}

/* Mostly on the water, and now and then far outside the window. */
static void use_pointer(rig *user, random_source *random) {
    static const uint32_t TOUCHES[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERMOTION,
                                       SDL_FINGERUP};
    const int32_t reach = random_int(random, 0, 3) ? 0 : 5000;
    const int32_t x = random_int(random, 0, WIDTH / 4);
    const int32_t y = random_int(random, 0, HEIGHT - 20);
    const int32_t to_x = random_int(random, -reach, WIDTH + reach);
    const int32_t to_y = random_int(random, -reach, HEIGHT + reach);
    if (random_int(random, 0, 2)) {
        drag(user, x, y, to_x, to_y);
    } else {
        const uint32_t type = TOUCHES[random_bits(random) % COUNT_OF(TOUCHES)];
        const point at = type == SDL_FINGERDOWN ? (point){x, y} : (point){to_x, to_y};
        finger(user, type, 1, 0, (point){at.x / WIDTH, at.y / HEIGHT});
    }
}

/* Any control of the panel's pages, so that a new setting is tried as soon as it has a row. */
static void use_control(rig *user, random_source *random) {
    const setting_id id = (setting_id)random_int(random, 0, SETTING_COUNT - 1);
    if (SETTINGS[id].controls[0].label) {
        choose(user, id, random_value(id, random).part[0]);
    }
}

/* On the Photo and Export pages, whose panel is often left open with its guides. */
static void frame_photo(rig *user, random_source *random) {
    static const command_kind KINDS[] = {COMMAND_VIEWPOINT,      COMMAND_VIEWPOINT, COMMAND_TOOL,
                                         COMMAND_FIND_WATERLINE, COMMAND_STOP_FLOW, COMMAND_MORE,
                                         COMMAND_INVERT};
    const command_kind kind = KINDS[random_bits(random) % COUNT_OF(KINDS)];
    run_command(user, COMMAND_PAGE, random_int(random, 0, 3) ? PAGE_PHOTO : PAGE_EXPORT);
    run_command(user, kind,
                kind == COMMAND_TOOL ? random_int(random, TOOL_SELECT, TOOL_ARROW)
                                     : random_int(random, 0, AS_FLOOD));
    send(user,
         (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = (float)random_int(random, -1, 3)}});
}

/* Brings the photo to life, and then swipes, brushes or draws an arrow on it. */
static void mark_photo(rig *user, random_source *random) {
    const extent size = user->all->size;
    finger(user, SDL_FINGERUP, 1, 0, (point){0, 0});
    run_command(user, COMMAND_PAGE, PAGE_PHOTO);
    run_command(user, COMMAND_VIEWPOINT, AS_LAKE);
    finish_jobs(user);
    close_panel(user);
    for (int32_t left = random_int(random, 1, 3); left > 0; left--) {
        run_command(user, COMMAND_TOOL, random_int(random, TOOL_MARK, TOOL_ARROW));
        drag(user, random_int(random, 0, size.width / 4), random_int(random, 0, size.height - 20),
             random_int(random, 0, size.width), random_int(random, 0, size.height));
    }
}

/* Takes up a tool of the Tank page and uses it, turns one of its knobs, or types a caption. */
static void arrange_tank(rig *user, random_source *random) {
    static const range KNOBS[KNOB_COUNT] = {{2, 5},  {0, 360}, {0, 2},  {1, 9},
                                            {4, 20}, {1, 40},  {50, 90}};
    const knob which = (knob)random_int(random, 0, KNOB_COUNT - 1);
    static const char *const CAPTIONS[] = {"", "θ₁ = 30°", " \"a\" # 'b' ; \\#\n波 %s"};
    if (random_int(random, 0, 5) == 0) {
        type_caption(user, CAPTIONS[random_bits(random) % COUNT_OF(CAPTIONS)]);
    } else if (random_int(random, 0, 2)) {
        run_command(user, COMMAND_TOOL, random_int(random, TOOL_RIPPLE, TOOL_INTENSITY));
        use_pointer(user, random);
    } else {
        turn(user, which,
             random_int(random, (int32_t)KNOBS[which].low, (int32_t)KNOBS[which].high));
    }
}

/* Where it shows in the 2D view. */
static point place_in_view(const rig *user, const body *pad) {
    return project(&user->sim->map, IN_POOL, IN_VIEW, (point){pad->place[0], pad->place[2]});
}

static void drag_lily(rig *user, point from, point to) {
    finger(user, SDL_FINGERDOWN, 2, 0, from);
    finger(user, SDL_FINGERMOTION, 2, 0, to);
    finger(user, SDL_FINGERUP, 2, 0, to);
}

static void move_pad(rig *user, random_source *random) {
    const int32_t pad = bodies_find(&user->sim->bodies, BODY_PAD);
    if (pad >= 0) {
        const double x = random_real(random, 0, 1);
        drag_lily(user, place_in_view(user, &user->sim->bodies.items[pad]),
                  (point){x, random_real(random, 0, 1)});
    }
}

static void make_random_move(rig *user, random_source *random) {
    static const char *const FILES[] = {"wide.bmp", "album", "masked.ripple", "shallow.ripple"};
    const int32_t roll = random_int(random, -18, 112);
    if (roll < -10) {
        mark_photo(user, random);
    } else if (roll < 0) {
        frame_photo(user, random);
    } else if (roll < 6 && user->all->lilies > 0) {
        move_pad(user, random);
    } else if (roll < 35) {
        use_pointer(user, random);
    } else if (roll < 50) {
        press_random_key(user, random);
    } else if (roll < 62) {
        use_control(user, random);
    } else if (roll < 72 || roll > 97) {
        arrange_tank(user, random);
    } else if (roll < 90) {
        press_with(user, roll < 84 ? SDLK_z : SDLK_y, KMOD_LCTRL);
    } else if (roll < 95) {
        drop_file(user, FILES[random_bits(random) % COUNT_OF(FILES)]);
    } else if (roll < 97) {
        run_command(user, COMMAND_SCENE,
                    random_int(random, 0, form_word_count(&SETTINGS[SETTING_SCENE].form) - 1));
    } else {
        run_command(user, COMMAND_START_AGAIN, 0);
    }
    finish_jobs(user);
}

/* With the water drawn flat, and nothing left on its way. */
static void come_to_2d(rig *user) {
    finger(user, SDL_FINGERUP, 1, 0, (point){0, 0});
    choose(user, SETTING_MODE, MODE_2D);
    for (int32_t i = 0; i < 8; i++) {
        user->now += 0.2;
        draw(user);
    }
    assert_int_equal(user->all->mode, MODE_2D);
}

static frames record(rig *user, random_source *random) {
    frames shown = {.count = 0};
    close_panel(user);
    player_end_fade(user->playing);
    world_zero_meters(user->sim);
    note_frame(&shown, user); /* what was on the screen before the key */
    press(user, SDLK_v);
    const int64_t began = user->under_test.capture.recorder.began;
    while (shown.count < FRAMES) {
        const int64_t time = began + (int64_t)shown.count * TICKS_PER_STEP;
        /* Input comes between frames, and a glide or a drip a little before each. */
        draw_at(user, time - random_int(random, 200, 800));
        while (random_int(random, 0, 2) == 0) {
            make_random_move(user, random);
        }
        user->under_test.pacing.next_frame = INFINITY;
        set_clock(user, time);
        tick(user);
        while (user->sim->time < time) {
            finish_jobs(user);
            set_clock(user, time);
            tick(user);
        }
        assert_int_equal(user->sim->time, time);
        note_frame(&shown, user);
    }
    assert_true(user->under_test.capture.recorder.is_recording);
    press(user, SDLK_v);
    return shown;
}

/* A saved scene starts from calm water, so the window's own is calmed to compare with it. */
static frames watch_from_calm(rig *user, const timeline *stirs) {
    timeline events = {0};
    problem why;
    timeline_free(&user->playing->queue);
    player_end_fade(user->playing);
    timeline_note_setting(&events, SETTING_PAUSED, (value){{false}});
    timeline_note_setting(&events, SETTING_CLOSE_UP, (value){{0}});
    timeline_note(&events, EVENT_RESTART, (value){{0}});
    assert_done(editor_play(user->editor, &events, &why), &why);
    timeline_add_all(&user->playing->queue, stirs, user->sim->time);
    return watch(user, user->sim->time, FRAMES / 3);
}

static void try_seed(uint64_t seed) {
    random_source random = {seed};
    put_files();
    rig *const user =
        rig_open(seed % 2 ? SMALL "--bed=plain --fish=3 --lilies=9" : SMALL "--bed=plain");
    for (int32_t i = 0; i < 40; i++) {
        make_random_move(user, &random);
        pass(user, random_int(&random, 0, 3) / 60.0);
    }
    if (seed % 3 != 0) {
        come_to_2d(user);
    }
    const frames recorded = record(user, &random);
    come_to_2d(user);
    press_with(user, SDLK_s, KMOD_LCTRL); /* often beside the panel, which must not be saved */
    run_command(user, COMMAND_CLOSE, 0);
    char *const saved = text_printed("%s", user->editor->origin.saved->path);
    const frames from_calm = watch_from_calm(user, &(timeline){0});
    document work = editor_describe(user->editor);
    const frames with_drops = watch_from_calm(user, &work.script);
    document_free(&work);
    rig_close(user);

    /* The files that the work came from are gone. */
    static const char *const SOURCES[] = {"wide.bmp", "album/1.bmp", "album/2.bmp", "mask.bmp"};
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++) {
        assert_true(os_remove(SOURCES[i]));
    }
    const frames restored = watch_anew("--size=160x96 --drop=-1,-1", from_calm.count);
    assert_memory_equal(restored.hashes, from_calm.hashes, sizeof restored.hashes);
    names videos = scenes_in("Videos");
    assert_int_equal(videos.count, 1);
    assert_plays_alone_as(&with_drops, saved);
    assert_plays_alone_as(&recorded, videos.items[0]);
    names_free(&videos);
    free(saved);
}

static void whatever_is_written_plays_as_it_was_shown(void **state) {
    const uint64_t seeds = getenv("RIPPLE_SOAK_MINUTES") ? SOAK_SEEDS : SEEDS;
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        print_message("seed %d\n", (int)seed);
        assert_int_equal(scratch_leave(state), 0);
        assert_int_equal(scratch_enter(state), 0);
        try_seed(seed);
    }
}

static void write_timed(setting_id id, value chosen, const char *at) {
    settings all = {0};
    text_buffer out = {0};
    settings_put(&all, id, chosen);
    text_print(&out, "window = 160x96\ndetail = 40\nbed = plain\nrain = 200\nfps = 60\n%s", at);
    ini_write_value(&out, SETTINGS[id].name, &SETTINGS[id].form, settings_get(&all, id));
    put_text("timed.ripple", out.text);
    free(out.text);
}

static void every_setting_works_after_at_or_is_refused_by_line(void **state) {
    (void)state;
    random_source random = {1};
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        value chosen = id == SETTING_MODE ? (value){{MODE_3D}} : random_value(id, &random);
        write_timed(id, chosen, "at = 0.05\n");
        if (!setting_is(id, TIMED)) {
            document scene = document_empty();
            problem why;
            assert_false(launch_document(&(launch){0}, "timed.ripple", &scene, &why));
            assert_contains(why.text, "timed.ripple:7:");
            document_free(&scene);
            continue;
        }
        rig *const user = rig_open("timed.ripple");
        finish_jobs(user);
        const frames shown = watch(user, 0, 8);
        assert_true(same_value(settings_get(user->all, id), chosen));
        rig_close(user);
        assert_rendered_as(&shown, "timed.ripple");
    }
}

static void a_timed_picture_mask_or_piece_comes_at_its_time(void **state) {
    (void)state;
    static const char *const LINES[] = {"bed = tiles",
                                        "picture = wide.bmp",
                                        "mask = mask.bmp",
                                        "depth = mask.bmp",
                                        "wall = 0.2,0.2,0.8,0.8",
                                        "ruler = 0.2,0.2,0.8,0.8",
                                        "slab = 0.2,0.8,0.8,0.7,0.3,0.6",
                                        "prism = 0.2,0.8,0.5,0.8,1,0.6",
                                        "lens = 0.5,0.2,0.5,0.8,0.3,0.6",
                                        "protractor = 0.5,0.5,0.5,0.2,30,-160",
                                        "caption = Look"};
    put_files();
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        frames seen[3]; /* without the line, with it timed, and with it from the start */
        for (int32_t j = 0; j < 3; j++) {
            char text[VALUE_TEXT_BYTES] = "";
            text_append(text, sizeof text, "window = 160x96\nrain = 0\nbed = plain\n%s\n%s",
                        j == 1 ? "at = 0.03" : "", j ? LINES[i] : "");
            put_text("a.ripple", text);
            seen[j] = watch_anew("a.ripple", 3);
            assert_rendered_as(&seen[j], "a.ripple");
        }
        assert_int_equal(seen[1].hashes[1], seen[0].hashes[1]);
        assert_int_equal(seen[1].hashes[2], seen[2].hashes[2]);
        assert_int_not_equal(seen[0].hashes[2], seen[2].hashes[2]);
    }
}

/* Ends the recording, saves the work, and closes the window. */
static void assert_recorded_and_saved(rig *user, const frames *shown) {
    press(user, SDLK_v);
    press_with(user, SDLK_s, KMOD_LCTRL);
    char *const saved = text_printed("%s", user->editor->origin.saved->path);
    const frames from_calm = watch_from_calm(user, &(timeline){0});
    rig_close(user);
    names videos = scenes_in("Videos");
    assert_plays_as(shown, videos.items[0]);
    assert_plays_as(&from_calm, saved);
    names_free(&videos);
    free(saved);
}

static void shapes_a_protractor_and_a_caption_are_recorded_and_saved(void **state) {
    (void)state;
    rig *const user = rig_open(SMALL "--bed=plain");
    frames shown = {.count = 0};
    come_to_2d(user);
    press(user, SDLK_v);
    const int64_t began = user->under_test.capture.recorder.began;
    note_frame(&shown, user);
    static const tool TOOLS[] = {TOOL_POINT, TOOL_SLAB, TOOL_LENS, TOOL_PROTRACTOR, TOOL_PRISM};
    for (int32_t i = 0; i < LENGTH_OF(TOOLS); i++) {
        const int32_t x = 10 + 34 * i;
        draw_at(user, began + (int64_t)(i + 1) * TICKS_PER_STEP - TICKS_PER_STEP / 2);
        run_command(user, COMMAND_TOOL, TOOLS[i]);
        drag(user, x, 5, x, 35);
        assert_int_equal(user->sim->apparatus.count, i + 1);
        type_caption(user, i % 2 ? "\" # 波" : "One");
        draw_at(user, began + (int64_t)(i + 1) * TICKS_PER_STEP);
        note_frame(&shown, user);
    }
    assert_recorded_and_saved(user, &shown);
}

static void fish_food_and_a_dragged_pad_are_recorded_and_saved(void **state) {
    (void)state;
    rig *const user = rig_open(SMALL "--bed=plain --fish=5 --lilies=6");
    const body *const pad = &user->sim->bodies.items[0];
    frames shown = {.count = 0};
    come_to_2d(user);
    press(user, SDLK_n);
    pass(user, 0.5);
    note_frame(&shown, user);
    press(user, SDLK_v);
    const int64_t began = user->under_test.capture.recorder.began;
    const point from = place_in_view(user, pad);
    const point to = {0.5, 0.4};
    while (shown.count < FRAMES / 2) {
        draw_at(user, began + (int64_t)shown.count * TICKS_PER_STEP - TICKS_PER_STEP / 2);
        if (shown.count <= 5) {
            finger(user, shown.count == 1 ? SDL_FINGERDOWN : SDL_FINGERMOTION, 1, 0,
                   point_between(from, to, (shown.count - 1) / 4.0));
        } else if (shown.count == 40) {
            finger(user, SDL_FINGERUP, 1, 0, to);
            run_command(user, COMMAND_TOOL, TOOL_FEED);
            tap(user, (point){0.3, 0.3});
            choose(user, SETTING_LILIES, 8);
        }
        draw_at(user, began + (int64_t)shown.count * TICKS_PER_STEP);
        note_frame(&shown, user);
    }
    assert_true(distance_between(place_in_view(user, pad), to) < 0.03);
    assert_recorded_and_saved(user, &shown);
}

static point first_pad(const rig *user) {
    const bodies *const all = &user->sim->bodies;
    return place_in_view(user, &all->items[bodies_find(all, BODY_PAD)]);
}

/* Its stem draws it the last of the way slowly. */
static void assert_first_pad_at(rig *user, point place) {
    pass(user, 5);
    assert_near(distance_between(first_pad(user), place), 0, 0.04);
}

static void a_dragged_pad_is_undone_saved_and_autosaved(void **state) {
    (void)state;
    rig *user = rig_open(SMALL "--bed=plain --lilies=6 --breeze=0 --drop=-1,-1");
    come_to_2d(user);
    const point places[] = {first_pad(user), {0.5, 0.4}, {0.7, 0.3}};
    tap(user, places[0]);
    assert_null(user->editor->undo);
    for (int32_t i = 1; i <= 2; i++) {
        drag_lily(user, first_pad(user), places[i]);
        assert_first_pad_at(user, places[i]);
    }
    for (int32_t i = 1; i >= 0; i--) {
        press_with(user, SDLK_z, KMOD_LCTRL);
        assert_first_pad_at(user, places[i]);
    }
    press_with(user, SDLK_y, KMOD_LCTRL);
    assert_first_pad_at(user, places[1]);
    rig_close(user);

    user = rig_open("--size=160x96 --drop=-1,-1");
    finish_jobs(user);
    assert_first_pad_at(user, places[1]);
    press_with(user, SDLK_s, KMOD_LCTRL);
    char *const saved = text_printed("%s", user->editor->origin.saved->path);
    run_command(user, COMMAND_START_AGAIN, 0);
    choose(user, SETTING_BREEZE, 0);
    choose(user, SETTING_LILIES, 6);
    assert_first_pad_at(user, places[0]);
    drop_file(user, saved);
    finish_jobs(user);
    assert_first_pad_at(user, places[1]);
    rig_close(user);
    free(saved);
}

static void the_released_recording_opens_at_its_start_and_plays_into_3d(void **state) {
    (void)state;
    put_text("old.ripple", text_in(RELEASED "recording.ripple"));
    rig *const user = rig_open("old.ripple --size=160x96");
    finish_jobs(user);
    assert_int_equal(user->sim->time, ticks_of(4.181816666666666));
    assert_false(ripple_field_is_still(user->sim->field));
    while (!timeline_is_done(&user->playing->queue)) {
        user->now += 0.2;
        draw(user);
    }
    assert_int_equal(user->all->mode, MODE_3D);
    assert_near(user->all->camera.yaw, -5.555555555555561, 0);
    rig_close(user);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(whatever_is_written_plays_as_it_was_shown),
        scratch_test(every_setting_works_after_at_or_is_refused_by_line),
        scratch_test(a_timed_picture_mask_or_piece_comes_at_its_time),
        scratch_test(shapes_a_protractor_and_a_caption_are_recorded_and_saved),
        scratch_test(fish_food_and_a_dragged_pad_are_recorded_and_saved),
        scratch_test(a_dragged_pad_is_undone_saved_and_autosaved),
        scratch_test(the_released_recording_opens_at_its_start_and_plays_into_3d),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
