#!/usr/bin/env bash
# Takes nasm's place while ffmpeg is built. nasm expands the macros again in each of its passes,
# which is most of its time on these sources. Here they are expanded once, beforehand. The
# instructions are the same, but the padding between them is in single bytes.
set -euo pipefail
nasm=$(command -pv nasm)
arguments=("$@")
while (($# > 0)) && [[ $1 != -o ]]; do shift; done
(($# > 0)) || exec "$nasm" "${arguments[@]}"

"$nasm" -E "${arguments[@]}"
mv "$2" "$2.expanded"
"$nasm" -f win64 -o "$2" "$2.expanded"
