/* The next frame is read aside while this one shows. The video is decoded at the view's own size,
 * so that nothing is left to scale. */
#include "playback.h"

#include "common/numbers.h"
#include "common/text.h"
#include "picture/scale.h"
#include "window/app.h"

#include <stdlib.h>
#include <string.h>

static const double FASTEST_RATE = 60;
static const double ANIMATION_RATE =
    50; /* their frames differ in length, in hundredths of a second */

enum {
    LONGEST_VIDEO_IN_3D = 768, /* pixels */
    MOST_SKIPPED = 4
};

static void read_next(void *context) {
    playback *const player = context;
    if (!player->examined) {
        player->failed = !video_examine(player->path, &player->facts, &player->why);
        player->examined = true;
        return;
    }
    player->failed = !player->reel && !(player->reel = video_open(player->path, &player->facts,
                                                                  player->wish, &player->why));
    for (int32_t i = 0; i <= player->skipped && !player->failed; i++) {
        player->failed = !video_read(player->reel, &player->next, &player->why);
    }
    player->has_next = !player->failed;
}

void playback_close(playback *player) {
    job_await(&player->reader);
    video_close(player->reel);
    bitmap_free(&player->next);
    bitmap_free(&player->shown);
    free(player->path);
    *player = (playback){0};
}

static void follow_gallery(app *state) {
    playback *const player = &state->player;
    const char *const path = gallery_path(&state->pictures);
    if (path && player->path ? strcmp(path, player->path) == 0 : path == player->path) {
        return;
    }
    if (state->pixels == &player->shown) {
        app_show_pixels(state, &state->pictures.picture);
    }
    playback_close(player);
    if (path && (player->path = text_printed("%s", path))) {
        job_start(&player->reader, read_next, player);
    }
}

static void fit_view(playback *player, const settings *all) {
    const extent size =
        all->mode == MODE_2D ? all->size : scale_within(player->facts.size, LONGEST_VIDEO_IN_3D);
    if (!same_extent(size, player->wish.size)) {
        video_close(player->reel);
        player->reel = NULL;
        player->wish =
            (video_wish){size,
                         player->facts.kind == VIDEO_STREAM ? fmin(player->facts.rate, FASTEST_RATE)
                                                            : ANIMATION_RATE,
                         all->bed, true};
    }
}

double playback_tend(app *state, double now) {
    playback *const player = &state->player;
    follow_gallery(state);
    if (job_collect(&player->reader) && player->failed) {
        app_complain(state, &player->why);
    }
    if (player->reader.busy || player->failed || player->facts.kind == VIDEO_NONE ||
        state->sim.settings.paused || state->pictures.faded.pixels) {
        return INFINITY;
    }
    if (player->has_next && now < player->due) {
        return player->due;
    }
    player->skipped = 0;
    if (player->has_next) {
        const ripple_image spent = player->shown;
        player->shown = player->next;
        player->next = spent;
        player->has_next = false;
        app_show_pixels(state, &player->shown);
        const double late = (now - player->due) * player->wish.rate; /* frames */
        player->skipped = late > MOST_SKIPPED ? 0 : (int32_t)late;
        player->due =
            (late > MOST_SKIPPED ? now : player->due) + (player->skipped + 1) / player->wish.rate;
    }
    fit_view(player, &state->sim.settings);
    job_start(&player->reader, read_next, player);
    return INFINITY;
}
