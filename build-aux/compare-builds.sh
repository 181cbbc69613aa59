#!/bin/sh
# A seed must give the same game from gcc and clang, at -O0 and -O2. Builds in build-compare/.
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

for compiler in gcc clang; do
    for level in 0 2; do
        mkdir -p "$top/build-compare/$compiler$level"
        cd "$top/build-compare/$compiler$level"
        # The unoptimised builds also prove that the game builds without sound.
        sound=$([ "$level" -eq 0 ] && echo without || echo with)
        "$top/configure" --quiet --enable-werror "--$sound-libao" CC="$compiler" CFLAGS="-O$level"
        make -s -j"$(getconf _NPROCESSORS_ONLN)" >/dev/null
        play_all >games
        diff ../gcc0/games games
        echo "$compiler -O$level: $(cksum <games)"
    done
done
