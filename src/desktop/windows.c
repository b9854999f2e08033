/* native.h's hosts and keys on Windows, where the screensaver's settings lend a host for a preview.
 */
#include "native.h"

#include "common/text.h"

#include <SDL_syswm.h>
#include <inttypes.h>

static HWND handle_of(uint64_t host) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): it comes as a number on the command line */
    return host ? (HWND)(uintptr_t)host : GetDesktopWindow();
}

static bool size_of(uint64_t host, extent *size) {
    RECT inside = {0};
    const bool exists = GetClientRect(handle_of(host), &inside);
    *size = (extent){(int32_t)inside.right, (int32_t)inside.bottom};
    return exists;
}

bool native_find_host(uint64_t host, extent *size, problem *why) {
    if (size_of(host, size)) {
        return true;
    }
    problem_describe(why, "there is no window 0x%" PRIx64 "; there are:", host);
    for (HWND each = GetTopWindow(NULL); each; each = GetWindow(each, GW_HWNDNEXT)) {
        char title[40];
        if (IsWindowVisible(each) && GetWindowTextA(each, title, sizeof title) > 0) {
            text_append(why->text, sizeof why->text, " 0x%" PRIxPTR " (%s)", (uintptr_t)each,
                        title);
        }
    }
    return false;
}

static HWND own_handle(SDL_Window *window) {
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version)
    return SDL_GetWindowWMInfo(window, &system) ? system.info.win.window : NULL;
}

void native_enter_host(SDL_Window *window, uint64_t host) {
    SetWindowLongPtrW(own_handle(window), GWL_STYLE, WS_CHILD | WS_DISABLED | WS_CLIPSIBLINGS);
    SetParent(own_handle(window), handle_of(host));
    native_follow_host(window, host);
    ShowWindow(own_handle(window), SW_SHOWNA);
}

bool native_follow_host(SDL_Window *window, uint64_t host) {
    extent size;
    return size_of(host, &size) && SetWindowPos(own_handle(window), NULL, 0, 0, size.width,
                                                size.height, SWP_NOZORDER | SWP_NOACTIVATE);
}

/* The codes below Backspace are the mouse's buttons. */
bool native_keys_are_down(void) {
    bool any = false;
    for (int key = VK_BACK; key <= VK_OEM_CLEAR && !any; key++) {
        any = GetAsyncKeyState(key) < 0;
    }
    return any;
}
