#!/usr/bin/env bash
# Builds the .deb, validates it, installs it, uses it from a desktop, and removes it again.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"

if is_installed ripple; then
    say "the package ripple is installed, and this stage would remove it; remove it first"
    exit 1
fi
install_packages "${app_packages[@]}" "${test_packages[@]}" file lintian man-db \
    desktop-file-utils appstream shared-mime-info libglib2.0-bin

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Through apt, which waits its turn if another installation is under way.
apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq --yes \
        -o DPkg::Lock::Timeout=300 -o Dpkg::Use-Pty=0 "$@"
}

remove() {
    if is_installed ripple; then apt_get purge ripple; fi
}

rm -f build/ripple_*.deb
./run package
package=$(realpath build/ripple_*.deb)
lintian --fail-on error "$package"

trap remove EXIT
apt_get install --no-install-recommends --no-remove "$package"
desktop-file-validate /usr/share/applications/ripple.desktop
appstreamcli validate --no-net /usr/share/metainfo/invalid.ripple.Ripple.metainfo.xml
RIPPLE=/usr/bin/ripple RIPPLE_PACKAGE=$package run_python_check installed_check

mapfile -t files < <(dpkg-query --listfiles ripple | grep ripple)
remove
for file in "${files[@]}"; do
    if [[ -e $file ]]; then
        say "removing the package left $file behind"
        exit 1
    fi
done
