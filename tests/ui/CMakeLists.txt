# The overlay, on a clock that the tests move.
ripple_test(ui overlay ripple_ui)
# Text in the built-in font and the system's.
ripple_test(ui lettering ripple_ui test_scratch)
