#!/usr/bin/env bash
# licences.sh LIBRARIES PACKAGE... prints the versions and then the terms of the libraries that
# recipes.sh built in that folder, and of the Debian packages of which a program holds a part.
set -euo pipefail
libraries=$1
built_in=("${@:2}")

for file in "$libraries"/versions/*; do
    echo "${file##*/} $(<"$file")"
done
dpkg-query --show --showformat='${Package} ${Version}\n' "${built_in[@]}"
for file in "$libraries"/versions/*; do
    printf '\n\n######## %s\n' "${file##*/}"
    cat "$libraries/licences/${file##*/}.txt"
done
for package in "${built_in[@]}"; do
    printf '\n\n######## %s\n\n' "$package"
    cat "/usr/share/doc/$package/copyright"
done
