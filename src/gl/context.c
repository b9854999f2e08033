/* Asks SDL for a 3.3 core context, and leaves its 2D renderer usable. */
#include "context.h"

#include "common/numbers.h"
#include "os/advice.h"

#include <epoxy/gl.h>

static void request_version(int profile, int major, int minor) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, major);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor);
}

static void describe_missing_opengl(problem *why) {
    problem_describe(why, "3D needs OpenGL 3.3, which this graphics driver does not offer (%s)",
                     SDL_GetError());
}

SDL_GLContext context_create(SDL_Window *window, problem *why) {
    request_version(SDL_GL_CONTEXT_PROFILE_CORE, 3, 3);
    SDL_GLContext context = SDL_GL_CreateContext(window);
    if (!context) {
        describe_missing_opengl(why);
    }
    /* SDL's renderer would destroy and remake its window on finding any other version here. */
    request_version(0, 2, 1);
    return context;
}

bool context_is_software(void) {
    const char *const name = (const char *)glGetString(GL_RENDERER);
    return name && (SDL_strstr(name, "llvmpipe") || SDL_strstr(name, "softpipe") ||
                    SDL_strstr(name, "swrast"));
}

/* sdl2-compat keeps SDL_VideoInit's driver as a hint, which the next try would then use. */
static void reset_driver_hint(void) {
    const char *const asked = SDL_getenv(SDL_HINT_VIDEODRIVER);
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, asked ? asked : "", SDL_HINT_OVERRIDE);
}

bool offscreen_open(offscreen *hidden, problem *why) {
    /* Where there is no EGL, a hidden window on the desktop is used. */
    const char *const drivers[] = {"offscreen", NULL};
    for (int32_t i = 0; i < LENGTH_OF(drivers); i++) {
        *hidden = (offscreen){0};
        if (SDL_VideoInit(drivers[i]) == 0) {
            hidden->window =
                SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
        }
        if (!hidden->window) {
            describe_missing_opengl(why);
        } else if ((hidden->context = context_create(hidden->window, why))) {
            return true;
        }
        offscreen_close(hidden);
        reset_driver_hint();
    }
    return FAIL(why, "%s; " ADVICE_OPENGL ", or use --mode 2d", why->text);
}

void offscreen_close(offscreen *hidden) {
    if (hidden->window) {
        SDL_GL_DeleteContext(hidden->context);
        SDL_DestroyWindow(hidden->window);
    }
    SDL_VideoQuit();
    *hidden = (offscreen){0};
}
