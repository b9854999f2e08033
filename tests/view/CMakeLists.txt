# Both views. The pool is drawn in an offscreen context.
add_library(test_stage STATIC stage.c)
target_include_directories(test_stage PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_stage PUBLIC ripple_view test_worlds)

ripple_test(view camera ripple_view test_worlds)
ripple_test(view portraits ripple_view)
foreach(name bank figures kept maps optics passes weather)
    ripple_test(view ${name} test_stage)
endforeach()
ripple_test(view pond ripple_view test_worlds)
ripple_test(view redraw ripple_view test_worlds)
