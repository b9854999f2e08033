/* context.h in a browser. A hidden window stands for a canvas that is not in the page, and any
 * other for the view's. A handle is Emscripten's number for its context. */
#include "context.h"

#include <emscripten/html5_webgl.h>

typedef EMSCRIPTEN_WEBGL_CONTEXT_HANDLE webgl;

/* 0 if the browser refuses. */
webgl browser_open_webgl(bool is_shown);
void browser_close_webgl(webgl context);
bool browser_is_webgl_lost(webgl context);

const char CONTEXT_LANGUAGE[] = "#version 300 es\n"
                                "precision highp float;\n"
                                "precision highp int;\n"
                                "precision highp sampler2D;\n";

SDL_Window *context_hidden_window(void) {
    return SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_HIDDEN);
}

bool context_use(gl_context *self, problem *why) {
    if (!self->handle) {
        const bool is_shown =
            self->window && !(SDL_GetWindowFlags(self->window) & SDL_WINDOW_HIDDEN);
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): the handle is only a number */
        self->handle = (SDL_GLContext)browser_open_webgl(is_shown);
    }
    emscripten_webgl_make_context_current((webgl)self->handle);
    return self->handle || FAIL(why, "3D needs WebGL 2, which this browser does not offer; turn on "
                                     "its graphics acceleration, or use another browser");
}

/* A page may have only a few, so that of an export is not created while the export waits. */
bool context_release(gl_context *self, problem *why) {
    (void)self;
    (void)why;
    return true;
}

void context_close(gl_context *self) {
    if (self->handle) {
        browser_close_webgl((webgl)self->handle);
    }
    self->handle = NULL;
}

bool context_is_lost(const gl_context *self) {
    return browser_is_webgl_lost(self ? (webgl)self->handle
                                      : emscripten_webgl_get_current_context());
}

/* glGetError would wait for the graphics card. WebGL lists errors in the browser's console. */
bool context_check(problem *why) {
    (void)why;
    return true;
}

static bool enable(const char *extension) {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), extension);
}

bool context_filters_floats(void) {
    return enable("OES_texture_float_linear");
}

bool context_draws_halves(void) {
    return enable("EXT_color_buffer_half_float") || enable("EXT_color_buffer_float");
}

bool context_is_software(void) {
    return false;
}
