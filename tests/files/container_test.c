/* A saved scene's archive: what it holds, what it leaves out, and what is refused. */
#include "common/scratch.h"
#include "common/text.h"
#include "files/container.h"
#include "files/land_file.h"
#include "files/scene_file.h"
#include "os/files.h"
#include "support/random.h"

#include <stdlib.h>
#include <string.h>

static resource *text_member(const char *name, const char *text) {
    return resource_of_bytes(name, (uint8_t *)text_copy(text), strlen(text));
}

static void assert_refused(const char *text, const char *member, const char *cause) {
    members inside = {0};
    document work = document_empty();
    problem why;
    members_add(&inside, text_member(text ? SCENE_MEMBER : "notes.txt", text ? text : ""));
    members_add(&inside, text_member(member, "x"));
    assert_done(container_write("a.ripple", &inside, &why), &why);
    assert_false(scene_read_file(&work, "a.ripple", &why));
    assert_contains(why.text, "a.ripple");
    assert_contains(why.text, cause);
    document_free(&work);
    members_free(&inside);
}

static void a_strange_archive_is_refused_by_its_cause(void **state) {
    (void)state;
    static const char *const PATHS[] = {"../x.png", "a/b.png", "/etc/x", "a\\b.png", "C:x", ".."};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        assert_refused("rain = 1\n", PATHS[i], "has a path in its name");
    }
    assert_refused(NULL, "photo.png", "no scene.ini");
    assert_refused("version = 99\nfish = 2\n", "fish.bin", "update Ripple");
    put_text("private.png", "the user's");
    assert_refused("picture = private.png\n", "photo.png", "no member 'private.png'");
    assert_refused("mask = video/0123456789abcdef/private.png\n", "photo.png", "no member");
}

/* Noise in a few patches, between runs of every length. */
static mask random_land(random_source *random) {
    mask land;
    problem why;
    assert_done(
        mask_create(&land, (extent){random_int(random, 1, 700), random_int(random, 1, 300)}, &why),
        &why);
    for (size_t at = 0, length; at < mask_bytes(&land); at += length) {
        length = 1 + (random_bits(random) & ((1U << random_int(random, 0, 17)) - 1));
        length = length < mask_bytes(&land) - at ? length : mask_bytes(&land) - at;
        memset(land.levels + at, mask_snapped(random_int(random, 0, UINT8_MAX)), length);
    }
    return land;
}

static void assert_holds(resource *file, event_kind kind, const mask *land) {
    mask again = {0};
    problem why;
    assert_done(land_read(file, kind, &again, &why), &why);
    assert_true(same_extent(again.size, land->size));
    assert_memory_equal(again.levels, land->levels, mask_bytes(land));
    mask_free(&again);
}

static void land_comes_back_pixel_for_pixel(void **state) {
    (void)state;
    random_source random = {1};
    for (int32_t trial = 0; trial < 30; trial++) {
        mask land = random_land(&random);
        document work = document_empty();
        document again = document_empty();
        problem why;
        work.mask = land_of_mask(&land);
        work.depth = resource_share(work.mask);
        assert_holds(work.mask, EVENT_MASK, &land);
        assert_done(
            scene_save(&work, "a.ripple", &why) && scene_read_file(&again, "a.ripple", &why), &why);
        assert_holds(again.mask, EVENT_MASK, &land);
        assert_holds(again.depth, EVENT_DEPTH, &land);
        document_free(&work);
        document_free(&again);
        mask_free(&land);
    }
}

static void a_cut_or_changed_archive_is_refused_or_opens_unchanged(void **state) {
    (void)state;
    random_source random = {2};
    mask land = random_land(&random);
    document work = document_empty();
    uint8_t *bytes = NULL;
    size_t size = 0;
    problem why;
    work.mask = land_of_mask(&land);
    settings_put(&work.settings, SETTING_RAIN, (value){{12}});
    assert_done(
        scene_save(&work, "a.ripple", &why) && file_read("a.ripple", 1, &bytes, &size, &why), &why);
    for (size_t at = CONTAINER_MARK_BYTES; at < size; at++) {
        document_free(&work);
        assert_false(scene_read_bytes(&work, "cut.ripple", bytes, at, &why));
        assert_contains(why.text, "cut short or damaged");
        document_free(&work);
        const uint8_t flip = (uint8_t)random_int(&random, 1, UINT8_MAX);
        bytes[at] ^= flip;
        if (scene_read_bytes(&work, "changed.ripple", bytes, size, &why)) {
            assert_near(work.settings.rain, 12, 0);
            assert_holds(work.mask, EVENT_MASK, &land);
        } else {
            assert_contains(why.text, "changed.ripple");
        }
        bytes[at] ^= flip;
    }
    document_free(&work);
    mask_free(&land);
    free(bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_strange_archive_is_refused_by_its_cause),
        scratch_test(land_comes_back_pixel_for_pixel),
        scratch_test(a_cut_or_changed_archive_is_refused_or_opens_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
