/* Clips in a browser. The page's worker encodes one frame while the next is drawn. */
#include "clip.h"

#include "common/memory.h"
#include "common/web_fibers.h"

#include <stdlib.h>

_Static_assert(OUTPUT_GIF == 7 && OUTPUT_MP4 == 8 && OUTPUT_WEBM == 9, "as the page's ClipKind");

/* It fails if this browser has no encoder for the kind. */
browser_request browser_check_encoder(output_kind kind);
/* The page makes one clip at a time, and is given the next request once it has answered the last.
 */
browser_request browser_open_clip(output_kind kind, int32_t width, int32_t height, double fps,
                                  bool loops);
/* It copies the pixels at once. */
browser_request browser_add_frame(const uint8_t *pixels, size_t size);
browser_request browser_finish_clip(const char *path);
void browser_close_clip(void);

struct clip {
    const draft *file;
    browser_request asked; /* and not yet answered, or 0 */
};

bool clip_is_offered(output_kind kind) {
    return fiber_await_done(browser_check_encoder(kind), &(problem){""});
}

static bool await_answer(clip *self, problem *why) {
    const browser_request asked = self->asked;
    self->asked = 0;
    return fiber_await_done(asked, why) ||
           FAIL(why, "cannot write '%s': %s", path_name(self->file->path), why->text);
}

clip *clip_open(draft *file, const clip_plan *plan, problem *why) {
    (void)why; /* a refusal comes with the first frame */
    clip *const self = allocate(sizeof *self);
    *self = (clip){file, browser_open_clip(plan->format, plan->size.width, plan->size.height,
                                           plan->fps, plan->loops)};
    return self;
}

/* clip_add waits instead, since a fiber that waits holds nothing up. */
bool clip_is_ready(clip *self) {
    (void)self;
    return true;
}

bool clip_add(clip *self, const ripple_image *frame, problem *why) {
    if (!await_answer(self, why)) {
        return false;
    }
    self->asked = browser_add_frame(frame->pixels, (size_t)(frame->pitch * frame->height));
    return true;
}

job_state clip_finish(clip *self, problem *why) {
    if (!await_answer(self, why)) {
        return JOB_FAILED;
    }
    self->asked = browser_finish_clip(self->file->temporary);
    return await_answer(self, why) ? JOB_DONE : JOB_FAILED;
}

void clip_close(clip *self) {
    if (self) {
        browser_close_clip();
        (void)(self->asked && await_answer(self, &(problem){""}));
        free(self);
    }
}
