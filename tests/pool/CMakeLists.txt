# The 3D view: its geometry, and what it draws in an offscreen context.
add_library(test_stage STATIC stage.c)
target_include_directories(test_stage PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_stage PUBLIC ripple_pool test_worlds)

ripple_test(pool camera ripple_pool test_worlds)
foreach(name maps optics passes scenery)
    ripple_test(pool ${name} test_stage)
endforeach()
