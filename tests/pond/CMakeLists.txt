# The 2D view.
ripple_test(pond pond ripple_pond test_worlds)
