# Installs libripple with a CMake package and a pkg-config file, neither of which names the prefix.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ripple)

install(TARGETS ripple_core ripple_shared EXPORT ripple
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ripple TYPE INCLUDE)

# With no other package to find, the list of targets is the whole configuration.
install(EXPORT ripple NAMESPACE ripple:: FILE rippleConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(rippleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rippleConfigVersion.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH way_to_headers
    ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})

# The loader searches only the system's prefixes. Under any other, such as ~/.local, a program needs
# a run path to find the shared library. `cmake --install --prefix` may still change the prefix, so
# both files are made now, and one is chosen then.
set(run_path "")
configure_file(ripple.pc.in system/ripple.pc @ONLY)
if(UNIX)
    set(run_path "-Wl,-rpath,\${libdir} ")
endif()
configure_file(ripple.pc.in elsewhere/ripple.pc @ONLY)
install(CODE [[
    set(ripple_place elsewhere)
    if(CMAKE_INSTALL_PREFIX MATCHES "^(/usr(/local)?)?/*$")
        set(ripple_place system)
    endif()]])
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/\${ripple_place}/ripple.pc"
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
