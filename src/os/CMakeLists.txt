# Files and paths, on top of whichever system.h this operating system needs.
ripple_part(os SOURCES files.c paths.c USES ripple_common)
if(WIN32)
    target_sources(ripple_os PRIVATE windows.c windows_calls.c windows_dialog.c
        windows_folders.c windows_programs.c)
    target_link_libraries(ripple_os PRIVATE advapi32 ole32 shell32 uuid)
else()
    target_sources(ripple_os PRIVATE posix.c posix_dialog.c posix_folders.c posix_programs.c)
    target_compile_definitions(ripple_os PRIVATE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
    find_package(Threads REQUIRED)
    target_link_libraries(ripple_os PRIVATE Threads::Threads)
endif()
