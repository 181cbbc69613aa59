#!/bin/sh
# Usage: build-aux/fuzz.sh map|keys|save|replay|host|guest|text [SECONDS]
# Builds in build-fuzz/ with clang and libFuzzer, and leaves any finding there as READER-crash-*.
set -eu
top=$(cd "$(dirname "$0")/.." && pwd)
reader=$1
[ -f "$top/configure" ] || autoreconf -i "$top"
mkdir -p "$top/build-fuzz/$reader" "$top/build-fuzz/home"
cd "$top/build-fuzz"
# Tracing comparisons would take half the time, and the mutator tries the edges of numbers anyway.
[ -f Makefile ] || ../configure --quiet --enable-sanitizers CC=clang \
    CFLAGS='-O2 -g1 -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp'
make -s -j"$(getconf _NPROCESSORS_ONLN)" tests/fuzz/fuzzer

# Files of different folders share names.
start_from() {
    for file in "$@"; do
        cp "$file" "$reader/$(basename "$(dirname "$file")")-$(basename "$file")"
    done
}

case $reader in
map) start_from "$top"/maps/*/*.map ;;
keys) printf 'a\033[A\033OP\033[97;1:3u\033[?15u\033[5;9R\033[I\303\251' >keys/seed ;;
host | guest | text) start_from "$top"/tests/fuzz/findings/"$reader"-* ;;
*) start_from "$top"/tests/samples/*/"$reader"-*.json ;;
esac
unset XDG_CONFIG_HOME XDG_DATA_HOME
HOME=$PWD/home FEEDER=$reader tests/fuzz/fuzzer -max_total_time="${2:-600}" -timeout=20 \
    -max_len=65536 -entropic_scale_per_exec_time=1 -artifact_prefix="$reader-" "$reader"
