# ripple_water, the frei0r filter. It uses libripple's public headers, and the program's rain.
find_path(RIPPLE_FREI0R_INCLUDE frei0r.h)
if(NOT PROJECT_IS_TOP_LEVEL OR NOT RIPPLE_FREI0R_INCLUDE OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    message(STATUS "The frei0r filter is left out: it needs frei0r.h, Linux and a top-level build")
    return()
endif()

add_library(ripple_frei0r_objects OBJECT filter.c host_clock.c shower.c ../sim/rain.c)
target_include_directories(ripple_frei0r_objects PUBLIC ..)
set_target_properties(ripple_frei0r_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(ripple_frei0r_objects SYSTEM PUBLIC ${RIPPLE_FREI0R_INCLUDE})
target_compile_definitions(ripple_frei0r_objects PRIVATE _GNU_SOURCE) # for dladdr
target_link_libraries(ripple_frei0r_objects PUBLIC ripple::ripple ${CMAKE_DL_LIBS})

set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
add_library(ripple_frei0r MODULE)
target_link_libraries(ripple_frei0r PRIVATE ripple_frei0r_objects)
target_link_options(ripple_frei0r PRIVATE "LINKER:--version-script=${exports}")
set_target_properties(ripple_frei0r PROPERTIES PREFIX "" OUTPUT_NAME ripple_water
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/frei0r LINK_DEPENDS ${exports})

# It is installed with the program, so that the library can be installed alone.
if(NOT RIPPLE_APP)
    return()
endif()
# Hosts look in lib/frei0r-1 whatever the system's own folder for libraries is.
install(TARGETS ripple_frei0r DESTINATION lib/frei0r-1)
include(GNUInstallDirs)
install(FILES kdenlive.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/kdenlive/effects
    RENAME ripple_water.xml)
