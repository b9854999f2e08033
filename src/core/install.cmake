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
configure_file(ripple.pc.in ripple.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ripple.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
