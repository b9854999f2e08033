# The 3D view's geometry. What it draws is tested through the program, in app/.
ripple_test(pool camera ripple_pool test_worlds)
