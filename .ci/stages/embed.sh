#!/usr/bin/env bash
# libripple as another project meets it: installed and moved, through pkg-config, and fetched.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"

install_packages build-essential cmake pkg-config git libsdl2-dev

fail() {
    say "$@"
    exit 1
}

configure -DRIPPLE_APP=OFF -DRIPPLE_TESTS=OFF -DRIPPLE_WERROR=ON -DCMAKE_INSTALL_LIBDIR=lib
compile
work=$(realpath "$build")/users
prefix=$work/moved
rm -rf "$work"
cmake --install "$build" --prefix "$work/installed" >/dev/null
mv "$work/installed" "$prefix"
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
version=$(pkg-config --modversion ripple)
soname=libripple.so.1

! find "$prefix" ! -type d -printf '%P\n' |
    grep -vE '^(include/ripple/|lib/(libripple\.|cmake/ripple/|pkgconfig/ripple\.pc))' ||
    fail "more than the library is installed"
for system in /usr /usr/local; do
    DESTDIR=$work/staged cmake --install "$build" --prefix $system >/dev/null
    ! grep rpath "$work/staged$system/lib/pkgconfig/ripple.pc" || fail "$system has a run path"
done

strict=(-fsyntax-only -Wall -Wextra -Wpedantic -Werror -I"$prefix/include")
for header in include/ripple/*.h; do
    "${CC:-cc}" -x c -std=c11 "${strict[@]}" - <<<"#include <${header#include/}>"
    "${CXX:-c++}" -x c++ -std=c++11 "${strict[@]}" - <<<"#include <${header#include/}>"
done

# symbols NM_OPTION... FILE
symbols() {
    nm --format=just-symbols "$@" | sort -u
}

sed -n 's/^RIPPLE_API [^(]*\(ripple_[a-z0-9_]*\)(.*/\1/p' include/ripple/*.h | sort >"$work/public"
symbols --dynamic --defined-only "$prefix/lib/$soname" | diff "$work/public" - ||
    fail "the shared library's exports are not the headers' functions"
symbols --extern-only --defined-only "$prefix/lib/libripple.a" >"$work/defined"
! grep -v '^ripple_' "$work/defined" || fail "the static library has names without the prefix"
symbols --undefined-only "$prefix/lib/libripple.a" >"$work/used"
! grep -E 'alloc$|memalign$' "$work/used" | grep -vx calloc ||
    fail "the library allocates where the memory test does not watch"

# needs FILE prints the shared libraries that it loads.
needs() {
    objdump --private-headers "$1" | awk '$1 == "NEEDED" { print $2 }'
}

! needs "$prefix/lib/$soname" | grep -vE '^(lib[cm]\.so|ld-)' || fail "more than libc is needed"

# Linking every function shows that each has C linkage.
{
    echo '#include <ripple/ripple.h>'
    sed 's/.*/auto *use_& = &;/' "$work/public"
    echo 'int main() {}'
} | "${CXX:-c++}" -x c++ - -I"$prefix/include" -L"$prefix/lib" -lripple -o "$work/from_cxx"

# draws static|shared PROGRAM: it is linked that way, and paints what the first program did.
draws() {
    local linked=static
    [[ $(needs "$2") != *"$soname"* ]] || linked=shared
    [[ $linked == "$1" ]] || fail "$2 is $linked, not $1"
    rm -f "$work/pond.ppm"
    (cd "$work" && "$2" >said)
    [[ $(<"$work/said") == "libripple $version: "* ]] || fail "$2 is not of version $version"
    [[ -f $work/first.ppm ]] || cp "$work/pond.ppm" "$work/first.ppm"
    cmp "$work/pond.ppm" "$work/first.ppm"
    echo "ran ${2#"$work"/}"
}

# builds NAME SOURCE_FOLDER CMAKE_OPTION...
builds() {
    cmake -S "$2" -B "$work/$1" --log-level=WARNING "${@:3}"
    cmake --build "$work/$1" --parallel "$(processors)" >/dev/null
}

builds found docs/example -DCMAKE_PREFIX_PATH="$prefix" -DPOND_BOAT=ON \
    -DCMAKE_C_FLAGS='-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror'
draws static "$work/found/pond"
draws shared "$work/found/pond_shared"

# 120 steps at full throttle cover 0.012 * (1 + 2 + ... + 120) cells, and lift the boat on its wake.
sailed=$(SDL_VIDEODRIVER=dummy "$work/found/boat" 120)
[[ $sailed =~ ^sailed\ 87\ cells,\ and\ floats\ at\ [1-9][0-9]{2,3}$ ]] || fail "the boat $sailed"
echo "ran found/boat"

# pkg-config escapes spaces with backslashes, which xargs understands.
pkg-config --cflags --libs ripple | xargs "${CC:-cc}" docs/example/pond.c -o "$work/pc_shared"
pkg-config --cflags --libs --static ripple |
    xargs "${CC:-cc}" docs/example/pond.c -static -o "$work/pc_static"
draws shared "$work/pc_shared"
draws static "$work/pc_static"

# A repository of the working tree, so that changes not yet committed are fetched too.
git init --quiet --initial-branch=main "$work/repository"
cp -r CMakeLists.txt include src tests "$work/repository"
git -C "$work/repository" add .
git -C "$work/repository" -c user.name=ci -c user.email=ci@invalid -c commit.gpgsign=false \
    commit --quiet --message=Snapshot

# Only our own .pc file is in sight, so a search for SDL, OpenGL or cmocka would find nothing.
mkdir "$work/parent"
cat >"$work/parent/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.21)
project(parent LANGUAGES C)
add_custom_target(ripple)
add_subdirectory("$PWD/docs/example" example)
END
CFLAGS=-ffast-math builds fetched "$work/parent" -DPOND_RIPPLE_URL="file://$work/repository" \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
draws static "$work/fetched/example/pond"
draws shared "$work/fetched/example/pond_shared"
grep '"command".*example/pond\.c' "$work/fetched/compile_commands.json" >"$work/commands"
! sed 's/ -ffast-math//' "$work/commands" | grep -E ' -(W|f|m|O|D|std)' ||
    fail "our flags reach the parent's targets"
! grep -iE '^[a-z0-9_]*(sdl|opengl|epoxy|cmocka|pkg_config)' "$work/fetched/CMakeCache.txt" ||
    fail "the fetched library looked for the program's dependencies"
cmake --install "$work/fetched" --prefix "$work/unwanted" >/dev/null
[[ ! -e $work/unwanted ]] || fail "the fetched library installs itself with its parent"

# optimisation prints each -O option that the fetched library's files are compiled with, or none.
optimisation() {
    grep '"command".*/src/core/' "$work/fetched/compile_commands.json" |
        sed -E 's/.* (-O[^ ]*) .*/\1/; t; s/.*/none/' | sort -u
}

[[ $(optimisation) == -O3 ]] || fail "with no build type, the fetched library is not optimised"
cmake "$work/fetched" --log-level=WARNING -DCMAKE_BUILD_TYPE=Debug >/dev/null
[[ $(optimisation) == none ]] || fail "the fetched library is optimised in a Debug build"
