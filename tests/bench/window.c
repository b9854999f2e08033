/* The window's whole frame: steps, drawing, upload and presenting, with no wait for vsync. */
#include "window/window.h"
#include "play.h"
#include "timing.h"

#include <stdlib.h>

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

int main(void) {
    printf("\nThe window's whole frame\n");
    time_window("--mode=2d", "--size=1920x1080", "--rain=200", "--breeze=0");
    time_window("--mode=2d", "--size=1920x1080", "--rain=200", "--breeze=0.5");
    time_window("--mode=2d", "--size=1280x720", "--rain=0", "--breeze=0.4");
    time_window("--mode=3d", "--size=800x600", "--rain=10", "--breeze=0");
    time_window("--mode=3d", "--size=800x600", "--rain=0", "--breeze=0.4");
    return EXIT_SUCCESS;
}
