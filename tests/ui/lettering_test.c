/* Text in several scripts, shortened and wrapped. Each test tells fontconfig which fonts there are.
 */
#include "common/scratch.h"
#include "common/text.h"
#include "os/system.h"
#include "ui/paint.h"

#include <SDL_stdinc.h>
#include <SDL_timer.h>
#include <stdlib.h>

/* Each names a folder of Debian's fonts. */
static const char NO_FONTS[] = "none";
static const char CJK[] = "wqy";
static const char ALPHABETS[] = "dejavu";
static const char ALL_FONTS[] = "";

static const struct {
    const char *path, *package;
} FONTS[] = {{"/usr/share/fonts/truetype/wqy/wqy-microhei.ttc", "fonts-wqy-microhei"},
             {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "fonts-dejavu-core"},
             {"/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf", "fonts-noto-color-emoji"}};

static const extent PAGE = {400, 200};
static const double IDEOGRAPH = 27; /* pixels, at scale 2 */

typedef struct page {
    painter brush;
    ripple_image sheet;
} page;

/* Where there is ink, in pixels. */
typedef struct inked {
    int32_t left, top, right, bottom;
    uint64_t hash;
    int32_t red_pixels;
} inked;

static void open_page(page *self, const char *folder) {
    for (size_t i = 0; i < COUNT_OF(FONTS); i++) {
        if (strstr(FONTS[i].path, folder) && os_path_kind(FONTS[i].path) != PATH_FILE) {
            char reason[64] = "";
            text_append(reason, sizeof reason, "%s is not installed", FONTS[i].package);
            skip_because(reason);
        }
    }
    char *const settings = text_printed("<fontconfig><dir>/usr/share/fonts/truetype/%s</dir>"
                                        "<cachedir prefix=\"xdg\">fonts</cachedir></fontconfig>",
                                        folder);
    put_text("fonts.conf", settings);
    char *const path = os_real_path("fonts.conf");
    SDL_setenv("FONTCONFIG_FILE", path, 1);
    free(path);
    free(settings);
    problem why;
    *self = (page){0};
    assert_done(painter_open(&self->brush, &why) && bitmap_resize(&self->sheet, PAGE, &why), &why);
    memset(self->sheet.pixels, 0, (size_t)(self->sheet.pitch * PAGE.height));
    painter_set_scale(&self->brush, 2);
    self->brush.target = &self->sheet;
}

static void close_page(page *self) {
    painter_close(&self->brush);
    bitmap_free(&self->sheet);
}

/* Clears the page. */
static inked take_ink(const page *self) {
    inked found = {.left = PAGE.width, .top = PAGE.height};
    for (int32_t i = 0; i < PAGE.width * PAGE.height; i++) {
        const int32_t x = i % PAGE.width;
        const int32_t y = i / PAGE.width;
        const uint8_t alpha = bitmap_at(&self->sheet, x, y)[ALPHA];
        found.hash = found.hash * 31 + alpha;
        if (alpha > UINT8_MAX / 4) {
            const uint8_t *const pixel = bitmap_at(&self->sheet, x, y);
            found = (inked){SDL_min(found.left, x),
                            SDL_min(found.top, y),
                            SDL_max(found.right, x + 1),
                            y + 1,
                            found.hash,
                            found.red_pixels + (pixel[RED] > pixel[GREEN] + 100)};
        }
    }
    memset(self->sheet.pixels, 0, (size_t)(self->sheet.pitch * PAGE.height));
    return found;
}

static inked line_of(const page *self, double width, const char *text) {
    paint_text(&self->brush, (box){0, 0, width, 30}, ALIGN_LEFT, INK, text);
    return take_ink(self);
}

static inked paragraph_of(const page *self, double width, const char *text) {
    paint_paragraph(&self->brush, (box){.width = width}, INK, text);
    return take_ink(self);
}

static void assert_breaks(const page *self, double width, const char *text, const char *lines) {
    assert_true(paragraph_of(self, width, text).hash == paragraph_of(self, 1000, lines).hash);
    assert_true(paragraph_height(&self->brush, width, text) ==
                paragraph_height(&self->brush, 1000, lines));
}

static void each_script_shows_on_one_baseline(void **state) {
    (void)state;
    page self;
    open_page(&self, CJK);
    const char *const pairs[][2] = {{"湖", "海"}, {"み", "ず"}, {"호", "수"}};
    const inked capital = line_of(&self, 0, "H");
    for (int32_t i = 0; i < 3; i++) {
        const inked letter = line_of(&self, 0, pairs[i][0]);
        assert_true(letter.hash != line_of(&self, 0, pairs[i][1]).hash);
        assert_in_range(letter.bottom, capital.bottom - 1, capital.bottom + 4);
        assert_in_range(letter.top, capital.top - 5, capital.top + 2);
    }
    const double mixed = text_width(&self.brush, "a湖海.jpg");
    assert_near(mixed, text_width(&self.brush, "a.jpg") + IDEOGRAPH, 1);
    assert_near(line_of(&self, 0, "a湖海.jpg").right, 2 * mixed, 3);
    painter_set_scale(&self.brush, 4);
    assert_near(text_width(&self.brush, "湖海"), IDEOGRAPH, 0.5);
    close_page(&self);
}

static void with_no_such_font_letters_are_boxes(void **state) {
    (void)state;
    page self;
    open_page(&self, NO_FONTS);
    const inked first = line_of(&self, 0, "湖");
    assert_true(first.right > first.left && first.hash == line_of(&self, 0, "호").hash);
    close_page(&self);
}

static void a_window_does_not_wait_and_is_told_to_paint_again(void **state) {
    (void)state;
    page self;
    open_page(&self, CJK);
    const inked waited_for = line_of(&self, 0, "湖 호수");
    close_page(&self);
    open_page(&self, CJK);
    assert_false(font_has_grown(self.brush.font));
    assert_true(line_of(&self, 0, "湖 호수").hash != waited_for.hash);
    while (!font_has_grown(self.brush.font)) {
        SDL_Delay(1);
    }
    assert_true(line_of(&self, 0, "湖 호수").hash == waited_for.hash);
    close_page(&self);
}

static void the_built_in_letters_never_start_fontconfig(void **state) {
    (void)state;
    page self;
    open_page(&self, CJK);
    line_of(&self, 40, "Größe 20° × 3 · ● λ Озеро");
    assert_int_equal(os_path_kind(".cache"), PATH_MISSING);
    line_of(&self, 40, "湖");
    assert_int_equal(os_path_kind(".cache"), PATH_FOLDER);
    close_page(&self);
}

static void a_wide_line_ends_in_an_ellipsis(void **state) {
    (void)state;
    page self;
    open_page(&self, CJK);
    const char *const name = "holiday 2031.jpg";
    assert_true(line_of(&self, text_width(&self.brush, name), name).hash ==
                line_of(&self, 0, name).hash);
    assert_true(line_of(&self, 58, "湖海湖海湖海").hash == line_of(&self, 0, "湖海湖…").hash);
    for (int32_t width = 16; width < 100; width += 7) {
        assert_in_range(line_of(&self, width, name).right, 2 * width - 26, 2 * width);
    }
    close_page(&self);
}

static void lines_break_at_spaces_between_ideographs_or_where_they_must(void **state) {
    (void)state;
    page self;
    open_page(&self, CJK);
    assert_breaks(&self, 70, "still water runs deep", "still water\nruns deep");
    assert_breaks(&self, 70, "one\r\n\r\ntwo", "one\n\ntwo");
    assert_breaks(&self, 42, "山川湖海山川湖", "山川湖\n海山川\n湖");
    assert_breaks(&self, 42, "山川湖。海「山」", "山川\n湖。海\n「山」");
    assert_breaks(&self, 50, "山川 boats", "山川\nboats");
    assert_breaks(&self, text_width(&self.brush, "mmm"), "mmmmmmm", "mmm\nmmm\nm");
    assert_breaks(&self, 0, "a湖", "a\n湖");
    assert_true(paragraph_of(&self, 70, "one\ntwo").bottom > 2 * IDEOGRAPH);
    close_page(&self);
}

/* Between these two, letters stand from left to right as they are written. */
#define AS_WRITTEN(letters) "\u202D" letters "\u202C"

static void assert_shows(const page *self, const char *text, const char *same) {
    assert_true(line_of(self, 0, text).hash == line_of(self, 0, same).hash);
}

/* The expected lines are spelt from the left, with the joined forms of Unicode's charts. */
static void hebrew_and_arabic_read_from_the_right_and_join(void **state) {
    (void)state;
    page self;
    open_page(&self, ALPHABETS);
    const inked lamed =
        line_of(&self, 0, "\u05DC"); /* the tallest letter, and so the first inked */
    paint_text(&self.brush, (box){0, 0, 0, 30}, ALIGN_LEFT, INK, "\u05DC\u05DD\u05DD");
    for (int32_t x = 0; x < 2 * text_width(&self.brush, "\u05DD\u05DD"); x++) {
        assert_true(bitmap_at(&self.sheet, x, lamed.top)[ALPHA] == 0);
    }
    assert_int_equal(take_ink(&self).top, lamed.top);
    assert_shows(&self, "a \u05D9\u05DD 12.jpg", AS_WRITTEN("a 12 \u05DD\u05D9.jpg"));
    assert_shows(&self, "\u05D9\u05DD (b!", AS_WRITTEN("!b) \u05DD\u05D9"));
    assert_shows(&self, "\u0628\u062D\u0631", AS_WRITTEN("\uFEAE\uFEA4\uFE91"));
    assert_shows(&self, "\u0633\u0644\u0627\u0645", AS_WRITTEN("\uFEE1\uFEFC\uFEB3"));
    assert_shows(&self, "\u0628\u200C\u0628", AS_WRITTEN("\uFE8F\uFE8F"));
    const inked bare = line_of(&self, 0, "\u05DD");
    const inked voiced = line_of(&self, 0, "\u05DD\u05B8"); /* the vowel lies under its letter */
    assert_true(voiced.bottom > bare.bottom && voiced.right == bare.right);
    close_page(&self);
}

static void a_leftward_paragraph_starts_at_the_right_and_is_cut_at_the_left(void **state) {
    (void)state;
    page self;
    open_page(&self, ALPHABETS);
    assert_in_range(paragraph_of(&self, 150, "\u05D9\u05DD").left, 260, 290);
    assert_in_range(paragraph_of(&self, 150, "\u05D9\u05DD\nsea").left, 0, 3);
    /* A line that starts in Latin letters still belongs to its paragraph. U+200F starts one. */
    assert_true(paragraph_of(&self, 45, "\u05D9\u05DD boats!").hash ==
                paragraph_of(&self, 45, "\u05D9\u05DD\n\u200Fboats!").hash);
    const char *const kept = AS_WRITTEN("…\u05D1\u05D0");
    assert_true(
        line_of(&self, text_width(&self.brush, kept), "\u05D0\u05D1\u05E9\u05E9\u05E9").hash ==
        line_of(&self, 0, kept).hash);
    close_page(&self);
}

static void emoji_are_whole_coloured_and_as_large_as_the_letters(void **state) {
    (void)state;
    page self;
    open_page(&self, ALL_FONTS);
    line_of(&self, 0, "\u05D0"); /* whose face has plain emoji */
    const inked capital = line_of(&self, 0, "H");
    const inked angry = line_of(&self, 0, "😡");
    assert_true(angry.red_pixels > 300 && capital.red_pixels == 0);
    assert_in_range(angry.top, capital.top - 7, capital.top);
    assert_in_range(angry.bottom, capital.bottom, capital.bottom + 8);
    assert_int_equal(line_of(&self, 0, "\u2764").red_pixels, 0);
    assert_true(line_of(&self, 0, "\u2764\uFE0F").red_pixels > 300);
    const char *const whole[] = {"👍🏽", "🇯🇵", "🚣\u200D\u2640\uFE0F", "1\uFE0F\u20E3"};
    for (size_t i = 0; i < COUNT_OF(whole); i++) {
        char leftward[32] = "";
        text_append(leftward, sizeof leftward, "\u200F%s", whole[i]);
        assert_near(text_width(&self.brush, whole[i]), text_width(&self.brush, "😡"), 1);
        assert_shows(&self, leftward, whole[i]);
    }
    close_page(&self);
}

static void names_that_are_not_utf8_and_very_long_text_stay_in_their_box(void **state) {
    (void)state;
    page self;
    open_page(&self, NO_FONTS);
    char text[3000] = "";
    const char *const parts[] = {"caf\xE9", "\x80", "\xF4\x90\x80\x80", "\xE6\xB9", "long"};
    for (int32_t i = 0; i < 5; i++) {
        for (text[0] = '\0'; strlen(text) < 1100;) {
            text_append(text, sizeof text, "%s", parts[i]);
        }
        assert_in_range(line_of(&self, 100, text).right, 0, 202);
        assert_in_range(paragraph_of(&self, 150, text).right, 0, 302);
    }
    close_page(&self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_script_shows_on_one_baseline),
        scratch_test(with_no_such_font_letters_are_boxes),
        scratch_test(a_window_does_not_wait_and_is_told_to_paint_again),
        scratch_test(the_built_in_letters_never_start_fontconfig),
        scratch_test(a_wide_line_ends_in_an_ellipsis),
        scratch_test(lines_break_at_spaces_between_ideographs_or_where_they_must),
        scratch_test(hebrew_and_arabic_read_from_the_right_and_join),
        scratch_test(a_leftward_paragraph_starts_at_the_right_and_is_cut_at_the_left),
        scratch_test(emoji_are_whole_coloured_and_as_large_as_the_letters),
        scratch_test(names_that_are_not_utf8_and_very_long_text_stay_in_their_box),
    };
    SDL_setenv("XDG_CACHE_HOME", ".cache", 1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
