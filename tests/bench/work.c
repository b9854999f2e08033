/* Work on a 12-megapixel photo in the window: swipes, painting land, undo, and frames while it is
 * saved. */
#include "common/text.h"
#include "edit/saving.h"
#include "export/writers.h"
#include "picture/picture.h"
#include "play.h"
#include "timing.h"
#include "window/commands.h"
#include "window/window.h"

#include <math.h>
#include <stdlib.h>

static const char PHOTO[] = "bench-photo.jpg";
static const char SCENE[] = "bench-work.ripple";

enum {
    STROKES = 100,
    DABS_A_STROKE = 20,
    TRIALS = 21,
    MOST_FRAMES = 4000
};

static void draw_frame(void *context) {
    window *const shown = context;
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    shown->pacing.needs_redraw = true;
    window_tick(shown, shown->pacing.clock.last_reading + 1.0 / STEPS_PER_SECOND);
    insist(shown->status == WINDOW_RUNNING, &shown->failure);
}

static void run(window *shown, command asked) {
    problem why;
    insist(command_run(shown, asked, &why) != OUTCOME_FAILURE, &why);
}

/* Land and water in turn, along a path that wanders over the lower half. */
static void add_dab(window *shown, bool selects) {
    static int32_t count;
    const double turn = ++count / 30.0;
    const point at = {0.5 + 0.4 * sin(turn), 0.75 + 0.2 * sin(turn * 0.37)};
    const event_kind painted = count / 50 % 2 ? EVENT_PAINT_WATER : EVENT_PAINT_SHORE;
    timeline events = {0};
    problem why;
    dab_note(&events,
             (dab){at, {at.x + 0.01, at.y}, 0.04, .kind = selects ? EVENT_SELECT_SHORE : painted});
    insist(editor_edit(&shown->workspace.editor, &events, &why), &why);
}

static void paint_and_draw(void *context) {
    window *const shown = context;
    shown->hud.overlay.controls.gesture = GESTURE_SLIDE; /* so that it is all one stroke */
    add_dab(shown, false);
    draw_frame(shown);
}

static void time_painting(window *shown) {
    contender frames[] = {{"A frame, with the land's tint", .run = draw_frame, .context = shown},
                          {"A frame while painting land", .run = paint_and_draw, .context = shown}};
    time_contenders(frames, 2, 4);
    shown->hud.overlay.controls.gesture = GESTURE_NONE;
    for (int32_t i = 0; i < 2; i++) {
        printf("    %-44s %7.2f %6.2f\n", frames[i].name, frames[i].seconds * 1e3,
               frames[i].seconds / frames[0].seconds);
    }
}

static void report(const char *name, double *seconds, size_t count) {
    const double middle = median(seconds, count);
    printf("    %-44s %7.2f, at worst %.2f\n", name, middle * 1e3, seconds[count - 1] * 1e3);
}

static void time_undo(window *shown) {
    const bool has_select = tool_applies(TOOL_SELECT, window_world(shown));
    for (int32_t i = 0; i < STROKES * DABS_A_STROKE; i++) {
        add_dab(shown, has_select && i % (10 * DABS_A_STROKE) == 0);
        if (i % DABS_A_STROKE == 0) {
            editor_end_edit(&shown->workspace.editor);
        }
    }
    draw_frame(shown);
    double seconds[TRIALS];
    for (int32_t i = 0; i < TRIALS; i++) {
        const double began = seconds_now();
        run(shown, (command){.kind = COMMAND_UNDO});
        draw_frame(shown);
        seconds[i] = seconds_now() - began;
    }
    report("Undo after 2,000 dabs, and its frame", seconds, TRIALS);
}

/* At 60 frames a second. The first frame includes taking the copy that is written. */
static void time_frames_while(window *shown, const char *name, bool autosaves, bool saves) {
    static double seconds[MOST_FRAMES];
    workspace *const work = &shown->workspace;
    size_t count = 0;
    for (int32_t trial = 0; trial < 5; trial++) {
        for (int32_t frame = 0; (frame < 30 || work->disk.first) && count < MOST_FRAMES; frame++) {
            const double began = seconds_now();
            if (frame == 0 && autosaves) {
                work->autosaver.keeps_work = true;
                work->editor.changes++;
                autosaver_write_now(&work->autosaver, &work->editor, &work->disk);
            } else if (frame == 0 && saves) {
                saving_start(&work->editor, &work->disk, SCENE, NULL);
            }
            draw_frame(shown);
            seconds[count] = seconds_now() - began;
            SDL_Delay((uint32_t)fmax(1e3 / STEPS_PER_SECOND - seconds[count++] * 1e3, 0));
        }
    }
    report(name, seconds, count);
}

/* From letting go to the frame that shows the new land, at 60 frames a second. */
static void time_swipes(window *shown) {
    static double frames[MOST_FRAMES];
    double answers[TRIALS];
    double undos[TRIALS];
    size_t count = 0;
    draw_frame(shown);
    for (int32_t i = 0; i < TRIALS; i++) {
        trail *const swiped = &shown->pointers.tools.swiped;
        trail_begin(swiped, EVENT_MARK_LAND, (point){0.1 + 0.02 * i, 0.9});
        trail_extend(swiped, window_world(shown), (point){0.4 + 0.02 * i, 0.85});
        double began = seconds_now();
        run(shown, (command){.kind = COMMAND_SWIPE});
        while (shown->workspace.finder.is_wanted && count < MOST_FRAMES) {
            const double frame_began = seconds_now();
            draw_frame(shown);
            frames[count] = seconds_now() - frame_began;
            SDL_Delay((uint32_t)fmax(1e3 / STEPS_PER_SECOND - frames[count++] * 1e3, 0));
        }
        answers[i] = seconds_now() - began;
        began = seconds_now();
        run(shown, (command){.kind = COMMAND_UNDO});
        draw_frame(shown);
        undos[i] = seconds_now() - began;
    }
    report("A swipe, until its land shows", answers, TRIALS);
    report("A frame meanwhile", frames, count);
    report("Undo of a swipe, and its frame", undos, TRIALS);
}

static void time_work(const char *water) {
    static window shown;
    problem why;
    const options given =
        options_of((const char *[]){PHOTO, water, "--size=1920x1080", "--fps=1000", NULL});
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
    insist(window_open(&shown, &given.asked, &why), &why);
    shown.workspace.autosaver.keeps_work = false;
    overlay_show_toolbar(&shown.hud.overlay, 0);
    run(&shown, (command){COMMAND_TOOL, .number = TOOL_MARK});
    printf("  %s\n", water);
    if (window_world(&shown)->settings.horizon == HORIZON_AUTO) {
        time_swipes(&shown);
    }
    time_painting(&shown);
    time_undo(&shown);
    time_frames_while(&shown, "A frame with nothing being written", false, false);
    time_frames_while(&shown, "A frame while it is autosaved", true, false);
    time_frames_while(&shown, "A frame while it is saved", false, true);
    window_close(&shown);
    SDL_Quit();
    names kept = autosave_list(AUTOSAVE_ANY);
    for (int32_t i = 0; i < kept.count; i++) {
        insist(autosave_remove(kept.items[i], &why), &why);
    }
    names_free(&kept);
}

int main(void) {
    /* It empties the autosave folder, which must never be the user's own. */
    char *const here = os_real_path(".");
    char *const home = text_printed("%s/bench-home", here);
    SDL_setenv("XDG_CONFIG_HOME", home, 1);
    SDL_setenv("HOME", home, 1);
    free(home);
    free(here);
    ripple_image photo = {0};
    draft file;
    problem why;
    insist(picture_of_bed_covering(form_word(&SETTINGS[SETTING_BED].form, "lake"),
                                   (extent){4000, 3000}, &photo, &why) &&
               draft_open(&file, PHOTO, &why) && still_write(&file, OUTPUT_JPEG, &photo, &why) &&
               draft_commit(&file, &why),
           &why);
    bitmap_free(&photo);
    printf("\nWork on a 12-megapixel photo, in a window of 1920x1080 with a breeze, in ms\n");
    time_work("--horizon=off");
    time_work("--horizon=auto");
    return os_remove(PHOTO) && os_remove(SCENE) ? EXIT_SUCCESS : EXIT_FAILURE;
}
