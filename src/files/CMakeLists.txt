pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
ripple_part(files
    SOURCES ini_file.c preferences.c scene_keys.c scene_read.c scene_write.c
    USES ripple_os ripple_sim PkgConfig::INIH)
