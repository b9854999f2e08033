#!/usr/bin/env bash
# package.sh FOLDER CMAKE_OPTION... builds ripple.exe and its ffmpeg there, with their zip, their
# installer and ffmpeg's source.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
root=${here%/*/*}
# shellcheck source=.ci/packages.sh
source "$root/.ci/packages.sh"
build=$(realpath -m "$1")
libraries=$build/libraries ffmpeg=$build/ffmpeg

# Side by side, since each leaves a processor idle while it downloads or configures.
bash "$here/ffmpeg.sh" "$ffmpeg" &
trap wait EXIT
bash "$here/libraries.sh" "$libraries"

echo "building Ripple for Windows" >&2
cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING --toolchain "$here/toolchain.cmake" \
    -DCMAKE_PREFIX_PATH="$libraries" -DCMAKE_EXE_LINKER_FLAGS='-static -s' \
    -DRIPPLE_TESTS=OFF "${@:2}"
cmake --build "$build" --target ripple --parallel "$(nproc)"
wait $!

# Debian's packages of which the program holds a part.
runtime=(mingw-w64-common gcc-mingw-w64-base)
built_in=(fonts-inter libcglm-dev "${runtime[@]}")

describe_libraries() {
    echo "ripple.exe holds these, as Debian's packages name and number them. Their terms follow."
    echo "fribidi, libde265, libexif and libheif are under the LGPL. To link Ripple with your own"
    echo "version of one, change packaging/windows/libraries.sh in Ripple's source, and use"
    echo "./run windows."
    echo
    bash "$here/../licences.sh" "$libraries" "${built_in[@]}"
}

describe_ffmpeg() {
    cat <<END
ffmpeg.exe and ffprobe.exe are FFmpeg's programs, cut down to what Ripple uses. Ripple starts them,
and is not linked with them. They are free software with no warranty, under the GNU General Public
License, version 2 or later. They are based in part on the work of the Independent JPEG Group.

Their whole source, with the scripts that built them, is in this file:

    $source_name.tar

It is made with Ripple's installer and zip. Whoever passes those on must offer it with them.

They hold these, as Debian's packages name and number them. Their terms follow.

END
    bash "$here/../licences.sh" "$ffmpeg" "${runtime[@]}"
}

describe_source() {
    cat <<END
This is the source of the ffmpeg.exe and ffprobe.exe in Ripple $version for Windows.

ffmpeg/sources holds Debian's source packages, with the authors' archives and Debian's patches.
packaging holds Ripple's scripts, which are under the terms in LICENSE. The programs were built on
$(sed -n 's/^PRETTY_NAME="\(.*\)"/\1/p' /etc/os-release). To build them again, in ffmpeg/bin:

    sudo apt install ${windows_app_packages[*]}
    bash packaging/windows/ffmpeg.sh ffmpeg
END
}

pack_source() {
    mkdir -p "$source_name"/{ffmpeg,packaging/windows}
    cp -r "$ffmpeg/sources" "$source_name/ffmpeg"
    cp "$here"/../{recipes,sources}.sh "$source_name/packaging"
    cp "$here"/{ffmpeg.sh,quick-nasm.sh,toolchain.cmake} "$source_name/packaging/windows"
    cp "$root/LICENSE" "$source_name"
    describe_source >"$source_name/README.txt"
    tar --create --owner=0 --group=0 --remove-files --file "$source_name.tar" "$source_name"
}

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
name=ripple-$version-windows
source_name=$name-ffmpeg-source
cd "$build"
rm -rf ripple-*-windows*
mkdir -p "$name/tools"
cp ripple.exe ripple.com "$name"
cp "$root/LICENSE" "$name/ripple-licence.txt"
describe_libraries >"$name/ripple-libraries.txt"
cp "$ffmpeg"/bin/{ffmpeg,ffprobe}.exe "$name/tools"
describe_ffmpeg >"$name/tools/ffmpeg-licence.txt"
pack_source
zip -qr "$name.zip" "$name"
makensis -V2 -WX -DVERSION="$version" -DFILES="$build/$name" -DOUT="$build/$name-setup.exe" \
    -DICON="$build/packaging/windows/ripple.ico" "$here/installer.nsi"
