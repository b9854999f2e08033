# Events, time and the world that they move. None of it needs SDL.
add_library(test_worlds STATIC worlds.c)
target_include_directories(test_worlds PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_worlds PUBLIC ripple_files PkgConfig::CMOCKA)

foreach(name ball clock fish flow lesson lilies projection rain sources surface tank timeline world)
    ripple_test(sim ${name} test_worlds)
endforeach()

ripple_test(sim selection ripple_sim ripple_picture)
target_compile_definitions(sim_selection_test PRIVATE SHARED_FOLDER="${PROJECT_SOURCE_DIR}/../shared")
