/* ffprobe warns of some damage, in different words for each container. The rest shows in the
 * file's first and last bytes. */
#include "damage.h"

#include "common/memory.h"
#include "common/numbers.h"
#include "common/text.h"
#include "ffmpeg.h"
#include "os/files.h"
#include "picture/span.h"

#include <stdlib.h>

enum {
    END_BYTES = 65536, /* more than an Ogg page */
    ZERO_BYTES = 4096, /* more than any packet's padding */
    TRANSPORT_PACKET = 188,
    TRANSPORT_CHECKED_PACKET = 204,
    TRANSPORT_SYNC = 0x47,
    OGG_HEADER = 27
};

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
    const size_t at = span_find(head, SPAN_OF("\xa1\xdc\xab\x8c\x47\xa9\xcf\x11"));
    const bool is_broadcast = span_byte(head, at + 88) & 1;
    return is_broadcast
               ? 0
               : (int64_t)span_little(head, at + 44, 3) << 32 | span_little(head, at + 40, 4);
}

static bool is_cut(span head, span tail, int64_t size, const packet_scan *scan) {
    static const uint8_t ZEROS[ZERO_BYTES] = {0};
    /* A stopped download may have been made at full size first. */
    const bool ends_in_zeros = span_has(tail, tail.size - ZERO_BYTES, (span){ZEROS, ZERO_BYTES});
    if (same_text(scan->container, "mpegts")) {
        return ends_in_zeros || !ends_in_transport_packet(tail);
    }
    if (same_text(scan->container, "ogg")) {
        return ends_in_zeros || !ends_after_ogg_page(tail);
    }
    if (same_text(scan->container, "asf")) {
        return ends_in_zeros || stated_asf_size(head) > size;
    }
    if (same_text(scan->container, "yuv4mpegpipe")) { /* a line of text, and frames of one size */
        const int64_t body = size - (int64_t)span_find(head, SPAN_OF("\n")) - 1;
        return ends_in_zeros || (scan->packets > 0 && body % scan->packets != 0);
    }
    /* In MP4, Matroska and their like, zeros may be silence, black or padding. */
    const bool has_second_sign = same_text(scan->container, "mpeg") ||
                                 ffmpeg_message(scan->warnings, FFMPEG_WARNING) ||
                                 scan->lacks_packets;
    return (ends_in_zeros && has_second_sign) || strstr(scan->warnings, "partial file") ||
           strstr(scan->warnings, "ended prematurely") || strstr(scan->warnings, "Packet corrupt");
}

bool damage_check(const char *path, const packet_scan *scan, problem *why) {
    static const char *const SIGNS[] = {"Invalid NAL unit size", "invalid as first byte",
                                        "CRC mismatch", "Packet mismatch", "asf bad header"};
    FILE *const file = file_open(path, why);
    if (!file) {
        return false;
    }
    uint8_t *const head = allocate(END_BYTES);
    uint8_t *const tail = allocate(END_BYTES);
    const size_t length = fread(head, 1, END_BYTES, file);
    const bool is_read =
        fseek(file, -(long)length, SEEK_END) == 0 && fread(tail, 1, length, file) == length;
    const bool is_short =
        is_read && is_cut((span){head, length}, (span){tail, length}, ftell(file), scan);
    (void)fclose(file);
    free(head);
    free(tail);
    if (!is_read || is_short) {
        return FAIL(why, "%s; download or copy it again",
                    is_read ? "the file is cut short" : "its end cannot be read");
    }
    /* In a transport stream, a lost packet is ordinary. */
    for (int32_t i = 0; i < LENGTH_OF(SIGNS) && !same_text(scan->container, "mpegts"); i++) {
        if (strstr(scan->warnings, SIGNS[i])) {
            return FAIL(why, "the file is damaged (%s); download or copy it again", SIGNS[i]);
        }
    }
    return true;
}
