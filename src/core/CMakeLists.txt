# libripple. It depends on libc and libm alone.
set(sources
    base.c classic.c drops.c field.c memory.c sampling.c shore.c swell.c water.c water_bed.c
    water_draw.c water_lattice.c water_rows.c water_shore.c kernels/choose.c kernels/scalar.c)

# Only a kernel's own file is compiled for its instruction set; choose.c picks one at run time.
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
        list(APPEND sources kernels/sse2.c kernels/avx2.c kernels/avx512.c)
        set(kernel_family RIPPLE_HAS_X86_KERNELS)
        set_source_files_properties(kernels/avx2.c PROPERTIES COMPILE_OPTIONS -mavx2)
        set_source_files_properties(kernels/avx512.c PROPERTIES
            COMPILE_OPTIONS "-mavx512f;-mavx512bw")
    elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
        list(APPEND sources kernels/neon.c)
        set(kernel_family RIPPLE_HAS_NEON_KERNELS)
    endif()
endif()

add_library(ripple_core STATIC ${sources})
add_library(ripple::ripple ALIAS ripple_core)
set_target_properties(ripple_core PROPERTIES
    OUTPUT_NAME ripple POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(ripple_core PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(ripple_core PRIVATE ${kernel_family})
target_link_libraries(ripple_core PUBLIC m)
