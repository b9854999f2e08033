/* What is said of a valid file when libheif has no decoder for it. */
#include "common/checks.h"
#include "picture/picture.h"

#include <libheif/heif.h>
#include <string.h>

enum {
    SIDE = 64
};

typedef struct written {
    uint8_t bytes[8192];
    size_t size;
} written;

static struct heif_error on_write(struct heif_context *context, const void *bytes, size_t size,
                                  void *to) {
    (void)context;
    written *const file = to;
    assert_true(size <= sizeof file->bytes);
    memcpy(file->bytes, bytes, size);
    file->size = size;
    return (struct heif_error){.message = ""};
}

/* A black square. False if there is no encoder. */
static bool encode(enum heif_compression_format format, written *file) {
    if (!heif_have_encoder_for_format(format)) {
        return false;
    }
    struct heif_image *image = NULL;
    assert_false(
        heif_image_create(SIDE, SIDE, heif_colorspace_RGB, heif_chroma_interleaved_RGB, &image)
            .code);
    assert_false(heif_image_add_plane(image, heif_channel_interleaved, SIDE, SIDE, 8).code);
    int pitch = 0;
    uint8_t *const plane = heif_image_get_plane(image, heif_channel_interleaved, &pitch);
    memset(plane, 0, (size_t)pitch * SIDE);
    struct heif_context *const context = heif_context_alloc();
    struct heif_encoder *encoder = NULL;
    assert_false(heif_context_get_encoder_for_format(context, format, &encoder).code);
    assert_false(heif_context_encode_image(context, image, encoder, NULL, NULL).code);
    assert_false(heif_context_write(context, &(struct heif_writer){1, on_write}, file).code);
    heif_encoder_release(encoder);
    heif_context_free(context);
    heif_image_release(image);
    return true;
}

static void expect_advice(enum heif_compression_format format, const char *advice) {
    written file = {0};
    ripple_image picture;
    problem why;
    assert_false(heif_init(NULL).code);
    const bool testable = encode(format, &file) && heif_have_decoder_for_format(format);
    if (testable) {
        assert_true(picture_decode_bytes(file.bytes, file.size, "black", &picture, &why));
        bitmap_free(&picture);
    }
    /* This unloads the decoders, though newer versions load them again with the next context. */
    heif_deinit();
    heif_context_free(heif_context_alloc());
    if (!testable) {
        skip_because("libheif lacks the format's encoder or decoder");
    }
    if (heif_have_decoder_for_format(format)) {
        skip_because("this libheif cannot be made to lose a decoder");
    }
    assert_false(picture_decode_bytes(file.bytes, file.size, "black", &picture, &why));
    assert_non_null(strstr(why.text, advice));
}

static void heic_names_its_plug_in(void **state) {
    (void)state;
    expect_advice(heif_compression_HEVC, "install libheif-plugin-libde265");
}

static void avif_names_its_plug_in(void **state) {
    (void)state;
    expect_advice(heif_compression_AV1, "install libheif-plugin-dav1d");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heic_names_its_plug_in),
        cmocka_unit_test(avif_names_its_plug_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
