# The overlay, on a clock that the tests move.
ripple_test(ui overlay ripple_ui)
