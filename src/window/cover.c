/* SDL does not ask X11 for visibility, but passes on the events if we do. */
#include "cover.h"

#include <SDL_syswm.h>

#if defined(RIPPLE_HAS_X11) && defined(SDL_VIDEO_DRIVER_X11)

void cover_watch(SDL_Window *surface) {
    SDL_SysWMinfo system;
    XWindowAttributes attributes;
    SDL_VERSION(&system.version)
    if (SDL_GetWindowWMInfo(surface, &system) && system.subsystem == SDL_SYSWM_X11 &&
        XGetWindowAttributes(system.info.x11.display, system.info.x11.window, &attributes)) {
        XSelectInput(system.info.x11.display, system.info.x11.window,
                     attributes.your_event_mask | VisibilityChangeMask);
        SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    }
}

bool cover_after(const SDL_Event *input, bool was_covered) {
    const SDL_SysWMmsg *const message = input->type == SDL_SYSWMEVENT ? input->syswm.msg : NULL;
    return message && message->subsystem == SDL_SYSWM_X11 &&
                   message->msg.x11.event.type == VisibilityNotify
               ? message->msg.x11.event.xvisibility.state == VisibilityFullyObscured
               : was_covered;
}

#else

void cover_watch(SDL_Window *surface) {
    (void)surface;
}

bool cover_after(const SDL_Event *input, bool was_covered) {
    (void)input;
    return was_covered;
}

#endif
