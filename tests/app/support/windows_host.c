/* A window to lend to a screensaver's preview, until it is closed. It prints its handle, and then
 * the place of the first child that shows in it. */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

static bool describe_child(HWND host) {
    HWND child = GetWindow(host, GW_CHILD);
    RECT place;
    if (!IsWindowVisible(child) || !GetWindowRect(child, &place)) {
        return false;
    }
    (void)MapWindowPoints(NULL, host, (POINT *)&place, 2);
    (void)printf("%ld %ld %ld %ld\n", place.left, place.top, place.right, place.bottom);
    return fflush(stdout) == 0;
}

int main(void) {
    HWND host = CreateWindowExW(0, L"STATIC", L"Host", WS_POPUP | WS_SYSMENU | WS_VISIBLE, 100, 100,
                                321, 240, NULL, NULL, NULL, NULL);
    (void)printf("%" PRIuPTR "\n", (uintptr_t)host);
    (void)fflush(stdout);
    (void)SetTimer(host, 1, 50, NULL);
    bool described = false;
    for (MSG message; IsWindow(host) && GetMessageW(&message, NULL, 0, 0) > 0;) {
        (void)DispatchMessageW(&message);
        described = described || describe_child(host);
    }
    return !described;
}
