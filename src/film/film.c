/* ffmpeg turns, scales and retimes the frames, and pipes them here. */
#include "film.h"

#include "common/text.h"
#include "ffmpeg.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "scene/grid.h"
#include "webp_film.h"

#include <stdlib.h>

struct film {
    char *path;
    film_facts facts;
    film_wish wish;
    program decoder;
    webp_film *webp;
    int64_t frames_read;
    ripple_image backing; /* the bed, once a frame has needed it */
};

static bool start_decoder(film *reel, problem *why) {
    const film_wish *const wish = &reel->wish;
    const point shown = cover_share(aspect_of(reel->facts.size), aspect_of(wish->size));
    command_line line = {0};
    command_add(&line, "ffmpeg -v fatal -nostdin -stream_loop %d", wish->repeats ? -1 : 0);
    command_add_input(&line, reel->path);
    command_add(&line,
                "-map 0:V:0 -vf fps=%.10g,crop=max(iw*%.8f\\,1):max(ih*%.8f\\,1):exact=1,"
                "scale=%d:%d:in_color_matrix=%s:flags=bicubic+accurate_rnd+full_chroma_int -f "
                "rawvideo -pix_fmt bgra pipe:1",
                wish->rate, shown.x, shown.y, wish->size.width, wish->size.height,
                reel->facts.untagged_hd ? "bt709" : "auto");
    return command_start(&line, &reel->decoder, PIPE_FROM_PROGRAM, why);
}

film *film_open(const char *path, const film_facts *facts, film_wish wish, problem *why) {
    film *const reel = calloc(1, sizeof *reel);
    if (!reel) {
        (void)FAIL_NO_MEMORY(why);
        return NULL;
    }
    *reel = (film){.path = text_printed("%s", path), .facts = *facts, .wish = wish};
    if ((reel->path || FAIL_NO_MEMORY(why)) &&
        (facts->kind == FILM_WEBP ? (reel->webp = webp_film_open(path, why)) != NULL
                                  : start_decoder(reel, why))) {
        return reel;
    }
    film_close(reel);
    return NULL;
}

void film_close(film *reel) {
    if (reel) {
        problem ignored;
        os_kill(&reel->decoder);
        os_finish(&reel->decoder, &ignored);
        webp_film_close(reel->webp);
        bitmap_free(&reel->backing);
        free(reel->path);
        free(reel);
    }
}

static bool read_piped(film *reel, ripple_image *frame, problem *why) {
    if (!reel->decoder.pipe) {
        return true;
    }
    if (!bitmap_resize(frame, reel->wish.size, why)) {
        return false;
    }
    return fread(frame->pixels, (size_t)(frame->pitch * frame->height), 1, reel->decoder.pipe) ==
               1 ||
           (command_finish(&reel->decoder, why) &&
            (reel->frames_read > 0 || FAIL(why, "no frame of it can be decoded")));
}

static bool make_opaque(film *reel, const ripple_image *frame, problem *why) {
    if (picture_is_opaque(frame)) {
        return true;
    }
    if (!reel->backing.pixels &&
        !picture_of_bed_covering(reel->wish.bed, reel->wish.size, &reel->backing, why)) {
        return false;
    }
    picture_lay_over(frame, &reel->backing);
    return true;
}

bool film_read(film *reel, ripple_image *frame, problem *why) {
    ripple_image whole;
    const bool read = reel->webp
                          ? webp_film_frame(reel->webp, (double)reel->frames_read / reel->wish.rate,
                                            &whole, why) &&
                                scale_to_cover(&whole, reel->wish.size, frame, why)
                          : read_piped(reel, frame, why);
    reel->frames_read++;
    return (read && make_opaque(reel, frame, why)) ||
           FAIL(why, "cannot play '%s': %s", reel->path, why->text);
}

bool film_or_picture_load(const char *path, bed_kind bed, ripple_image *picture, film_facts *facts,
                          problem *why) {
    *picture = (ripple_image){0};
    if (!film_examine(path, facts, why)) {
        return false;
    }
    if (facts->kind != FILM_VIDEO) {
        return picture_load(path, bed, picture, why);
    }
    film *const reel =
        film_open(path, facts, (film_wish){facts->size, facts->rate, bed, false}, why);
    const bool read = reel && film_read(reel, picture, why);
    film_close(reel);
    if (!read) {
        bitmap_free(picture);
    }
    return read;
}
