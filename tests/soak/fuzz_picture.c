/* Any bytes are refused with a message, or are a picture whose pixels are all there. */
#include "fuzzing.h"
#include "picture/picture.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    ripple_image picture;
    problem why = {""};
    if (picture_decode_bytes(bytes, size, "fuzzed", &picture, &why)) {
        must_hold(picture.width > 0 && picture.height > 0);
        bitmap_at(&picture, picture.width - 1, picture.height - 1)[3] = 0;
        bitmap_free(&picture);
    } else {
        must_hold(why.text[0] && !picture.pixels);
    }
    return 0;
}
