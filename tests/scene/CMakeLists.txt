# Settings, events, time and the water that they move. None of it needs SDL.
add_library(test_worlds STATIC worlds.c)
target_include_directories(test_worlds PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_worlds PUBLIC ripple_scene PkgConfig::CMOCKA)

foreach(name ball clock rain scene_file settings surface tank timeline values world)
    ripple_test(scene ${name} test_worlds)
endforeach()
ripple_test(scene ini_file ripple_scene test_scratch)
ripple_test(scene preferences ripple_scene test_scratch)
