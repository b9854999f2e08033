/* The window's whole frame: steps, drawing, upload and presenting, with no wait for vsync. */
#include "window/window.h"
#include "play.h"
#include "timing.h"
#include "window/desktop/wallpaper.h"

#include <stdlib.h>
#include <sys/resource.h>

static void draw_frame(void *context) {
    window *const shown = context;
    SDL_PumpEvents();
    shown->out.pace = (governor){0}; /* always at full resolution */
    window_tick(shown, shown->pace.clock.last_reading + 1.0 / STEPS_PER_SECOND);
    insist(shown->life == WINDOW_RUNNING, &shown->failure);
}

static void time_window(const char *mode, const char *size, const char *rain, const char *breeze) {
    options given = options_of((const char *[]){mode, size, rain, breeze, "--bed=pebbles",
                                                "--fps=1000", "--start=3", NULL});
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
    window state;
    problem why;
    insist(window_open(&state, &given.asked, NULL, &why), &why);
    state.work.keeper.keeps_work = false;
    draw_frame(&state);
    SDL_RendererInfo renderer;
    SDL_GetRendererInfo(state.out.shown.renderer, &renderer);
    if (given.asked.flags.mode == MODE_3D) {
        SDL_GL_SetSwapInterval(0);
    }
    contender frame = {.run = draw_frame, .context = &state};
    time_contenders(&frame, 1, 4);
    printf("  %-10s %-17s %-11s %-13s %7.2f ms %6.1f fps  2D by %s\n", mode, size, rain, breeze,
           frame.seconds * 1e3, 1 / frame.seconds, renderer.name);
    window_close(&state);
}

/* Processor seconds, the system's included. */
static double run_wallpaper(const char *weather, const char *seconds) {
    struct rusage used[2];
    getrusage(RUSAGE_CHILDREN, &used[0]);
    time_program((const char *[]){RIPPLE_PROGRAM, "--wallpaper", "--monitor=1", "--bed=pebbles",
                                  "--breeze=0", weather, seconds, NULL});
    getrusage(RUSAGE_CHILDREN, &used[1]);
    double spent = 0;
    for (int32_t i = 0; i < 2; i++) {
        spent = (double)(used[i].ru_utime.tv_sec + used[i].ru_stime.tv_sec) +
                1e-6 * (double)(used[i].ru_utime.tv_usec + used[i].ru_stime.tv_usec) - spent;
    }
    return spent;
}

/* A short run is taken off a long one, to leave out the start. */
static void time_wallpaper(const char *weather) {
    double shares[3];
    for (size_t round = 0; round < 3; round++) {
        shares[round] =
            (run_wallpaper(weather, "--seconds=13") - run_wallpaper(weather, "--seconds=3")) / 10;
    }
    printf("  %-14s %5.1f%% of one core\n", weather, 100 * median(shares, 3));
}

int main(void) {
    printf("\nThe window's whole frame\n");
    time_window("--mode=2d", "--size=1920x1080", "--rain=200", "--breeze=0");
    time_window("--mode=2d", "--size=1920x1080", "--rain=200", "--breeze=0.5");
    time_window("--mode=2d", "--size=1280x720", "--rain=0", "--breeze=0.4");
    time_window("--mode=3d", "--size=800x600", "--rain=10", "--breeze=0");
    time_window("--mode=3d", "--size=800x600", "--rain=0", "--breeze=0.4");
    problem why;
    SDL_Rect monitor = {0};
    const bool can_work = display_start(&why) && wallpaper_can_work(&why);
    SDL_GetDisplayBounds(0, &monitor);
    SDL_Quit();
    if (can_work) {
        printf("\nThe wallpaper at %dx%d, 30 frames a second\n", monitor.w, monitor.h);
        time_wallpaper("--breeze=0.4");
        time_wallpaper("--rain=14");
    }
    return EXIT_SUCCESS;
}
