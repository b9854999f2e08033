/* Chooses the kind of output, and hands each frame to its writer. */
#include "output.h"

#include "common/numbers.h"
#include "common/text.h"
#include "mark.h"
#include "page.h"

static const struct {
    const char *ending;
    output_kind kind;
} ENDINGS[] = {{".png", OUTPUT_PNG},   {".jpg", OUTPUT_JPEG},  {".jpeg", OUTPUT_JPEG},
               {".obj", OUTPUT_OBJ},   {".gif", OUTPUT_GIF},   {".mp4", OUTPUT_MP4},
               {".webm", OUTPUT_WEBM}, {".webp", OUTPUT_WEBP}, {".csv", OUTPUT_CSV},
               {".html", OUTPUT_HTML}};

bool output_kind_for(const char *path, stream_format format, output_kind *kind, problem *why) {
    char known[VALUE_TEXT_BYTES] = "";
    for (int32_t i = 0; i < LENGTH_OF(ENDINGS); i++) {
        if (text_ends_with(path, ENDINGS[i].ending)) {
            *kind = ENDINGS[i].kind;
            return format == FORMAT_AUTO ||
                   FAIL(why,
                        "-o '%s' would not be a %s file, since --format writes bare frames; leave "
                        "out --format, or end the name in .raw",
                        path, ENDINGS[i].ending);
        }
        text_append(known, sizeof known, "%s, ", ENDINGS[i].ending);
    }
    *kind = format == FORMAT_RAW ? OUTPUT_RAW : OUTPUT_HEIGHTS;
    return format != FORMAT_AUTO ||
           FAIL(why, "-o '%s': the name does not say what to write; end it in %sor give --format",
                path, known);
}

bool output_is_offered(output_kind kind) {
    return kind == OUTPUT_HTML ? page_is_offered() : kind < OUTPUT_GIF || clip_is_offered(kind);
}

bool output_needs_pixels(output_kind kind) {
    return kind != OUTPUT_HEIGHTS && kind != OUTPUT_OBJ && kind != OUTPUT_CSV &&
           kind != OUTPUT_HTML;
}

output output_of(const char *path, output_kind kind) {
    const bool is_still = kind == OUTPUT_PNG || kind == OUTPUT_JPEG;
    return (output){kind, path, .is_series = is_still && series_is_pattern(path)};
}

/* The names that it would write, of which some may not exist. */
static names names_at_stake(const output *out, int32_t frames) {
    names found = {0};
    if (out->is_series) {
        series_list_existing(out->path, frames, &found);
    } else if (!same_text(out->path, "-")) {
        names_add(&found, text_copy(out->path));
    }
    return found;
}

bool output_would_replace(const output *out, int32_t frames, const char *file) {
    names written = names_at_stake(out, frames);
    bool replaces = false;
    for (int32_t i = 0; i < written.count && !replaces; i++) {
        replaces = os_same_file(written.items[i], file);
    }
    names_free(&written);
    return replaces;
}

bool output_check_overwrite(const output *out, int32_t frames, problem *why) {
    if (out->kind <=
        OUTPUT_HEIGHTS) { /* bare frames carry no mark, and may begin as a picture does */
        return true;
    }
    names written = names_at_stake(out, frames);
    bool is_safe = true;
    for (int32_t i = 0; i < written.count && is_safe; i++) {
        is_safe = !mark_is_missing(written.items[i], out->kind) ||
                  FAIL(why,
                       "-o would replace '%s', which Ripple did not write, and there is no input; "
                       "to render that file, put it before -o and choose another name, or add "
                       "--overwrite to replace it",
                       written.items[i]);
    }
    names_free(&written);
    return is_safe;
}

bool output_takes_every_frame(const output *out) {
    return out->is_series || out->kind <= OUTPUT_HEIGHTS || out->kind >= OUTPUT_GIF;
}

bool output_open(output *out, const clip_plan *plan, problem *why) {
    if (out->is_series || !draft_open(&out->file, out->path, why)) {
        return out->is_series;
    }
    if (out->kind >= OUTPUT_GIF) {
        return (out->encoded = clip_open(&out->file, plan, why)) != NULL;
    }
    return out->kind >= OUTPUT_OBJ || !os_is_terminal(out->file.stream) ||
           FAIL(why, "-o '%s' is a terminal, which frames would garble; name a file or add a pipe",
                out->path);
}

bool output_add(output *out, const world *sim, const ripple_image *frame, problem *why) {
    switch (out->kind) {
    case OUTPUT_RAW:
        return draft_write(&out->file, frame->pixels, (size_t)(frame->pitch * frame->height), why);
    case OUTPUT_HEIGHTS:
        return heights_write(&out->file, sim, why);
    case OUTPUT_PNG:
    case OUTPUT_JPEG:
        return out->is_series ? series_add(&out->numbered, out->path, out->kind, frame, why)
                              : still_write(&out->file, out->kind, frame, why);
    case OUTPUT_CSV: {
        table readings;
        const bool has_data = table_read(&readings, sim, why);
        table_write(out->file.stream, &readings);
        return has_data;
    }
    case OUTPUT_OBJ:
        obj_write(out->file.stream, sim);
        return true;
    default:
        return clip_add(out->encoded, frame, why);
    }
}

bool output_commit(output *out, problem *why) {
    if (out->encoded) {
        mark_add(&out->file, out->kind);
    }
    return out->is_series ? series_finish(&out->numbered, why) : draft_commit(&out->file, why);
}

void output_close(output *out) {
    clip_close(out->encoded);
    series_close(&out->numbered);
    draft_discard(&out->file);
}
