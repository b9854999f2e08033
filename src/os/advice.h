/* The remedies in error messages that differ between systems. */
#ifndef OS_ADVICE_H
#define OS_ADVICE_H

#ifdef _WIN32
#define ADVICE_FFMPEG                                                                              \
    "put ffmpeg.exe and ffprobe.exe beside ripple.exe, or install them with: winget install "      \
    "ffmpeg"
#define ADVICE_OPENGL "install the graphics card's own driver"
#define ADVICE_CHOOSER "try again"
#define ADVICE_LIBRARY(text) "" /* the libraries are built in, so the user can add none */
#else
#ifdef __APPLE__
#define ADVICE_FFMPEG "install ffmpeg, with Homebrew: brew install ffmpeg"
#else
#define ADVICE_FFMPEG "install ffmpeg, on Debian or Ubuntu with: sudo apt install ffmpeg"
#endif
#define ADVICE_OPENGL "install Mesa (libegl1 and libgl1-mesa-dri)"
#define ADVICE_CHOOSER "install zenity or kdialog"
#define ADVICE_LIBRARY(text) text
#endif

#endif
