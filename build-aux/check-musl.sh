#!/bin/sh
# Builds and tests against musl, with an ncurses that has only a plain ncurses.pc. Debian has no
# libraries for musl, so they are built from its source packages, in build-musl/.
# Needs musl-tools, cmake, libtool-bin, m4 and dpkg-dev, and deb-src among apt's sources.
set -eu
top=$(cd "$(dirname "$0")/.." && pwd)
prefix=$top/build-musl/prefix
[ -f "$top/configure" ] || autoreconf -i "$top"
mkdir -p "$prefix/include" "$prefix/lib/pkgconfig"
MAKEFLAGS="-s -j$(getconf _NPROCESSORS_ONLN)"
export CC=musl-gcc CFLAGS=-O1 MAKEFLAGS

# Enters the package's source, unless it has been built.
wants() {
    cd "$top/build-musl"
    [ ! -e "$1.done" ] || return 1
    mkdir -p "$1"
    cd "$1"
    apt-get source -qq "$1" >/dev/null || exit 1
    cd ./*/
}

by_cmake() {
    cmake -S . -B built -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib "$@"
    cmake --build built --target install
}

if wants ncurses; then
    ./configure --prefix="$prefix" --enable-widec --disable-lib-suffixes --enable-overwrite \
        --enable-pc-files --with-pkg-config-libdir="$prefix/lib/pkgconfig" --disable-db-install \
        --with-terminfo-dirs=/etc/terminfo:/lib/terminfo:/usr/share/terminfo \
        --without-cxx --without-ada --without-progs --without-tests --without-manpages --without-debug
    make install
    touch ../../ncurses.done
fi >/dev/null
if wants nettle; then
    ./configure --prefix="$prefix" --libdir="$prefix/lib" --disable-shared --disable-public-key \
        --disable-documentation --disable-openssl
    make install-here
    touch ../../nettle.done
fi >/dev/null
if wants cjson; then
    by_cmake -DENABLE_CJSON_TEST=off -DBUILD_SHARED_LIBS=off
    touch ../../cjson.done
fi >/dev/null
if wants cmocka; then
    by_cmake -DWITH_EXAMPLES=off -DBUILD_SHARED_LIBS=off
    touch ../../cmocka.done
fi >/dev/null
if wants utf8proc; then
    make install prefix="$prefix"
    touch ../../utf8proc.done
fi >/dev/null
if wants libvterm; then
    make install-lib install-inc PREFIX="$prefix"
    touch ../../libvterm.done
fi >/dev/null
if wants curl; then
    ./configure --prefix="$prefix" --without-ssl --without-zlib --without-brotli --without-zstd \
        --without-libpsl --without-libidn2 --without-nghttp2 --without-librtmp --disable-ldap \
        --disable-static PKG_CONFIG_LIBDIR=/nowhere
    make -C lib install
    make -C include install
    make install-pkgconfigDATA
    touch ../../curl.done
fi >/dev/null

mkdir -p "$top/build-musl/game"
cd "$top/build-musl/game"
"$top/configure" --quiet --without-libao PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig" CFLAGS=-O2 \
    LDFLAGS="-Wl,-rpath,$prefix/lib"
make check VERBOSE=1
