# Fitting pictures to frames. Loading files is tested through the program, in app/.
ripple_test(picture scale ripple_picture)
