#!/usr/bin/env bash
# What ./run installs and refuses on other systems, played by stand-ins for apt and CMake.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"

mkdir -p "$build"
work=$(realpath "$build")/system

# stand_in NAME takes a script on standard input.
stand_in() {
    cat <(echo '#!/bin/bash') - >"$work/bin/$1"
    chmod +x "$work/bin/$1"
}

# system PACKAGE=VERSION... is a fresh machine without package lists, on which these are offered.
system() {
    rm -rf "$work"
    mkdir -p "$work"/{bin,.ci}
    cp run "$work"
    cp --preserve=timestamps .ci/packages.sh "$work/.ci"
    printf '%s\n' "$@" >"$work/offered"
    touch "$work/installed"
    local tool
    for tool in bash chmod dirname env grep head mkdir readlink sed sort touch; do
        ln -s "$(type -P "$tool")" "$work/bin"
    done
    stand_in sudo <<<'exec "$@"'
    stand_in dpkg-query <<'END'
grep -qxF "$3" installed && echo 'installed '
END
    stand_in apt-cache <<'END'
echo "$*" >>asked
[[ -e lists ]] || exit 0
[[ $1 == policy ]] || echo ' dpkg | 1.21 | a list'
sed -n "s/^$2=/  Candidate: /p" offered
END
    stand_in apt-get <<'END'
[[ $* != *' update' ]] || exec touch lists
printf '%s\n' "$@" >>installed
END
    stand_in cmake <<'END'
[[ $1 != -version ]] || exec sed -n 's/^cmake=/cmake version /p' offered
mkdir -p build && touch build/Makefile
echo '#!/bin/bash' >build/ripple && chmod +x build/ripple
END
}

# launch VARIABLE=VALUE...
launch() {
    (cd "$work" && env -i PATH="$work/bin" "$@" ./run 2>said)
}

fail() {
    cat "$work/said" >&2
    say "$@"
    exit 1
}

# installed PACKAGE... holds that each was installed, or with a ! before it that it was not.
installed() {
    local package
    for package in "$@"; do
        if [[ $package == !* ]]; then
            ! grep -F "${package#!}" "$work/installed" || fail "${package#!} was installed"
        else
            grep -qxF "$package" "$work/installed" || fail "$package was not installed"
        fi
    done
}

said() {
    grep -qF "$1" "$work/said" || fail "./run did not say: $1"
}

echo "an old system is refused before anything is installed"
system cmake=3.22.1 libsdl2-dev=2.0.20+dfsg-2 libsdl2-image-dev=2.0.5+dfsg1-3 \
    libsdl2-ttf-dev=2.0.18+dfsg-2 libtiff-dev=4.3.0-6 ffmpeg=7:4.4.2-0
! launch || fail "it was not refused"
[[ ! -s $work/installed && ! -e $work/build ]] || fail "something was installed or built"
said "libsdl2-dev is 2.0.20, and Ripple needs 2.0.22"
said "libsdl2-image-dev is 2.0.5, and Ripple needs 2.6"
said "libtiff-dev is 4.3.0, and Ripple needs 4.5"
said "ffmpeg is 4.4.2, and Ripple needs 5.1"
! grep -E 'cmake|ttf' "$work/said" || fail "a version that will do was blamed"

echo "newer libraries from elsewhere will do, and an old ffmpeg only warns"
stand_in pkg-config <<<'echo 10.0'
launch || fail "it was refused"
said "video and clips need the newer ffmpeg"

recent=(cmake=3.28.3 libsdl2-dev=2.30.0+dfsg-1 libsdl2-image-dev=2.8.2+dfsg-1 libtiff-dev=4.5.1-4
    ffmpeg=7:6.1.1-3 zenity=4.0.1-1 kdialog=4:23.08.5-0)

echo "a chooser and the optional packages come where they are offered, and apt is asked once"
system "${recent[@]}" libheif-plugin-libde265=1.17.6-1 libjxl-dev=0.7.0-10
launch || fail "it was refused"
installed libsdl2-dev zenity libheif-plugin-libde265 libjxl-dev '!kdialog'
rm "$work/asked"
launch || fail "the second start failed"
[[ ! -e $work/asked && ! -s $work/said ]] || fail "the second start was not quick and quiet"

echo "what is not offered is left out, and KDE gets its own chooser"
system "${recent[@]}"
launch XDG_CURRENT_DESKTOP=KDE || fail "it was refused"
installed kdialog '!zenity' '!libheif-plugin' '!libjxl'

echo "one chooser is enough"
system "${recent[@]}"
stand_in kdialog <<<''
launch || fail "it was refused"
installed libsdl2-dev '!zenity' '!kdialog'

echo "the manual has each minimum"
for row in "${minimum_versions[@]}" "ffmpeg - $minimum_ffmpeg"; do
    grep -qF "| \`${row%% *}\` | ${row##* } |" docs/install.md || fail "docs/install.md lacks $row"
done
