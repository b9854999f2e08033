/* ffmpeg turns, scales and retimes the frames, and pipes them here. */
#include "video.h"

#include "common/text.h"
#include "ffmpeg.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "sim/grid.h"
#include "webp_video.h"

#include <stdlib.h>

struct video {
    char *path;
    video_facts facts;
    video_wish wish;
    program decoder;
    webp_video *webp;
    int64_t frames_read;
    ripple_image backing; /* the bed, once a frame has needed it */
    int32_t bed;
};

static bool start_decoder(video *movie, problem *why) {
    const video_wish *const wish = &movie->wish;
    const point shown = cover_share(aspect_of(movie->facts.size), aspect_of(wish->size));
    command_line line = {0};
    command_add(&line, "ffmpeg -v fatal -nostdin -stream_loop %d", wish->repeats ? -1 : 0);
    command_add_input(&line, movie->path);
    command_add(&line,
                "-map 0:V:0 -vf fps=%.10g,crop=max(iw*%.8f\\,1):max(ih*%.8f\\,1):exact=1,"
                "scale=%d:%d:in_color_matrix=%s:flags=bicubic+accurate_rnd+full_chroma_int -f "
                "rawvideo -pix_fmt bgra pipe:1",
                wish->rate, shown.x, shown.y, wish->size.width, wish->size.height,
                movie->facts.untagged_hd ? "bt709" : "auto");
    return command_start(&line, &movie->decoder, PIPE_FROM_PROGRAM, why);
}

video *video_open(const char *path, const video_facts *facts, video_wish wish, problem *why) {
    video *const movie = calloc(1, sizeof *movie);
    if (!movie) {
        (void)FAIL_NO_MEMORY(why);
        return NULL;
    }
    *movie = (video){.path = text_printed("%s", path), .facts = *facts, .wish = wish};
    if ((movie->path || FAIL_NO_MEMORY(why)) &&
        (facts->kind == VIDEO_WEBP ? (movie->webp = webp_video_open(path, why)) != NULL
                                   : start_decoder(movie, why))) {
        return movie;
    }
    video_close(movie);
    return NULL;
}

void video_close(video *movie) {
    if (movie) {
        problem ignored;
        os_kill(&movie->decoder);
        os_finish(&movie->decoder, &ignored);
        webp_video_close(movie->webp);
        bitmap_free(&movie->backing);
        free(movie->path);
        free(movie);
    }
}

static bool read_piped(video *movie, ripple_image *frame, problem *why) {
    if (!movie->decoder.pipe) {
        return true;
    }
    if (!bitmap_resize(frame, movie->wish.size, why)) {
        return false;
    }
    return fread(frame->pixels, (size_t)(frame->pitch * frame->height), 1, movie->decoder.pipe) ==
               1 ||
           (command_finish(&movie->decoder, why) &&
            (movie->frames_read > 0 || FAIL(why, "no frame of it can be decoded")));
}

static bool make_opaque(video *movie, int32_t bed, const ripple_image *frame, problem *why) {
    if (picture_is_opaque(frame)) {
        return true;
    }
    if ((!movie->backing.pixels || bed != movie->bed) &&
        !picture_of_bed_covering(bed, movie->wish.size, &movie->backing, why)) {
        return false;
    }
    movie->bed = bed;
    picture_lay_over(frame, &movie->backing);
    return true;
}

bool video_read(video *movie, int32_t bed, ripple_image *frame, problem *why) {
    ripple_image whole;
    const bool read =
        movie->webp ? webp_video_frame(movie->webp, (double)movie->frames_read / movie->wish.rate,
                                       &whole, why) &&
                          scale_to_cover(&whole, movie->wish.size, frame, why)
                    : read_piped(movie, frame, why);
    movie->frames_read++;
    return (read && make_opaque(movie, bed, frame, why)) ||
           FAIL(why, "cannot play '%s': %s", movie->path, why->text);
}
