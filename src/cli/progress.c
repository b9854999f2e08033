/* The bar goes to standard error, and only once a render has taken a moment. */
#include "progress.h"

#include "common/numbers.h"
#include "os/system.h"

static const double REDRAW_SECONDS = 0.1;
static const char FULL_BAR[] = "##############################";

progress progress_start(bool as_figures) {
    const double now = os_seconds();
    return (progress){.on_terminal = os_is_terminal(stderr),
                      .as_figures = as_figures,
                      .began = now,
                      .last_shown = now};
}

void progress_note(progress *bar, double share) {
    const int32_t percent = (int32_t)(share * 100 + 1e-9); /* so that 0.29 is not 28 */
    const int32_t width = LENGTH_OF(FULL_BAR) - 1;
    const double now = os_seconds();
    if (bar->as_figures && percent != bar->percent) {
        (void)printf("%d\n", percent);
        (void)fflush(stdout);
    }
    bar->percent = percent;
    if (bar->on_terminal && share > 0 && now - bar->last_shown >= REDRAW_SECONDS) {
        const int32_t left = rounded(fmin((now - bar->began) * (1 - share) / share, INT32_MAX / 2));
        (void)fprintf(stderr, "\r[%-*.*s] %3d%%  %d:%02d left ", width, width * percent / 100,
                      FULL_BAR, percent, left / 60, left % 60);
        bar->last_shown = now;
        bar->has_drawn = true;
    }
}

void progress_end(const progress *bar) {
    if (bar->has_drawn) {
        (void)fprintf(stderr, "\r%*s\r", 2 * LENGTH_OF(FULL_BAR), "");
    }
}
