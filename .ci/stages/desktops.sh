#!/usr/bin/env bash
# The test stage's build as a wallpaper, under real window managers, desktops and sway.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"

install_packages "${app_packages[@]}" "${test_packages[@]}" dbus-daemon i3-wm dwm fluxbox picom \
    mutter kwin-x11 xfwm4 xfdesktop4 pcmanfm adwaita-icon-theme librsvg2-common sway swaybg grim
# This only builds, and has nothing to do after the test stage.
./run test --show-only >/dev/null

export RIPPLE=$PWD/build/ripple
run_python_check desktops_check
run_python_check sway_check
