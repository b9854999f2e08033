# The window, worked through its own handlers on a clock that the tests move.
foreach(name controls governor opening pointers tools)
    ripple_test(window ${name} ripple_cli test_scratch test_worlds)
endforeach()
