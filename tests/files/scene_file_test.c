/* The scene reader on damaged files: it names the file or reads it, and what it reads it writes. */
#include "common/checks.h"
#include "files/scene_file.h"
#include "support/random.h"

enum {
    ROOM = 4096
};

static const char SAMPLE[] =
    "[ripple]\nversion = 1\ncaption = \"A # b\"\n[settings]\nsun = 20,30\nshape = 16x9 ; wide\n"
    "edges = absorb\n[shore]\nshore = 0.3,0,0.3,1,0.01\nwater = 0.3,0.5,0.3,0.5,0.1\n[sources]\n"
    "point = 0.1,0.5,11\nline = 0.2,0,0.2,1,9\nmoving = 0.2,0.5,0.8,0.5,14,0.45\n[events]\n"
    "drop = 0.5,0.5,1.25\nat = 2\nstroke = 0,0,1,1\nundo = now\ntilt = 30\ncarry = 1,2,3\n"
    "let-go = now\nstep = now\nat = 3.5\nremove-sources = now\n"
    "keep-dabs = 1\nrestart = 70,-250\nfade = 0.5\nremove-picture = now\nremove-mask = now\n";

static const char *const SPLINTERS[] = {
    "\n",  "\r", "=", "\"",           "[", "]", ",",       "#",        "-",           "1e999",
    "nan", "9",  ".", "\xEF\xBB\xBF", ":", " ", "\nmask=", "\xFF\xFE", "\xE2\x80\x9C"};

static size_t damage(uint8_t *bytes, size_t size, random_source *random) {
    const size_t at = (size_t)random_int(random, 0, (int32_t)size);
    const char *const splinter = SPLINTERS[random_bits(random) % COUNT_OF(SPLINTERS)];
    const size_t length = strlen(splinter);
    const int32_t way = random_int(random, 0, 9);
    if (way == 0) {
        return at;
    }
    if (way > 5) {
        /* Another digit for the next one, which tends to leave the file readable. */
        size_t digit = at;
        while (digit < size && (bytes[digit] < '0' || bytes[digit] > '9')) {
            digit++;
        }
        bytes[digit] = (uint8_t)random_int(random, '0', '9');
        return size;
    }
    if (way < 3) {
        bytes[at] = (uint8_t)random_bits(random);
        return size;
    }
    const size_t added = length * (way == 3 ? 250 / length : 1);
    memmove(bytes + at + added, bytes + at, size - at);
    for (size_t i = 0; i < added; i++) {
        bytes[at + i] = (uint8_t)splinter[i % length];
    }
    return size + added;
}

static void assert_same_events(timeline *first, timeline *second) {
    assert_int_equal(first->count, second->count);
    for (const event *a; (a = timeline_take(first, INT64_MAX));) {
        const event *const b = timeline_take(second, INT64_MAX);
        assert_true(a->time == b->time && a->kind == b->kind && a->setting == b->setting);
        assert_true(same_value(a->value, b->value));
    }
}

static void assert_survives_writing(document *work) {
    problem why;
    resource *const text = scene_text(work, "copy.ripple", &why);
    document copy = document_empty();
    assert_done(text && scene_read_bytes(&copy, text->path, text->bytes, text->size, &why), &why);
    resource_free(text);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        assert_true(
            same_value(settings_get(&copy.settings, id), settings_get(&work->settings, id)));
    }
    assert_same_events(&work->shore, &copy.shore);
    assert_same_events(&work->apparatus, &copy.apparatus);
    assert_same_events(&work->lilies, &copy.lilies);
    assert_same_events(&work->script, &copy.script);
    document_free(&copy);
}

static void damaged_files_are_read_or_refused_by_name(void **state) {
    (void)state;
    random_source random = {6};
    const int32_t trials = 10000;
    int32_t read = 0;
    for (int32_t trial = 0; trial < trials; trial++) {
        uint8_t bytes[ROOM];
        size_t size = sizeof SAMPLE - 1;
        memcpy(bytes, SAMPLE, sizeof SAMPLE);
        for (int32_t i = 0; i < trial % 5; i++) {
            size = damage(bytes, size, &random);
        }
        document work = document_empty();
        problem why;
        if (scene_read_bytes(&work, "damaged.ripple", bytes, size, &why)) {
            read++;
            assert_survives_writing(&work);
        } else {
            assert_int_not_equal(trial % 5, 0);
            assert_contains(why.text, "damaged.ripple");
        }
        document_free(&work);
    }
    assert_in_range(read, trials / 4, trials * 3 / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(damaged_files_are_read_or_refused_by_name)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
