# Lists every asset as ASSET(number, name, path), for assets.c to build in, and the names of the
# beds and scenes for the table of settings.
set(asset_root ${PROJECT_SOURCE_DIR}/assets)
file(GLOB asset_names CONFIGURE_DEPENDS RELATIVE ${asset_root}
    ${asset_root}/beds/* ${asset_root}/masks/* ${asset_root}/scenes/* ${asset_root}/shaders/*
    ${asset_root}/textures/* ${asset_root}/desktop/*.png)
list(SORT asset_names COMPARE NATURAL)
list(TRANSFORM asset_names PREPEND ${asset_root}/ OUTPUT_VARIABLE asset_paths)
# A number before a name only gives its place among the beds or the scenes.
list(TRANSFORM asset_names REPLACE "/[0-9]+-" "/")
foreach(kind BED SCENE)
    string(TOLOWER ${kind}s folder)
    set(names ${asset_names})
    list(FILTER names INCLUDE REGEX "^${folder}/.*\\.(jpg|ripple)$")
    list(TRANSFORM names REPLACE "^.*/(.*)\\.[a-z]+$" "\"\\1\"")
    list(JOIN names ", " names)
    string(APPEND name_lists "#define ${kind}_NAMES ${names}\n")
endforeach()
file(CONFIGURE OUTPUT asset_names.inc CONTENT "${name_lists}" @ONLY)
find_file(RIPPLE_FONT NAMES Inter-Medium.otf Inter-Medium.ttf DejaVuSans.ttf segoeui.ttf Arial.ttf
    PATHS /usr/share/fonts /usr/local/share/fonts /System/Library/Fonts/Supplemental C:/Windows/Fonts
    PATH_SUFFIXES opentype/inter rsms-inter-fonts inter truetype/dejavu dejavu-sans-fonts TTF
    DOC "The font to build in" NO_CMAKE_FIND_ROOT_PATH REQUIRED)
list(APPEND asset_names font)
list(APPEND asset_paths ${RIPPLE_FONT})
set(number 0)
foreach(asset IN ZIP_LISTS asset_names asset_paths)
    math(EXPR number "${number} + 1")
    string(APPEND asset_list "ASSET(${number}, \"${asset_0}\", \"${asset_1}\")\n")
endforeach()
file(CONFIGURE OUTPUT asset_list.inc CONTENT "${asset_list}" @ONLY)
set_source_files_properties(assets.c PROPERTIES OBJECT_DEPENDS "${asset_paths}")

ripple_part(common SOURCES bitmap.c geometry.c memory.c names.c problem.c resource.c text.c
    DESKTOP assets.c WEB web_assets.c web_fibers.c web_pixels.c USES ripple_core)
set_target_properties(ripple_common PROPERTIES ASSET_NAMES "${asset_names}"
    ASSET_PATHS "${asset_paths}")
target_include_directories(ripple_common PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
