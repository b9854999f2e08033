#!/usr/bin/env bash
# package.sh FOLDER CMAKE_OPTION... builds ripple.exe there, with its zip and its installer.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
root=${here%/*/*}
build=$(realpath -m "$1")
libraries=$build/libraries

bash "$here/libraries.sh" "$libraries"

echo "building Ripple for Windows" >&2
cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING --toolchain "$here/toolchain.cmake" \
    -DCMAKE_PREFIX_PATH="$libraries" -DCMAKE_EXE_LINKER_FLAGS='-static -s' \
    -DRIPPLE_TESTS=OFF "${@:2}"
cmake --build "$build" --target ripple --parallel "$(nproc)"

# Debian's packages of which the program holds a part.
built_in=(fonts-inter libcglm-dev mingw-w64-common gcc-mingw-w64-base)

describe_libraries() {
    echo "ripple.exe holds these, as Debian's packages name and number them. Their terms follow."
    echo "fribidi, libde265, libexif and libheif are under the LGPL. To link Ripple with your own"
    echo "version of one, change packaging/windows/libraries.sh in Ripple's source, and use"
    echo "./run windows."
    echo
    bash "$here/../licences.sh" "$libraries" "${built_in[@]}"
}

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
name=ripple-$version-windows
cd "$build"
rm -rf ripple-*-windows ripple-*-windows.zip ripple-*-windows-setup.exe
mkdir "$name"
cp ripple.exe ripple.com "$name"
cp "$root/LICENSE" "$name/ripple-licence.txt"
describe_libraries >"$name/ripple-libraries.txt"
zip -qr "$name.zip" "$name"
makensis -V2 -WX -DVERSION="$version" -DFILES="$build/$name" -DOUT="$build/$name-setup.exe" \
    -DICON="$build/packaging/windows/ripple.ico" "$here/installer.nsi"
