ripple_test(photo graph ripple_photo)
foreach(name water waterline)
    ripple_test(photo ${name} ripple_photo ripple_picture)
    target_compile_definitions(photo_${name}_test PRIVATE
        PHOTOS="${PROJECT_SOURCE_DIR}/../shared/photos")
endforeach()

# The benchmark of finding water. The target `bench` runs it first.
if(TARGET bench)
    add_executable(bench_finding finding_bench.c user.c)
    target_link_libraries(bench_finding PRIVATE bench_timing ripple_photo ripple_picture)
    add_custom_target(run_bench_finding bench_finding ${PROJECT_SOURCE_DIR}/../shared/water-masks
        USES_TERMINAL VERBATIM)
    add_dependencies(bench run_bench_finding)
endif()
