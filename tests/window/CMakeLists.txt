# The window, worked through its own handlers on a clock that the tests move.
add_library(test_driver STATIC driver.c)
target_include_directories(test_driver PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_driver PUBLIC ripple_cli test_scratch test_worlds)
foreach(wait os_open os_path_kind os_list_folder os_remove os_finish task_wait
        task_drain)
    target_link_options(test_driver INTERFACE LINKER:--wrap=${wait},--undefined=__wrap_${wait})
endforeach()

foreach(name bank clock controls export keeping kept_work lesson marking opening panel photo pointers
        replay thumbnails tools weather)
    ripple_test(window ${name} test_driver)
endforeach()
foreach(name clock export replay)
    target_compile_definitions(window_${name}_test PRIVATE RIPPLE_PROGRAM="$<TARGET_FILE:ripple>"
        RELEASED="${PROJECT_SOURCE_DIR}/tests/files/released/1.0/")
    add_dependencies(window_${name}_test ripple)
endforeach()
