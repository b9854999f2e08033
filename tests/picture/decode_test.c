/* Recognising files, straight alpha, and decoding on several threads at once. */
#include "common/assets.h"
#include "common/checks.h"
#include "os/files.h"
#include "picture/picture.h"
#include "picture/span.h"

#include <SDL_thread.h>

static const char SCRATCH[] = "decode_test.scratch";

/* A TGA of two pixels as B, G, R, A: one a quarter opaque, one wholly. */
#define PIXELS "\xF0\x80\x10\x40\x01\x02\x03\xFF"
#define TGA "\0\0\2\0\0\0\0\0\0\0\0\0\2\0\1\0\x20\x28" PIXELS

static void write_scratch(span content) {
    FILE *const file = fopen(SCRATCH, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(content.bytes, 1, content.size, file), content.size);
    assert_int_equal(fclose(file), 0);
}

static int remove_scratch(void **state) {
    (void)state;
    return os_remove(SCRATCH) ? 0 : 1;
}

static void pictures_are_told_from_videos_and_text(void **state) {
    (void)state;
    const struct {
        span start;
        const char *format;
    } files[] = {
        {SPAN_OF("\0\0\0\030ftypheic\0\0\0\0mif1heic"), "HEIC"},
        {SPAN_OF("\0\0\0\030ftypmif1\0\0\0\0mif1avif"), "AVIF"},
        {SPAN_OF("\0\0\0\034ftypavis\0\0\0\0msf1iso8miaf"), "AVIF"},
        {SPAN_OF("RIFF\0\0\0\0WEBP"), "WebP"},
        {SPAN_OF("\x89PNG"), "PNG"},
        {SPAN_OF("8BPS"), "Photoshop PSD"},
        {SPAN_OF("II*\0\020\0\0\0CR\2\0"), "camera raw"},
        {SPAN_OF(TGA), "TGA"},
        {SPAN_OF("\0\0\0\030ftypisom\0\0\2\0iso2mp41\0\0\0\014heic"), NULL},
        {SPAN_OF("\0\0\0\024ftypqt  \0\0\0\0qt  "), NULL},
        {SPAN_OF("\0\0\1\0ftypmp42\0\0\0\0isom"), NULL},
        {SPAN_OF("\0\0\1\xBA\x44\0\4\0\4\1\1\x89\xC3\xF8\0\0\1\xBB"), NULL},
        {SPAN_OF("\x1A\x45\xDF\xA3\1\0\0\0\0\0\0\x1F"), NULL},
        {SPAN_OF("RIFF\0\0\0\0AVI LIST"), NULL},
        {SPAN_OF("<html><svg></svg></html>"), NULL},
        {SPAN_OF("P2 is a name for this note"), NULL},
        {SPAN_OF("\n\nsome text after blank lines"), NULL},
        {SPAN_OF(""), NULL},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *const found =
            picture_format_of_bytes(files[i].start.bytes, files[i].start.size);
        assert_string_equal(found, files[i].format ? files[i].format : "");
        write_scratch(files[i].start);
        const char *const format = picture_format_of(SCRATCH);
        assert_int_equal(format && *format, files[i].format != NULL);
    }
    write_scratch(SPAN_OF("\x89PNG....\0\0\0\4tEXtIDAT....\0\0\0\010acTL"));
    assert_string_equal(picture_format_of(SCRATCH), "APNG");
    write_scratch(SPAN_OF("\x89PNG....\0\0\0\0IDAT....\0\0\0\010acTL"));
    assert_string_equal(picture_format_of(SCRATCH), "PNG");
    assert_null(picture_format_of("."));
    assert_null(picture_format_of("no such file.png"));
}

static void decoding_keeps_alpha_straight_and_the_bed_removes_it(void **state) {
    (void)state;
    problem why;
    ripple_image picture;
    write_scratch(SPAN_OF(TGA));
    assert_done(picture_decode(&(resource){.path = (char *)SCRATCH}, &picture, &why), &why);
    assert_memory_equal(picture.pixels, PIXELS, sizeof PIXELS - 1);
    assert_done(picture_lay_on_bed(&picture, settings_defaults().bed, &why), &why);
    assert_int_equal(picture.pixels[ALPHA], UINT8_MAX);
    assert_memory_equal(bitmap_at(&picture, 1, 0), &PIXELS[BYTES_PER_PIXEL], BYTES_PER_PIXEL);
    bitmap_free(&picture);
}

static void a_failure_leaves_the_picture_empty(void **state) {
    (void)state;
    const asset file = asset_named("textures/wood.jpg");
    problem why;
    ripple_image picture;
    assert_false(picture_decode_bytes(file.bytes, file.size / 2, "100%s", &picture, &why));
    assert_null(picture.pixels);
    assert_contains(why.text, "'100%s': this JPEG file is truncated");
}

static int SDLCALL decode_wood(void *picture) {
    problem why;
    return picture_of_asset("textures/wood.jpg", picture, &why);
}

static void threads_do_not_disturb_each_other(void **state) {
    (void)state;
    ripple_image alone;
    ripple_image together[4];
    SDL_Thread *threads[COUNT_OF(together)];
    assert_true(decode_wood(&alone));
    for (size_t i = 0; i < COUNT_OF(together); i++) {
        threads[i] = SDL_CreateThread(decode_wood, "decode", &together[i]);
    }
    for (size_t i = 0; i < COUNT_OF(together); i++) {
        int done = 0;
        SDL_WaitThread(threads[i], &done);
        assert_true(done);
        assert_memory_equal(together[i].pixels, alone.pixels, (size_t)(alone.pitch * alone.height));
        bitmap_free(&together[i]);
    }
    bitmap_free(&alone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(pictures_are_told_from_videos_and_text, remove_scratch),
        cmocka_unit_test_teardown(decoding_keeps_alpha_straight_and_the_bed_removes_it,
                                  remove_scratch),
        cmocka_unit_test(a_failure_leaves_the_picture_empty),
        cmocka_unit_test(threads_do_not_disturb_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
