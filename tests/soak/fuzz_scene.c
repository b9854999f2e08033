/* Any text is refused with a message, or is a scene. */
#include "fuzzing.h"
#include "scene/scene_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    scene story = scene_empty();
    problem why = {""};
    must_hold(scene_read_bytes(&story, "fuzzed.ripple", bytes, size, &why) || why.text[0]);
    scene_free(&story);
    return 0;
}
