#!/usr/bin/env bash
# tag.sh PARTS SITE writes the tag, its types, its npm package's files and its demo into the folder
# SITE, from the WebAssembly in the build folder PARTS. `npm pack SITE` then makes the package.
set -euo pipefail
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
tag=$root/src/web/tag
tools=$root/src/web/node_modules/.bin
built=$1/src/web/tag
site=$2
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt")

# Each is one module that holds its WebAssembly, so that a page or a bundler needs nothing else.
# zopfli writes a gzip file that is a twentieth smaller.
for name in ripple-water ripple-water-koi; do
    zopfli --i3 -c "$built/$name.wasm" > "$built/$name.gz"
    "$tools/esbuild" "$tag/ripple-water.ts" --bundle --minify --format=esm --target=es2022 \
        --log-level=warning --loader:.gz=binary --loader:.jpg=binary \
        --alias:tag-program="$built/$name.gz" --alias:plain-bed="$(echo "$root"/assets/beds/*plain.jpg)" \
        --banner:js="/*! Ripple $version, with fflate; both under the MIT licence */" \
        --outfile="$site/$name.js"
done

"$tools/tsc" "$tag/ripple-water.ts" --declaration --emitDeclarationOnly --noCheck --noResolve \
    --stripInternal --target es2022 --outDir "$site"
sed "s/0\.0\.0/$version/" "$tag/npm-package.json" > "$site/package.json"
cp "$root/LICENSE" "$site"
cp "$root/src/web/node_modules/fflate/LICENSE" "$site/LICENSE-fflate"
cp "$tag/demo.html" "$site/tag.html"
cp "$root"/assets/scenes/*-stream.ripple "$site/assets/stream.ripple"
