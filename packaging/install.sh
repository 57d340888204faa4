#!/bin/sh
# [PREFIX=/usr/local] [DESTDIR=] install.sh [--uninstall]: installs the Larder that lies beside this
# script, or removes it. It starts nothing, and never deletes data or settings.
set -eu
umask 022
tree=$(dirname "$0")
prefix=${PREFIX:-/usr/local}
prefix=${prefix%/}
root=${DESTDIR:-}
settings=etc/default/larder
unit=lib/systemd/system/larder.service
files="bin/larder share/man/man1/larder.1 share/doc/larder/copyright
    share/bash-completion/completions/larder share/zsh/site-functions/_larder
    share/fish/vendor_completions.d/larder.fish"

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# systemd looks for units under these alone.
has_service() { [ "$prefix" = /usr ] || [ "$prefix" = /usr/local ]; }

check_libraries() {
    reason=$("$tree/bin/larder" --version 2>&1) && return
    advice="Build Larder on this machine instead."
    [ ! -f "$tree/packages.txt" ] ||
        advice="On the Debian release that it was built for: sudo xargs -a $tree/packages.txt apt-get install -y"
    fail "Larder does not run here: $reason" "$advice"
}

check_writable() {
    folder=$root$prefix/bin
    while [ ! -e "$folder" ]; do folder=$(dirname "$folder"); done
    [ -w "$folder" ] ||
        fail "You may not write to $folder." "Use sudo, or a place of your own: PREFIX=\$HOME/.local"
}

install_files() {
    for file in $files; do
        mode=644
        [ "$file" != bin/larder ] || mode=755
        # This unlinks the old file, so that a server that is running keeps its executable.
        install -D -m $mode "$tree/$file" "$root$prefix/$file"
    done
    if has_service; then
        sed "s|=/usr/bin/larder|=$prefix/bin/larder|" "$tree/$unit" >"$root$prefix/$unit"
        [ -e "$root/$settings" ] || install -D -m 644 "$tree/$settings" "$root/$settings"
    fi
    [ -z "$root" ] || return 0
    echo "Installed $prefix/bin/larder."
    if has_service; then
        echo "To run it as a service, or to restart that after an upgrade:"
        echo "  sudo systemd-sysusers && sudo systemctl daemon-reload"
        echo "  sudo systemctl enable larder && sudo systemctl restart larder"
        echo "  sudo larder invite"
    fi
}

remove_files() {
    [ -e "$root$prefix/bin/larder" ] ||
        fail "There is no $root$prefix/bin/larder." "Give the PREFIX that it was installed with."
    if has_service && [ -z "$root" ] && [ -d /run/systemd/system ] &&
        { systemctl --quiet is-active larder || systemctl --quiet is-enabled larder; }; then
        fail "The service is in use." "Stop it first: sudo systemctl disable --now larder"
    fi
    for file in $files; do rm -f "$root$prefix/$file"; done
    rmdir "$root$prefix/share/doc/larder" 2>/dev/null || true
    echo "Removed Larder from $root$prefix. Its data and settings stay."
}

case $prefix in
/* | "") ;;
*) fail "PREFIX must start with a slash, and $prefix does not." "For your home folder: PREFIX=\$HOME/.local" ;;
esac
if has_service; then files="$files $unit lib/sysusers.d/larder.conf"; fi

case ${1:-} in
"")
    check_libraries
    check_writable
    install_files
    ;;
--uninstall)
    check_writable
    remove_files
    ;;
*) echo "Usage: [PREFIX=/usr/local] [DESTDIR=] $0 [--uninstall]" >&2 && exit 2 ;;
esac
