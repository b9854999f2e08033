/* The codes of a HEIC's coded picture, behind every optional field that may come before them. */
#include "common/checks.h"
#include "picture/formats/hevc.h"

#include <stdlib.h>

enum {
    GRID = 1,
    TILE = 2,
    THUMBNAIL = 3
};

/* It has sub-layers, a crop, scaling lists, uncoded blocks, plain, derived and long-term
 * references, an aspect and overscan. ffmpeg's trace_headers filter reads BT.2020 and HLG in it. */
#define SEQUENCE                                                                                   \
    "\x42\x01\x05\x04\x08\x00\x00\x03\x00\x90\x00\x00\x03\x00\x00\x03\x00\x5a\xd0\x00\x04\x08"     \
    "\x00\x00\x03\x00\x90\x00\x00\x03\x00\x00\x03\x00\x3c\x3f\x90\x04\x10\x20\xea\x46\xcb\x3e"     \
    "\x7c\xfd\xc8\x97\x27\xff\xf5\x56\x4f\xff\xff\xff\xff\xff\xff\xff\xea\xac\x9f\xff\xff\xff"     \
    "\xff\xff\xff\xff\xea\xac\x9f\xff\xff\xff\xff\xff\xff\xff\xef\x77\xa1\x1a\x55\x5f\x4f\xfb"     \
    "\x26\xcb\x3f\xfc\x00\x14\x00\x13\xd4\x24\x48\x24\x02"

/* Each box starts with its size. The thumbnail's setup is empty, and comes before the tile's. */
static const char HEIC[] = "\0\0\0\x0c"
                           "ftypheic"
                           "\0\0\0\xe8"
                           "meta\0\0\0\0"
                           "\0\0\0\x1a"
                           "iref\0\0\0\0"
                           "\0\0\0\x0e"
                           "dimg\0\1\0\1\0\2"
                           "\0\0\0\xc2"
                           "iprp"
                           "\0\0\0\x18"
                           "ipma\0\0\0\0\0\0\0\2\0\3\1\x81\0\2\1\x82"
                           "\0\0\0\xa2"
                           "ipco"
                           "\0\0\0\x09"
                           "hvcC."
                           "\0\0\0\x91"
                           "hvcC......................\2\xa0\0\1\0\4....\xa1\0\1\0\x65" SEQUENCE;

static void an_item_has_its_own_codes_or_its_first_tile_s(void **state) {
    (void)state;
    for (uint32_t item = GRID; item <= THUMBNAIL; item++) {
        const cicp_codes codes = hevc_codes(SPAN_OF(HEIC), item);
        assert_int_equal(codes.primaries, item <= TILE ? PRIMARIES_BT2020 : 0);
        assert_int_equal(codes.transfer, item <= TILE ? TRANSFER_HLG : 0);
    }
}

static void a_file_that_ends_before_its_codes_has_none(void **state) {
    (void)state;
    for (size_t size = 1; size < sizeof HEIC - 8; size++) {
        uint8_t *const cut = malloc(size); /* so that a sanitizer sees a read past it */
        assert_non_null(cut);
        memcpy(cut, HEIC, size);
        assert_int_equal(hevc_codes((span){cut, size}, GRID).transfer, 0);
        free(cut);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_item_has_its_own_codes_or_its_first_tile_s),
        cmocka_unit_test(a_file_that_ends_before_its_codes_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
