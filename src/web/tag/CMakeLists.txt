# The tag's WebAssembly: ripple-water.wasm, and ripple-water-koi.wasm, which adds the koi and the
# lilies. They are the app's own C, compiled again for size and linked as a whole.
set(top ${PROJECT_SOURCE_DIR}/src)
set(sources
    common/bitmap.c common/geometry.c common/memory.c common/problem.c common/resource.c
    common/text.c common/web_pixels.c os/paths.c picture/picture.c picture/scale.c photo/waterline.c
    files/document.c files/ini_file.c files/land_file.c files/launch.c files/members.c
    files/migrations.c files/scene_keys.c files/scene_read.c
    media/backdrop.c media/cut.c media/fade.c media/named_file.c media/player.c
    view/displacement.c view/sand.c present/governor.c)
list(TRANSFORM sources PREPEND ${top}/)
file(GLOB_RECURSE whole_folders CONFIGURE_DEPENDS
    ${top}/core/*.c ${top}/settings/*.c ${top}/sim/*.c ${top}/view/life/*.c ${top}/view/pond/*.c)
list(FILTER whole_folders EXCLUDE REGEX "/(kernels/[^/]*|workers\\.c)$")
list(APPEND sources ${whole_folders} ${top}/core/kernels/choose.c ${top}/core/kernels/scalar.c
    ${top}/core/kernels/wasm.c libc.c platform.c tag.c)

set(life_pattern "/(sprites/[a-z_]*|life/[a-z_]*|living|bodies/(bodies|fish|food))\\.c$")
set(life_sources ${sources})
list(FILTER life_sources INCLUDE REGEX ${life_pattern})
list(FILTER sources EXCLUDE REGEX ${life_pattern})

add_compile_options(-mbulk-memory -mnontrapping-fptoint -msign-ext)
add_compile_definitions(RIPPLE_HAS_WASM_KERNELS RIPPLE_LACKS_SCALAR_KERNELS)
include_directories(${top} ${PROJECT_SOURCE_DIR}/include ${PROJECT_BINARY_DIR}/src/common
    ${SDL2_INCLUDE_DIRS})
# Emscripten knows nothing of the page's functions. Any other that is missing stops the page from
# loading the module.
add_link_options(-Oz -flto --no-entry -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB
    -sINITIAL_MEMORY=2MB -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)

# The files with a frame's inner loops keep the build's -O3. The linker would drop the exports and
# libc.c's functions from what it optimises as a whole.
set(cold_sources ${sources} ${life_sources} lifeless.c)
list(FILTER cold_sources EXCLUDE REGEX
    "(kernels/wasm|lake/(flow|rows)|pond/(draw|lattice|light)|field/(drift|step)|picture/scale)\\.c$")
set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS "-Oz;-flto")
set_source_files_properties(libc.c tag.c PROPERTIES COMPILE_OPTIONS -Oz)
set_source_files_properties(${top}/core/kernels/wasm.c PROPERTIES
    COMPILE_OPTIONS "${wasm_kernel_options}")

add_library(ripple_tag OBJECT ${sources})
add_executable(ripple-water $<TARGET_OBJECTS:ripple_tag> lifeless.c)
add_executable(ripple-water-koi $<TARGET_OBJECTS:ripple_tag> ${life_sources})
set_target_properties(ripple-water ripple-water-koi PROPERTIES SUFFIX .wasm)
