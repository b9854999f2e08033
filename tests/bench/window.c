/* The window's whole frame: steps, drawing, upload and presenting, with no wait for vsync. */
#include "window/window.h"
#include "play.h"
#include "timing.h"

#include <math.h>
#include <stdlib.h>

static void draw_frame(void *context) {
    window *const shown = context;
    SDL_PumpEvents();
    shown->display.governor = (governor){0}; /* always at full resolution */
    window_tick(shown, shown->pacing.clock.last_reading + 1.0 / STEPS_PER_SECOND);
    insist(shown->status == WINDOW_RUNNING, &shown->failure);
}

static void open_window(window *state, const char *const arguments[]) {
    options given = options_of(arguments);
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
    problem why;
    insist(window_open(state, &given.asked, &why), &why);
    state->workspace.autosaver.keeps_work = false;
    overlay_show_toolbar(&state->hud.overlay, 0); /* or it would be in every frame that is timed */
    draw_frame(state);
    if (given.asked.flags.mode == MODE_3D) {
        SDL_GL_SetSwapInterval(0);
    }
}

static void time_window(const char *mode, const char *size, const char *rain, const char *breeze) {
    window state;
    open_window(&state, (const char *[]){mode, size, rain, breeze, "--bed=pebbles", "--fps=1000",
                                         "--start=3", NULL});
    SDL_RendererInfo renderer;
    SDL_GetRendererInfo(state.display.renderer, &renderer);
    contender frame = {.run = draw_frame, .context = &state};
    time_contenders(&frame, 1, 4);
    printf("  %-10s %-17s %-11s %-13s %7.2f ms %6.1f fps  2D by %s\n", mode, size, rain, breeze,
           frame.seconds * 1e3, 1 / frame.seconds, renderer.name);
    window_close(&state);
    SDL_Quit();
}

/* With both plots, and a wall or a dab of shallows that is somewhere else in each frame. */
static void arrange_and_draw(window *shown, event_kind moved) {
    editor *const edited = &shown->workspace.editor;
    const double x = 0.4 + 0.2 * sin((double)edited->player.sim.step / 20);
    const apparatus all = {{edited->player.sim.apparatus.items[0],
                            edited->player.sim.apparatus.items[1],
                            {EVENT_PROBE, .from = {0.6, 0.7}, .to = {0.6, 0.7}},
                            {EVENT_INTENSITY, .from = {0.8, 0.1}, .to = {0.8, 0.9}},
                            {EVENT_WALL, .from = {x, 0.2}, .to = {x + 0.1, 0.8}}},
                           moved == EVENT_WALL ? 5 : 4};
    timeline events = {0};
    problem why;
    apparatus_note(&events, &all);
    if (moved == EVENT_PAINT_SHALLOWS) {
        dab_note(&events, (dab){{x, 0.5}, {x + 0.01, 0.5}, 0.04, moved, .speed = 0.6});
    }
    insist(editor_play(edited, &events, &why), &why);
    draw_frame(shown);
}

static void measure(void *context) {
    arrange_and_draw(context, EVENT_PROBE);
}

static void drag_wall(void *context) {
    arrange_and_draw(context, EVENT_WALL);
}

static void paint_shallows(void *context) {
    arrange_and_draw(context, EVENT_PAINT_SHALLOWS);
}

static void time_tank(const char *look) {
    window state;
    open_window(&state, (const char *[]){"--scene=refraction", "--size=1920x1080", look,
                                         "--fps=1000", "--start=12", NULL});
    printf("  %-16s", look);
    void (*const frames[])(void *) = {measure, paint_shallows, drag_wall};
    for (size_t i = 0; i < sizeof frames / sizeof *frames; i++) {
        contender frame = {.run = frames[i], .context = &state};
        time_contenders(&frame, 1, 4);
        printf(" %10.2f", frame.seconds * 1e3);
    }
    printf("\n");
    window_close(&state);
    SDL_Quit();
}

int main(void) {
    printf("\nThe window's whole frame\n");
    time_window("--mode=2d", "--size=1920x1080", "--rain=200", "--breeze=0");
    time_window("--mode=2d", "--size=1920x1080", "--rain=200", "--breeze=0.5");
    time_window("--mode=2d", "--size=1280x720", "--rain=0", "--breeze=0.4");
    time_window("--mode=3d", "--size=800x600", "--rain=10", "--breeze=0");
    time_window("--mode=3d", "--size=800x600", "--rain=0", "--breeze=0.4");
    printf("\nThe tank at 1920x1080, in ms\n  %-16s %10s %10s %10s\n", "", "measuring", "painting",
           "a wall");
    time_tank("--contrast=off");
    time_tank("--contrast");
    return EXIT_SUCCESS;
}
