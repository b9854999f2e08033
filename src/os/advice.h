/* The words that differ between systems, most of them remedies in error messages. */
#ifndef OS_ADVICE_H
#define OS_ADVICE_H

#ifdef __EMSCRIPTEN__
#define DESKTOP_OR_WEB(on_desktop, in_browser) in_browser
#else
#define DESKTOP_OR_WEB(on_desktop, in_browser) on_desktop
#endif

#ifdef _WIN32
#define ADVICE_FFMPEG "install Ripple again, or keep its tools folder beside ripple.exe"
#define ADVICE_DECODER "put a full ffmpeg.exe and ffprobe.exe beside ripple.exe"
#define ADVICE_OPENGL "install the graphics card's own driver"
#define ADVICE_CHOOSER "try again"
#define ADVICE_FILE_MANAGER "open its folder yourself"
#define ADVICE_LIBRARY(text) "" /* the libraries are built in, so the user can add none */
#else
#ifdef __APPLE__
#define ADVICE_FFMPEG "install ffmpeg, with Homebrew: brew install ffmpeg"
#else
#define ADVICE_FFMPEG "install ffmpeg, on Debian or Ubuntu with: sudo apt install ffmpeg"
#endif
#define ADVICE_DECODER "install an ffmpeg that has one"
#define ADVICE_OPENGL "install Mesa (libegl1 and libgl1-mesa-dri)"
#define ADVICE_CHOOSER "install zenity or kdialog"
#define ADVICE_FILE_MANAGER DESKTOP_OR_WEB("install one, with xdg-utils", "export it again")
#define ADVICE_LIBRARY(text) text
#endif

#endif
