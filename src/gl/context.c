/* Asks SDL for a 3.3 core context, and leaves its 2D renderer usable. */
#include "context.h"

#include "common/numbers.h"
#include "os/advice.h"

#include <epoxy/gl.h>

const char CONTEXT_LANGUAGE[] = "#version 330 core\n";

SDL_Window *context_hidden_window(void) {
    return SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
}

static void request_version(int profile, int major, int minor) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, major);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor);
}

static bool fail_without_opengl(problem *why) {
    return FAIL(why, "3D needs OpenGL 3.3, which this graphics driver does not offer (%s)",
                SDL_GetError());
}

static bool create_in_window(gl_context *self, problem *why) {
    if (!(SDL_GetWindowFlags(self->window) & SDL_WINDOW_OPENGL)) {
        return FAIL(why, "3D needs OpenGL 3.3, and no OpenGL driver was found");
    }
    request_version(SDL_GL_CONTEXT_PROFILE_CORE, 3, 3);
    self->handle = SDL_GL_CreateContext(self->window);
    /* SDL's renderer would destroy and remake its window on finding any other version here. */
    request_version(0, 2, 1);
    if (!self->handle) {
        return fail_without_opengl(why);
    }
    SDL_GL_SetSwapInterval(1);
    return true;
}

static bool create_offscreen(gl_context *self, problem *why) {
    /* Starting SDL's video afresh would close the program's window. */
    if (SDL_WasInit(SDL_INIT_VIDEO)) {
        return FAIL(why, "there is no surface to draw 3D in");
    }
    /* Where there is no EGL, a hidden window on the desktop is used. */
    const char *const drivers[] = {"offscreen", NULL};
    for (int32_t i = 0; i < LENGTH_OF(drivers); i++) {
        self->is_offscreen = true;
        if (SDL_VideoInit(drivers[i]) == 0) {
            self->window = context_hidden_window();
        }
        if (self->window ? create_in_window(self, why) : fail_without_opengl(why)) {
            return true;
        }
        context_close(self);
        /* sdl2-compat keeps SDL_VideoInit's driver as a hint, which the next try would use. */
        const char *const asked = SDL_getenv(SDL_HINT_VIDEODRIVER);
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, asked ? asked : "", SDL_HINT_OVERRIDE);
    }
    return FAIL(why, "%s; " ADVICE_OPENGL ", or use --mode 2d", why->text);
}

bool context_use(gl_context *self, problem *why) {
    return (self->handle || (self->window ? create_in_window : create_offscreen)(self, why)) &&
           (SDL_GL_MakeCurrent(self->window, self->handle) == 0 ||
            FAIL(why, "cannot draw in 3D: %s", SDL_GetError()));
}

/* It is created here, since that must happen on the window's thread. */
bool context_release(gl_context *self, problem *why) {
    return context_use(self, why) && SDL_GL_MakeCurrent(self->window, NULL) == 0;
}

void context_close(gl_context *self) {
    if (self->handle) {
        SDL_GL_DeleteContext(self->handle);
    }
    if (self->is_offscreen) {
        SDL_VideoQuit(); /* which destroys the window */
    }
    *self = (gl_context){.window = self->is_offscreen ? NULL : self->window};
}

bool context_is_lost(const gl_context *self) {
    (void)self;
    return false;
}

bool context_check(problem *why) {
    const GLenum error = glGetError();
    return error == GL_NO_ERROR ||
           FAIL(why, "the graphics driver reported error 0x%04X; try a smaller --size or --detail",
                error);
}

bool context_filters_floats(void) {
    return true;
}

bool context_draws_halves(void) {
    return true;
}

bool context_is_software(void) {
    const char *const name = (const char *)glGetString(GL_RENDERER);
    return name && (SDL_strstr(name, "llvmpipe") || SDL_strstr(name, "softpipe") ||
                    SDL_strstr(name, "swrast"));
}
