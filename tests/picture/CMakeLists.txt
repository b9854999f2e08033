# What the program does not show. Each format's pixels are tested through the program, in app/.
ripple_test(picture scale ripple_picture)
ripple_test(picture decode ripple_picture)
