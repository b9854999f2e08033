/* Chooses the kind of output, and hands each frame to its writer. */
#include "output.h"

#include "common/numbers.h"
#include "common/text.h"
#include "obj.h"
#include "still.h"
#include "table.h"

static const struct {
    const char *ending;
    output_kind kind;
} ENDINGS[] = {{".png", OUTPUT_PNG},   {".jpg", OUTPUT_JPEG},  {".jpeg", OUTPUT_JPEG},
               {".obj", OUTPUT_OBJ},   {".gif", OUTPUT_GIF},   {".mp4", OUTPUT_MP4},
               {".webm", OUTPUT_WEBM}, {".webp", OUTPUT_WEBP}, {".csv", OUTPUT_CSV}};

bool output_kind_for(const char *path, stream_format format, output_kind *kind, problem *why) {
    if (format != FORMAT_AUTO) {
        *kind = format == FORMAT_RAW ? OUTPUT_RAW : OUTPUT_HEIGHTS;
        return true;
    }
    char known[VALUE_TEXT_BYTES] = "";
    for (int32_t i = 0; i < LENGTH_OF(ENDINGS); i++) {
        if (text_ends_with(path, ENDINGS[i].ending)) {
            *kind = ENDINGS[i].kind;
            if ((*kind == OUTPUT_PNG || *kind == OUTPUT_JPEG) && series_is_pattern(path)) {
                *kind = *kind == OUTPUT_PNG ? OUTPUT_PNG_SERIES : OUTPUT_JPEG_SERIES;
            }
            return true;
        }
        text_append(known, sizeof known, "%s, ", ENDINGS[i].ending);
    }
    return FAIL(why, "-o '%s': the name does not say what to write; end it in %sor give --format",
                path, known);
}

bool output_needs_pixels(output_kind kind) {
    return kind != OUTPUT_HEIGHTS && kind != OUTPUT_OBJ && kind != OUTPUT_CSV;
}

bool output_takes_every_frame(output_kind kind) {
    return kind != OUTPUT_PNG && kind != OUTPUT_JPEG && kind != OUTPUT_OBJ && kind != OUTPUT_CSV;
}

static bool is_series(output_kind kind) {
    return kind == OUTPUT_PNG_SERIES || kind == OUTPUT_JPEG_SERIES;
}

bool output_would_replace(const char *path, output_kind kind, int32_t frames, const char *file) {
    return is_series(kind) ? series_would_replace(path, frames, file) : os_same_file(path, file);
}

bool output_open(output *out, const char *path, output_kind kind, clip_plan plan, problem *why) {
    *out = (output){.kind = kind, .path = path};
    if (is_series(kind)) {
        return true;
    }
    if (!draft_open(&out->file, path, why)) {
        return false;
    }
    if (kind >= OUTPUT_GIF) {
        plan.format = (clip_format)(kind - OUTPUT_GIF);
        return (out->encoded = clip_open(&out->file, &plan, why)) != NULL;
    }
    return kind == OUTPUT_OBJ || kind == OUTPUT_CSV || !os_is_terminal(out->file.stream) ||
           FAIL(why, "-o '%s' is a terminal, which frames would garble; name a file or add a pipe",
                path);
}

static bool write_heights(draft *file, const world *sim, problem *why) {
    const int16_t *const heights = ripple_field_heights(sim->field);
    for (int32_t y = 0, cell = 0; y < sim->map.cells.height; y++) {
        uint8_t row[RIPPLE_MAX_SIDE * sizeof *heights];
        size_t size = 0;
        for (int32_t x = 0; x < sim->map.cells.width; x++, cell++) {
            /* Land beside the water repeats its height, which is only for drawing. */
            const uint16_t height =
                sim->wet_cells && !sim->wet_cells[cell] ? 0 : (uint16_t)heights[cell];
            row[size++] = (uint8_t)height;
            row[size++] = (uint8_t)(height >> 8);
        }
        if (!draft_write(file, row, size, why)) {
            return false;
        }
    }
    return true;
}

bool output_add(output *out, const world *sim, const ripple_image *frame, problem *why) {
    switch (out->kind) {
    case OUTPUT_RAW:
        return draft_write(&out->file, frame->pixels, (size_t)(frame->pitch * frame->height), why);
    case OUTPUT_HEIGHTS:
        return write_heights(&out->file, sim, why);
    case OUTPUT_PNG:
        return still_write(&out->file, STILL_PNG, frame, why);
    case OUTPUT_JPEG:
        return still_write(&out->file, STILL_JPEG, frame, why);
    case OUTPUT_PNG_SERIES:
        return series_add(&out->numbered, out->path, STILL_PNG, frame, why);
    case OUTPUT_JPEG_SERIES:
        return series_add(&out->numbered, out->path, STILL_JPEG, frame, why);
    case OUTPUT_GIF:
    case OUTPUT_MP4:
    case OUTPUT_WEBM:
    case OUTPUT_WEBP:
        return clip_add(out->encoded, frame, why);
    case OUTPUT_CSV: {
        const table readings = table_of(sim);
        table_write(out->file.stream, &readings);
        return table_check(sim, why);
    }
    case OUTPUT_OBJ:
        obj_write(out->file.stream, sim);
        break;
    }
    return true;
}

bool output_is_ready(output *out) {
    return !out->encoded || clip_is_ready(out->encoded);
}

job_state output_finish(output *out, problem *why) {
    return out->encoded ? clip_finish(out->encoded, why) : JOB_DONE;
}

bool output_commit(output *out, problem *why) {
    return is_series(out->kind) ? series_finish(&out->numbered, why)
                                : draft_commit(&out->file, why);
}

void output_close(output *out) {
    clip_close(out->encoded);
    series_close(&out->numbered);
    draft_discard(&out->file);
}
