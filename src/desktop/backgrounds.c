/* Xwayland answers too where there is a compositor, so that is asked first. */
#include "backgrounds.h"

#ifdef HAS_WAYLAND
#include "wayland.h"
#include "wayland_background.h"
#endif
#ifdef HAS_X11
#include "x11_background.h"
#endif

const background_system *background_system_find(void) {
#ifdef HAS_WAYLAND
    if (wayland_answers()) {
        return wayland_backgrounds();
    }
#endif
#ifdef HAS_X11
    return x11_backgrounds();
#else
    return NULL;
#endif
}
