#!/bin/sh
# Usage: build-aux/fuzz.sh map|keys|save|replay|host|guest [SECONDS]
# Builds in build-fuzz/ with clang and libFuzzer, and leaves any finding there as READER-crash-*.
set -eu
top=$(cd "$(dirname "$0")/.." && pwd)
reader=$1
mkdir -p "$top/build-fuzz/$reader"
cd "$top/build-fuzz"
[ -f Makefile ] ||
    ../configure --quiet --enable-sanitizers CC=clang CFLAGS='-O1 -g -fsanitize=fuzzer-no-link'
make -s -j"$(getconf _NPROCESSORS_ONLN)" tests/fuzz/fuzzer

case $reader in
map) cp "$top"/maps/*/*.map map/ ;;
keys) printf 'a\033[A\033OP\033[97;1:3u\033[?15u\033[5;9R\033[I\303\251' >keys/seed ;;
host | guest) cp "$top"/tests/fuzz/findings/"$reader"-* "$reader/" ;;
*) cp "$top"/tests/samples/*/"$reader"-*.json "$reader/" ;;
esac
FEEDER=$reader tests/fuzz/fuzzer -max_total_time="${2:-300}" -timeout=10 -max_len=65536 \
    -artifact_prefix="$reader-" "$reader"
