#!/usr/bin/env bash
# build.sh SITE CMAKE_OPTION... writes the app's and the tag's static files into the folder SITE.
# What they are made from is kept beside it, in SITE-parts.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
root=${here%/*/*}
web=$root/src/web
site=$(realpath -m "$1")
parts=$site-parts
libraries=$parts/libraries
staged=$parts/site

# Debian's Emscripten finds its own modules there, whoever's Node.js runs it.
export NODE_PATH=/usr/share/nodejs
bash "$here/modules.sh"
bash "$here/libraries.sh" "$libraries"

echo "building Ripple for the web" >&2
rm -rf "$staged"
PKG_CONFIG_PATH=$libraries/lib/pkgconfig cmake -S "$root" -B "$parts" -G Ninja \
    --log-level=WARNING -DCMAKE_{PREFIX,FIND_ROOT}_PATH="$libraries" -DRIPPLE_INSTALL=OFF \
    --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" "${@:2}"
cmake --build "$parts" --parallel "$(nproc)"

# bundle ENTRY ESBUILD_OPTION...
bundle() {
    "$web/node_modules/.bin/esbuild" --bundle --minify --target=es2022 --log-level=warning \
        --outdir="$staged" "$@"
}

bundle app="$web/app/main.ts" clip-worker="$web/app/clips/worker.ts" --format=esm --splitting \
    --alias:ripple-program="$parts/src/web/ripple.js"
cp "$web"/app/{index.html,ripple.webmanifest} "$parts/src/web/ripple.wasm" "$staged"
cp "$root/assets/desktop/ripple.svg" "$staged/icon.svg"
for side in 192 512; do
    rsvg-convert --width "$side" "$staged/icon.svg" --output "$staged/icon-$side.png"
done

bash "$here/tag.sh" "$parts" "$staged"

{
    echo "Ripple is under these terms."
    cat "$root/LICENSE"
    printf '\n%s' "It holds the works below, under their own terms. libexif is under the LGPL. To link" \
        "your own version, change packaging/recipes.sh in Ripple's source, and use ./run web build." ""
    bash "$here/../licences.sh" "$libraries" emscripten fonts-inter libcglm-dev
    npm ls --prefix "$web" --omit=dev --all --parseable | tail -n +2 | while read -r module; do
        printf '\n\n######## %s, from npm\n\n' "${module##*/node_modules/}"
        cat "$module"/LICEN[CS]E*
    done
} >"$staged/licences.txt"

# Last, since it lists all that the app fetches. One file that a host refused would fail them all.
cd "$staged"
mapfile -t files < <(find . -type f -printf '%P\n' | LC_ALL=C sort |
    grep -E '^index\.html$|\.(js|wasm|otf|jpg|png|svg|webmanifest)$')
bundle "$web/offline/service-worker.ts" --define:FILES="[$(printf '"%s",' "${files[@]}" | sed 's/,$//')]" \
    --define:VERSION="\"$(cat "${files[@]}" | sha256sum | cut -c1-16)\""
rm -rf "$site"
cp -r "$staged" "$site"
