/* Values as people type them: what is understood, what is refused, and how it is printed. */
#include "common/checks.h"
#include "settings/values.h"

static const value_form SIZE = {TYPE_WHOLE, "WxH", {{1, 100}, {1, 50}}, NULL};
static const value_form PLACE = {TYPE_REAL, "X,Y[,T]", {{-1, 2}, {-1, 2}, {0, 9}}, NULL};
static const value_form COUNT = {TYPE_WHOLE, "N", {{0, 1000}}, NULL};
static const value_form SWITCH = {TYPE_SWITCH, NULL, {{0, 1}}, NULL};
static const char *const LOOKS[] = {"water", "classic", NULL};
static const value_form LOOK = {TYPE_WORD, NULL, {{0, 0}}, LOOKS};

static void spellings_are_understood_and_printed_plainly(void **state) {
    (void)state;
    const struct {
        const value_form *form;
        const char *typed, *printed;
        value meant;
    } cases[] = {
        {&SIZE, "100x1", "100x1", {{100, 1}}},
        {&SIZE, " 8 X 050 ", "8x50", {{8, 50}}},
        {&PLACE, ".5,-1", "0.5,-1", {{0.5, -1}}},
        {&PLACE, "+0.10, 2., 25e-1", "0.1,2,2.5", {{0.1, 2, 2.5}}},
        {&PLACE, "0,0,0", "0,0", {{0}}},
        {&PLACE, "0.3333333333333333,1", "0.3333333333333333,1", {{1.0 / 3, 1}}},
        {&COUNT, "1e3", "1000", {{1000}}},
        {&SWITCH, "Yes", "on", {{1}}},
        {&SWITCH, "0", "off", {{0}}},
        {&LOOK, "CLASSIC", "classic", {{1}}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        value parsed;
        problem why;
        char text[VALUE_TEXT_BYTES];
        assert_done(value_parse(cases[i].form, cases[i].typed, &parsed, &why), &why);
        for (int32_t part = 0; part < MAX_PARTS; part++) {
            assert_near(parsed.part[part], cases[i].meant.part[part], 0);
        }
        value_print(cases[i].form, parsed, text);
        assert_string_equal(text, cases[i].printed);
    }
}

static void mistakes_are_refused_with_the_way_out(void **state) {
    (void)state;
    const struct {
        const value_form *form;
        const char *typed, *advice;
    } cases[] = {
        {&SIZE, "10", "WxH"},
        {&SIZE, "10x", "WxH"},
        {&SIZE, "1x2x3", "WxH"},
        {&SIZE, "10,20", "WxH"},
        {&SIZE, "0x10", "1 to 100"},
        {&SIZE, "100x51", "1 to 50"},
        {&PLACE, "1", "X,Y[,T]"},
        {&PLACE, "1,,1", "X,Y[,T]"},
        {&PLACE, "1,1,1,1", "X,Y[,T]"},
        {&PLACE, "nan,1", "X,Y[,T]"},
        {&PLACE, "1,1,-1", "0 to 9"},
        {&COUNT, "", "0 to 1000"},
        {&COUNT, "1.5", "whole number"},
        {&COUNT, "0x5", "whole number"},
        {&COUNT, "5 5", "whole number"},
        {&COUNT, "inf", "whole number"},
        {&COUNT, "1e999", "past the limit"},
        {&SWITCH, "maybe", "on|off"},
        {&LOOK, "sepia", "water|classic"},
        {&LOOK, "clasic", "did you mean classic?"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        value parsed;
        problem why;
        assert_false(value_parse(cases[i].form, cases[i].typed, &parsed, &why));
        assert_contains(why.text, cases[i].typed);
        assert_contains(why.text, cases[i].advice);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_are_understood_and_printed_plainly),
        cmocka_unit_test(mistakes_are_refused_with_the_way_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
