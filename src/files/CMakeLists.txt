pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET GLOBAL libzip>=1.7 zlib)
ripple_part(files
    SOURCES autosave.c container.c document.c ini_file.c land_file.c launch.c members.c
        migrations.c preferences.c scene_keys.c scene_read.c scene_save.c scene_write.c store.c
    USES ripple_sim ripple_video PkgConfig::SDL2 PkgConfig::ZIP)
