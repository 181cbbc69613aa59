#!/bin/sh
# After ./bootstrap package: checks the package with lintian, and then installs it in a bare Debian,
# plays it there and removes it. Needs lintian and debootstrap, and to be root.
# Usage: build-aux/check-package.sh [ROOT]    ROOT is made if it is not there
set -eu
top=$(cd "$(dirname "$0")/.." && pwd)
root=${1:-$top/build-package/root}

lintian --fail-on error,warning --display-info "$top"/build-package/*.changes

# shellcheck disable=SC1091 # of this system
[ -d "$root" ] || debootstrap --variant=minbase "$(. /etc/os-release && echo "$VERSION_CODENAME")" "$root"
cp "$top"/build-package/hookshot-heroes_*.deb "$root/tmp/game.deb"
inside() { chroot "$root" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin:/usr/games HOME=/tmp "$@"; }
inside apt-get update -qq
inside env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends /tmp/game.deb

inside hookshot-heroes --simulate --autoplay --rooms 3 | grep '"outcome":"won"'
# On a terminal: the title comes up, and Q quits.
(sleep 2 && printf q) |
    script -qec "stty rows 24 cols 80; chroot '$root' env -i TERM=xterm HOME=/tmp /usr/games/hookshot-heroes" /dev/null |
    grep -c 'start here'

inside apt-get purge -qq hookshot-heroes
find "$root/usr" "$root/etc" -iname '*hookshot*' | diff /dev/null -
echo "ok: it installs, plays and leaves nothing behind"
