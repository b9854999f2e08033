/* Any text is refused with a message, or is a scene. */
#include "files/scene_file.h"
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    document work = document_empty();
    problem why = {""};
    must_hold(scene_read_bytes(&work, "fuzzed.ripple", bytes, size, &why) || why.text[0]);
    document_free(&work);
    return 0;
}
