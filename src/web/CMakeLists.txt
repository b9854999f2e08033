# The app in a browser, as ripple.js and ripple.wasm. packaging/web/build.sh adds the page.
if(NOT EMSCRIPTEN)
    return()
endif()

# Each browser_NAME that the C declares calls the page's NAME.
file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/web*.c)
file(GLOB own_sources CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS web_sources own_sources)
    file(READ ${source} text)
    string(REGEX MATCHALL "browser_[a-z0-9_]+\\(" found "${text}")
    list(APPEND imports ${found})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
endforeach()
list(REMOVE_DUPLICATES imports)
list(TRANSFORM imports REPLACE "browser_(.*)\\("
    "browser_\\1: function() { return Module['browser']['\\1'].apply(null, arguments) }")
list(JOIN imports ",\n" imports)
file(CONFIGURE OUTPUT imports.js CONTENT "mergeInto(LibraryManager.library, {\n${imports}\n});\n")

add_executable(ripple controls.c input.c main.c)
target_link_libraries(ripple PRIVATE ripple_window)
target_link_options(ripple PRIVATE -O2 --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
    -sASYNCIFY -sIMPORTED_MEMORY -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sMAX_WEBGL_VERSION=2
    -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,GL,UTF8ToString
    "SHELL:--js-library ${CMAKE_CURRENT_BINARY_DIR}/imports.js")
set_property(TARGET ripple APPEND PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/imports.js)

# Scenes and shaders are small and many, so they are built in. The rest is fetched.
get_target_property(names ripple_common ASSET_NAMES)
get_target_property(paths ripple_common ASSET_PATHS)
foreach(asset IN ZIP_LISTS names paths)
    if(asset_0 MATCHES "^(scenes|shaders)/")
        target_link_options(ripple PRIVATE "SHELL:--embed-file \"${asset_1}@/assets/${asset_0}\"")
        set_property(TARGET ripple APPEND PROPERTY LINK_DEPENDS ${asset_1})
    else()
        string(REGEX REPLACE "^font$" font.otf asset_0 ${asset_0}) # some hosts need an ending
        configure_file(${asset_1} ${PROJECT_BINARY_DIR}/site/assets/${asset_0} COPYONLY)
    endif()
endforeach()

add_subdirectory(tag)
