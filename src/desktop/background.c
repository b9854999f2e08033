/* What the back ends share. */
#include "background.h"

#include "os/system.h"

#include <stdlib.h>

void background_tell(const background *self, SDL_WindowEventID change) {
    SDL_PushEvent(
        &(SDL_Event){.window = {SDL_WINDOWEVENT, .windowID = SDL_GetWindowID(self->window),
                                .event = (uint8_t)change}});
}

bool background_point(background *self, background_pointer now) {
    const background_pointer was = self->pointer;
    const uint32_t id = SDL_GetWindowID(self->window);
    const bool leaves = was.is_over && !now.is_over;
    const bool moves =
        now.is_over && (!was.is_over || now.at.x != was.at.x || now.at.y != was.at.y);
    const bool presses = now.is_over && now.is_pressed && !was.is_pressed;
    self->pointer = now;
    if (leaves) {
        background_tell(self, SDL_WINDOWEVENT_LEAVE);
    }
    if (moves) {
        SDL_PushEvent(&(SDL_Event){
            .motion = {SDL_MOUSEMOTION, .windowID = id, .x = now.at.x, .y = now.at.y}});
    }
    if (presses) {
        SDL_PushEvent(
            &(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .windowID = id, .button = SDL_BUTTON_LEFT,
                                    .state = SDL_PRESSED, .x = now.at.x, .y = now.at.y}});
    }
    return leaves || moves || presses;
}

bool background_has_files(void) {
    char *const folder = os_user_folder(FOLDER_DESKTOP);
    names files = {0};
    const bool has_any = folder && os_list_folder(folder, &files) && files.count > 0;
    names_free(&files);
    free(folder);
    return has_any;
}
