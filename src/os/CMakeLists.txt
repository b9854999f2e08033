# Files, paths and child programs, on top of whichever platform.h this operating system needs.
ripple_part(os SOURCES files.c paths.c portable.c DESKTOP disk.c programs.c USES ripple_common)
if(EMSCRIPTEN)
    target_sources(ripple_os PRIVATE posix.c posix_folders.c web.c)
    target_compile_definitions(ripple_os PRIVATE _XOPEN_SOURCE=700)
    return()
endif()
find_package(Threads REQUIRED)
target_link_libraries(ripple_os PUBLIC Threads::Threads)
if(WIN32)
    target_sources(ripple_os PRIVATE windows.c windows_dialog.c windows_file_manager.c
        windows_programs.c)
    target_link_libraries(ripple_os PRIVATE advapi32 ole32 shell32 uuid)
else()
    target_sources(ripple_os PRIVATE posix.c posix_dialog.c posix_disk.c posix_file_manager.c
        posix_folders.c posix_programs.c)
    target_compile_definitions(ripple_os PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE
        _FILE_OFFSET_BITS=64)
endif()
