/* ffprobe warns of some damage, in different words for each container. The rest shows in the
 * file's first and last bytes. */
#include "damage.h"

#include "common/numbers.h"
#include "os/files.h"
#include "picture/source.h"

#include <stdlib.h>

enum {
    END_BYTES = 65536, /* more than an Ogg page */
    ZERO_BYTES = 4096, /* more than any packet's padding */
    TRANSPORT_PACKET = 188,
    TRANSPORT_CHECKED_PACKET = 204,
    TRANSPORT_SYNC = 0x47,
    OGG_HEADER = 27
};

typedef struct file_ends {
    span head, tail;
    int64_t size;
} file_ends;

static bool ends_in_transport_packet(span tail) {
    return span_byte(tail, tail.size - TRANSPORT_PACKET) == TRANSPORT_SYNC ||
           span_byte(tail, tail.size - TRANSPORT_CHECKED_PACKET) == TRANSPORT_SYNC;
}

/* A tag may follow the last page. */
static bool ends_after_ogg_page(span tail) {
    size_t page = tail.size;
    while (page > 0 && !span_has(tail, --page, SPAN_OF("OggS\0"))) {
    }
    const size_t segments = span_byte(tail, page + OGG_HEADER - 1);
    size_t end = page + OGG_HEADER + segments;
    for (size_t i = 0; i < segments; i++) {
        end += span_byte(tail, page + OGG_HEADER + i);
    }
    return end <= tail.size;
}

/* From ASF's File Properties object; 0 for a broadcast, which states no size. */
static int64_t stated_asf_size(span head) {
    for (size_t at = 0; at < head.size; at++) {
        if (span_has(head, at, SPAN_OF("\xa1\xdc\xab\x8c\x47\xa9\xcf\x11")) &&
            !(span_byte(head, at + 88) & 1)) {
            return (int64_t)span_little(head, at + 44, 3) << 32 | span_little(head, at + 40, 4);
        }
    }
    return 0;
}

/* A Y4M file is one line of text, and then frames that all have one size. */
static bool ends_in_y4m_frame(const file_ends *file, int64_t frames) {
    const uint8_t *const line_end = memchr(file->head.bytes, '\n', file->head.size);
    const int64_t body = file->size - (line_end ? line_end + 1 - file->head.bytes : 0);
    return frames == 0 || body % frames == 0;
}

static bool is_cut(const file_ends *file, const packet_scan *scan) {
    switch (scan->kind) {
    case CONTAINER_TRANSPORT: /* in which a lost packet is ordinary */
        return !ends_in_transport_packet(file->tail);
    case CONTAINER_OGG:
        return !ends_after_ogg_page(file->tail);
    case CONTAINER_ASF:
        return stated_asf_size(file->head) > file->size;
    case CONTAINER_Y4M:
        return !ends_in_y4m_frame(file, (int64_t)scan->packets);
    default:
        return strstr(scan->warnings, "partial file") ||
               strstr(scan->warnings, "ended prematurely") ||
               strstr(scan->warnings, "Packet corrupt");
    }
}

/* A stopped download may have been made at full size first, and end in zeros. In MP4, Matroska and
 * their like, zeros may also be silence, black or padding, so there a second sign is needed. */
static bool ends_in_zeros(const file_ends *file, const packet_scan *scan) {
    size_t zeros = 0;
    while (zeros < file->tail.size && file->tail.bytes[file->tail.size - 1 - zeros] == 0) {
        zeros++;
    }
    return zeros >= ZERO_BYTES && (scan->kind != CONTAINER_OTHER || scan->warnings[0] ||
                                   scan->packets < scan->stated_packets);
}

static const char *warning_of_damage(const packet_scan *scan) {
    static const char *const SIGNS[] = {"Invalid NAL unit size", "invalid as first byte",
                                        "CRC mismatch", "Packet mismatch", "asf bad header"};
    for (size_t i = 0; scan->kind != CONTAINER_TRANSPORT && i < sizeof SIGNS / sizeof *SIGNS; i++) {
        if (strstr(scan->warnings, SIGNS[i])) {
            return SIGNS[i];
        }
    }
    return NULL;
}

static bool check_ends_and_warnings(const file_ends *file, const packet_scan *scan, problem *why) {
    if (is_cut(file, scan) || ends_in_zeros(file, scan)) {
        return FAIL(why, "the file is cut short; download or copy it again");
    }
    const char *const sign = warning_of_damage(scan);
    return !sign || FAIL(why, "the file is damaged (%s); download or copy it again", sign);
}

bool damage_check(const char *path, const packet_scan *scan, problem *why) {
    FILE *const file = file_open(path, why);
    if (!file) {
        return false;
    }
    source in = source_of_file(file);
    const size_t length = (size_t)clamped((double)in.size, 0, END_BYTES);
    uint8_t *const head = source_copy(&in, 0, length);
    uint8_t *const tail = source_copy(&in, in.size - (int64_t)length, length);
    const bool whole = head && tail
                           ? check_ends_and_warnings(
                                 &(file_ends){{head, length}, {tail, length}, in.size}, scan, why)
                           : FAIL(why, "its end cannot be read");
    free(head);
    free(tail);
    (void)fclose(file);
    return whole;
}
