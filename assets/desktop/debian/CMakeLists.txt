# The .deb: everything that is installed, and the papers that Debian asks for.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Ripple authors <authors@ripple.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "water on your own picture")
set(CPACK_PACKAGE_DESCRIPTION
    "Ripple puts water on a picture. Click it and it ripples, as a flat pond or
as a pool in 3D. It also writes pictures and clips without a display.

This package has the program, the frei0r filter and the library.")
# So that the rules of installation see the real prefix, and not the folder that is packed.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL and epoxy load OpenGL at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, zenity | kdialog")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, fonts-noto-color-emoji")
# A newer libheif keeps its HEVC decoder in a plug-in, which it may only suggest.
set(hevc_decoder libheif-plugin-libde265)
if(HEIF_FOUND)
    execute_process(COMMAND apt-cache show ${hevc_decoder} OUTPUT_VARIABLE offered ERROR_QUIET)
    if(offered MATCHES "Package: ${hevc_decoder}")
        string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", ${hevc_decoder}")
    endif()
endif()
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(made ${CMAKE_CURRENT_BINARY_DIR})
string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in changelog @ONLY)
execute_process(COMMAND ${compress} ${made}/changelog COMMAND_ERROR_IS_FATAL ANY)

file(READ ${PROJECT_SOURCE_DIR}/LICENSE copyright)
if(RIPPLE_FONT MATCHES "/Inter-[^/]*$")
    string(APPEND copyright "\nThe built-in font is Inter, Copyright The Inter Project Authors,\n"
        "under the SIL Open Font License, Version 1.1.\n")
    # The licence must travel with the font, so its text comes from the font's own package.
    set(font_papers /usr/share/doc/fonts-inter/copyright)
    if(EXISTS ${font_papers})
        file(READ ${font_papers} papers)
        string(REGEX MATCH "\nLicense: OFL-1.1\n( [^\n]*\n)+" font_licence "${papers}")
        string(APPEND copyright "${font_licence}")
    endif()
endif()
file(WRITE ${made}/copyright "${copyright}")
install(FILES ${made}/copyright ${made}/changelog.gz DESTINATION ${CMAKE_INSTALL_DOCDIR})

include(CPack)
