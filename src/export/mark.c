/* SDL2_image writes no comments, nor does ffmpeg in a GIF or WebP, so the block is added last. */
#include "mark.h"

#include "picture/decode.h"
#include "picture/span.h"

#define MARK "Made with Ripple" /* 16 bytes, as the lengths below assume */

enum {
    HEAD_BYTES = 4096,
    TAIL_BYTES = 32 /* enough for the mark and what follows it */
};

typedef struct ending {
    const char *bytes;
    size_t size;
    long replaces; /* bytes that closed the file, which the ending repeats */
} ending;

#define ENDING(literal, replaces)                                                                  \
    { literal, sizeof(literal) - 1, replaces }

static const ending ENDINGS[] = {
    /* A private chunk with its checksum, and the closing chunk. */
    [OUTPUT_PNG] = ENDING("\0\0\0\x10"
                          "riPL" MARK "\x24\x26\xB5\xDB"
                          "\0\0\0\0IEND\xAE\x42\x60\x82",
                          12),
    [OUTPUT_JPEG] = ENDING("\xFF\xFE\0\x12" MARK "\xFF\xD9", 2), /* a comment */
    [OUTPUT_HTML] = ENDING("<!-- " MARK " -->\n", 0),
    [OUTPUT_GIF] = ENDING("\x21\xFE\x10" MARK "\0\x3B", 1), /* a comment */
    [OUTPUT_MP4] = ENDING("\0\0\0\x18"
                          "free" MARK,
                          0),
    [OUTPUT_WEBM] = ENDING("\xEC\x90" MARK, 0), /* a void element */
    [OUTPUT_WEBP] = ENDING("RIPL\x10\0\0\0" MARK, 0)};

/* Empty if it cannot be read. A negative place counts from the end. */
static span read_part(const char *path, long at, uint8_t *bytes, size_t most) {
    FILE *const file = file_open(path, &(problem){""});
    const bool is_there = file && fseek(file, at, at < 0 ? SEEK_END : SEEK_SET) == 0;
    const span part = {bytes, is_there ? fread(bytes, 1, most, file) : 0};
    if (file) {
        (void)fclose(file);
    }
    return part;
}

/* A WebP or a WebM is one block, whose length must take in the mark. That length follows the
 * `opening`, and counts the bytes after itself. */
static void mend_length(const draft *file, span opening, int32_t bytes, bool is_big_endian) {
    const span head = read_part(file->temporary, 0, (uint8_t[HEAD_BYTES]){0}, HEAD_BYTES);
    const size_t at = span_find(head, opening) + opening.size;
    const uint64_t length = (uint64_t)ftell(file->stream) - at - (size_t)bytes;
    if (at < head.size && fseek(file->stream, (long)at, SEEK_SET) == 0) {
        for (int32_t i = 0; i < bytes; i++) {
            (void)fputc((uint8_t)(length >> 8 * (is_big_endian ? bytes - 1 - i : i)), file->stream);
        }
    }
}

void mark_add(draft *file, output_kind kind) {
    const ending *const end = &ENDINGS[kind];
    if (!file->temporary || fseek(file->stream, -end->replaces, SEEK_END) != 0 ||
        ftell(file->stream) < 0) {
        return;
    }
    (void)fwrite(end->bytes, 1, end->size, file->stream);
    if (kind == OUTPUT_WEBP) {
        mend_length(file, SPAN_OF("RIFF"), 4, false);
    } else if (kind == OUTPUT_WEBM) { /* ffmpeg's length has 8 bytes, and the browser's has 6 */
        mend_length(file, SPAN_OF("\x18\x53\x80\x67\x01"), 7, true);
        mend_length(file, SPAN_OF("\x18\x53\x80\x67\x04"), 5, true);
    }
}

bool mark_is_missing(const char *path, output_kind kind) {
    if (os_path_kind(path) != PATH_FILE) {
        return false;
    }
    const span head = read_part(path, 0, (uint8_t[HEAD_BYTES]){0}, HEAD_BYTES);
    const span tail = read_part(path, -TAIL_BYTES, (uint8_t[TAIL_BYTES]){0}, TAIL_BYTES);
    /* A video may be in any container, whatever its name, but it is never text. */
    const bool is_video = kind >= OUTPUT_GIF && memchr(head.bytes, '\0', head.size);
    const bool is_page = kind == OUTPUT_HTML && head.size > 0;
    return (is_video || is_page || *picture_format_of_bytes(head.bytes, head.size)) &&
           span_find(tail, SPAN_OF(MARK)) == tail.size;
}
