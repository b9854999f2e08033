ripple_part(os SOURCES files.c paths.c posix.c posix_folders.c posix_programs.c USES ripple_common)
target_compile_definitions(ripple_os PRIVATE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
