/* The scene is saved as any other, so the page tells nothing private either. */
#include "page.h"

#include "common/assets.h"
#include "common/memory.h"
#include "common/text.h"
#include "files/container.h"
#include "files/scene_file.h"
#include "mark.h"
#include "picture/span.h"

#include <stdlib.h>

/* The policy lets the page load nothing from anywhere. */
static const char HEAD[] =
    "<!doctype html>\n"
    "<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src data: blob:; "
    "script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'\">\n"
    "<style>\n"
    "html { height: 100%; background: #0f181f; color: #fff; font: 18px system-ui, sans-serif }\n"
    "body { display: grid; place-items: center; height: 100%; margin: 0 }\n"
    "figure { position: relative; width: min(100vw, 100vh * var(--shape)); margin: 0 }\n"
    "ripple-water { display: block; width: 100%; aspect-ratio: var(--shape) }\n"
    "figcaption { position: absolute; inset: auto 0 0; padding: 0.7em 1em; text-align: center;\n"
    "  background: #0f181fb0; overflow-wrap: anywhere }\n"
    "figcaption:empty { display: none }\n"
    "</style>\n";

/* `text` stays text, both in an element and in a quoted attribute. The others are markup. */
static void put_text(FILE *stream, const char *before, span text, const char *after) {
    (void)fputs(before, stream);
    for (size_t i = 0; i < text.size; i++) {
        (void)fprintf(stream, strchr("&<>\"", text.bytes[i]) ? "&#%d;" : "%c", text.bytes[i]);
    }
    (void)fputs(after, stream);
}

static void put_base64(FILE *stream, span data) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < data.size; at += 3) {
        const uint32_t bits = span_big(data, at, 3);
        for (size_t i = 0; i < 4; i++) {
            (void)fputc(at + i > data.size ? '=' : DIGITS[bits >> (18 - 6 * i) & 63], stream);
        }
    }
}

static span span_of_text(const char *text) {
    return (span){(const uint8_t *)text, strlen(text)};
}

/* The scene's own, or else the page's name without its ending. */
static span title_of(const document *work, const char *path) {
    const char *const name = path_name(path);
    const char *const dot = strrchr(name, '.');
    span title = span_of_text(work->title ? work->title : name);
    title.size = !work->title && dot ? (size_t)(dot - name) : title.size;
    return title;
}

/* The tag would fetch any bed but the plain one. So a bed goes in as the scene's picture. */
static void enclose_bed(document *shown, const world *sim) {
    const value_form *const beds = &SETTINGS[SETTING_BED].form;
    if (!shown->picture) {
        char *const name = text_printed("beds/%s.jpg", beds->words[sim->settings.bed]);
        const asset bed = asset_named(name);
        shown->picture =
            resource_of_bytes(name, memcpy(allocate(bed.size + 1), bed.bytes, bed.size), bed.size);
        settings_put(&shown->settings, SETTING_TINT, (value){{world_tint(sim)}});
        settings_put(&shown->settings, SETTING_AS_IS, (value){{false}});
        free(name);
    }
    settings_put(&shown->settings, SETTING_BED, (value){{form_word(beds, "plain")}});
}

/* The player has the results, such as the land that a cut found. The caller frees `*bytes`. */
static bool pack_scene(const draft *beside, const document *work, const player *playing,
                       uint8_t **bytes, size_t *size, problem *why) {
    document shown = player_describe(playing);
    enclose_bed(&shown, &playing->sim);
    for (size_t i = 0; i < work->script.count; i++) {
        if (event_stirs(work->script.events[i].kind)) {
            timeline_add(&shown.script, work->script.events[i]);
        }
    }
    draft scratch = {0};
    const bool done =
        (beside->temporary ||
         FAIL(why, "a web page cannot be written to the pipe or device '%s'; name a file",
              beside->path)) &&
        draft_open(&scratch, beside->path, why) && draft_close(&scratch, why) &&
        scene_save(&shown, scratch.temporary, why) &&
        file_read(scratch.temporary, LARGEST_CONTAINER_MEGABYTES, bytes, size, why);
    draft_discard(&scratch);
    document_free(&shown);
    return done;
}

bool page_write(draft *file, const document *work, const player *playing, problem *why) {
    const world *const sim = &playing->sim;
    const bool has_life = sim->settings.fish + sim->settings.lilies > 0 && world_has_life(sim);
    resource *const script = page_script(has_life ? TAG_SCRIPT_WITH_LIFE : TAG_SCRIPT, why);
    uint8_t *scene = NULL;
    size_t scene_size = 0;
    const bool is_packed = script && pack_scene(file, work, playing, &scene, &scene_size, why);
    if (is_packed) { /* a failed write shows when the draft is closed */
        FILE *const stream = file->stream;
        const span title = title_of(work, file->path);
        (void)fputs(HEAD, stream);
        put_text(stream, "<title>", title, "</title>\n");
        (void)fprintf(stream, "<figure style=\"--shape: %d / %d\">\n", sim->settings.size.width,
                      sim->settings.size.height);
        put_text(stream, "<ripple-water role=\"img\" aria-label=\"", title,
                 "\" src=\"data:application/octet-stream;base64,");
        put_base64(stream, (span){scene, scene_size});
        put_text(stream, "\"></ripple-water>\n<figcaption>", span_of_text(sim->caption),
                 "</figcaption>\n</figure>\n<script type=\"module\">\n");
        (void)fwrite(script->bytes, 1, script->size, stream);
        (void)fputs("</script>\n", stream);
        mark_add(file, OUTPUT_HTML);
    }
    free(scene);
    resource_free(script);
    return is_packed;
}
