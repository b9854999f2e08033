/* The slideshow's position is looked up from the picture that shows, so it is right after an undo
 * too. */
#include "slideshow.h"

#include "common/text.h"

#include <math.h>

static const double SLIDE_SECONDS = 12;

void slideshow_adopt(slideshow *self, load *arrived) {
    self->turns_at = 0;
    if (arrived->under.pixels.pixels) {
        names_free(&self->paths);
        self->paths = arrived->paths;
        self->index = arrived->index;
        arrived->paths = (names){0};
    }
}

/* The index of the picture that shows. -1 if that is not in the slideshow, or is its only picture.
 */
static int32_t place_of(const slideshow *self, const player *playing) {
    const int32_t count = self->paths.count;
    for (int32_t i = 0; i < count && count > 1; i++) {
        const int32_t place = (self->index + i) % count;
        if (same_text(self->paths.items[place], resource_path(playing->shown.file))) {
            return place;
        }
    }
    return -1;
}

bool slideshow_turn(slideshow *self, const load *pending, const player *playing, int32_t direction,
                    load *request) {
    /* Quick presses count on from the picture last asked for. */
    const int32_t place = pending ? self->index : place_of(self, playing);
    if (place_of(self, playing) < 0 || (pending && pending->kind != LOAD_SLIDE)) {
        return false;
    }
    *request = (load){LOAD_SLIDE, .index = place, .direction = direction,
                      .bed = playing->sim.settings.bed};
    for (int32_t i = 0; i < self->paths.count; i++) {
        names_add(&request->paths, text_copy(self->paths.items[i]));
    }
    self->index = (place + direction + self->paths.count) % self->paths.count;
    return true;
}

double slideshow_due(slideshow *self, const player *playing, double now) {
    self->turns_at = self->turns_at > 0 ? self->turns_at : now + SLIDE_SECONDS;
    return place_of(self, playing) < 0 || playing->sim.settings.paused ? INFINITY : self->turns_at;
}
