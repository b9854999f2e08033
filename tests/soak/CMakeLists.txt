# Long random use, in a short seeded form unless RIPPLE_SOAK_MINUTES is set. The window's part is
# app/soak_test.py.
ripple_test(soak water test_worlds)
ripple_test(soak saving ripple_cli test_scratch)
target_compile_definitions(soak_saving_test PRIVATE _XOPEN_SOURCE=700)

# Linked only in a build with RIPPLE_SANITIZE=fuzzer-no-link, but always compiled.
foreach(parser options picture scene)
    if(RIPPLE_SANITIZE MATCHES "fuzzer-no-link")
        add_executable(fuzz_${parser} fuzz_${parser}.c)
        target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${parser} OBJECT fuzz_${parser}.c)
    endif()
    target_link_libraries(fuzz_${parser} PRIVATE ripple_cli)
endforeach()
