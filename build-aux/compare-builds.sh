#!/bin/sh
# A seed must give the same game in build/ as from gcc at -O0 and clang at -O2, which are built in
# build-compare/.
set -eu
top=$(cd "$(dirname "$0")/.." && pwd)

play_all() {
    for mode in solo versus duel quest wilds siege courier cave-in; do
        for seed in 1 2 3 4 5; do
            ./hookshot-heroes --simulate --autoplay --mode "$mode" --seed "$seed" --ticks 20000
        done
    done
    for depth in 1 4 7 10 12; do
        ./hookshot-heroes --generate "$depth" --seed 1
    done
}

# build NAME OPTION...
build() {
    mkdir -p "$top/build-compare/$1"
    cd "$top/build-compare/$1"
    shift
    "$top/configure" --quiet --enable-werror "$@"
    make -s -j"$(getconf _NPROCESSORS_ONLN)" >/dev/null
}

# The first also proves that the game builds without sound.
build gcc --without-libao CC=gcc CFLAGS=-O0
play_all >games &
slowest=$!
build clang --with-libao CC=clang CFLAGS=-O2
play_all >games
cd "$top/build"
play_all >games
wait $slowest
for compiler in gcc clang; do
    diff games "$top/build-compare/$compiler/games"
done
echo "all three: $(cksum <games)"
