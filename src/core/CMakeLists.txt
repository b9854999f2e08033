# libripple. It depends on libc and libm alone.
set(sources
    base.c memory.c water.c
    field/drift.c field/drops.c field/field.c field/floater.c field/hull.c field/sampling.c
    field/scroll.c field/shallows.c field/shore.c field/step.c field/walls.c
    swell/swell.c
    look/bed.c look/look.c
    pond/classic.c pond/draw.c pond/lattice.c pond/light.c pond/plane.c pond/pond.c
    lake/calm.c lake/courses.c lake/fill.c lake/flow.c lake/lake.c lake/mirror.c lake/rows.c
    sprites/cutout.c sprites/layer.c sprites/spine.c sprites/sprites.c
    kernels/choose.c kernels/scalar.c)

# Only a kernel's own file is compiled for its instruction set; choose.c picks one at run time.
if(EMSCRIPTEN)
    list(APPEND sources kernels/wasm.c)
    # Every browser with SIMD128 has these.
    add_compile_options(-mnontrapping-fptoint -mbulk-memory -msign-ext)
    # Clang would keep a loop's loads for its next turn, and then could not vectorise it. It would
    # also fill only half of each vector of 16-bit numbers in a loop that has floats.
    set(wasm_kernel_options -mllvm -enable-load-pre=false -mllvm -force-vector-width=8)
    set(wasm_kernel_options ${wasm_kernel_options} PARENT_SCOPE) # the tag compiles its own
    set_source_files_properties(kernels/wasm.c PROPERTIES COMPILE_OPTIONS "${wasm_kernel_options}")
    option(RIPPLE_SCALAR "Keep RIPPLE_SIMD_SCALAR, which adds to every visitor's download" OFF)
    set(kernel_family
        RIPPLE_HAS_WASM_KERNELS $<$<NOT:$<BOOL:${RIPPLE_SCALAR}>>:RIPPLE_LACKS_SCALAR_KERNELS>)
elseif(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
        list(APPEND sources kernels/sse2.c kernels/ssse3.c kernels/avx2.c kernels/avx512.c)
        set(kernel_family RIPPLE_HAS_X86_KERNELS)
        set_source_files_properties(kernels/ssse3.c PROPERTIES COMPILE_OPTIONS -mssse3)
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
set_target_properties(ripple_core PROPERTIES EXPORT_NAME ripple)
set(libraries ripple_core)

if(NOT EMSCRIPTEN) # which has no shared libraries
    # Windows marks exports as it compiles, so only there does it need objects of its own.
    if(WIN32)
        add_library(ripple_shared SHARED ${sources})
    else()
        add_library(ripple_shared SHARED $<TARGET_OBJECTS:ripple_core>)
    endif()
    add_library(ripple::shared ALIAS ripple_shared)
    # The soname's number rises only when programs that were linked before would break.
    set_target_properties(ripple_shared PROPERTIES EXPORT_NAME shared LINKER_LANGUAGE C
        DEFINE_SYMBOL RIPPLE_BUILDING_SHARED
        VERSION ${PROJECT_VERSION} SOVERSION 1)
    set_target_properties(ripple_shared PROPERTIES
        EXCLUDE_FROM_ALL $<NOT:$<BOOL:${RIPPLE_INSTALL}>>)
    list(APPEND libraries ripple_shared)
endif()

include(GNUInstallDirs)
foreach(library ${libraries})
    set_target_properties(${library} PROPERTIES
        OUTPUT_NAME ripple POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
    target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_include_directories(${library} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(${library} PRIVATE ${kernel_family})
    target_link_libraries(${library} PUBLIC m)
    # A host with no build type, or with one of its own, would leave the kernels unoptimised.
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${library} PRIVATE
            $<$<NOT:$<CONFIG:Debug,Release,RelWithDebInfo,MinSizeRel>>:-O3>)
    endif()
    # GCC spills AVX registers with aligned moves, though Windows aligns the stack to 16 bytes only.
    if(WIN32 AND CMAKE_C_COMPILER_ID STREQUAL GNU AND kernels/avx2.c IN_LIST sources)
        target_compile_options(${library} PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
endforeach()

if(RIPPLE_INSTALL)
    include(install.cmake)
endif()
