#!/bin/sh
# Prints C source that holds the given files: embed.sh TOP_DIR RELATIVE_PATH...
set -eu
cd "$1"
shift

echo '#include "content/embedded.h"'
number=0
for path; do
    test -r "$path" || { echo "embed.sh: cannot read $path" >&2; exit 1; }
    echo "static const unsigned char file_${number}[] = {"
    od -An -v -tu1 "$path" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    number=$((number + 1))
done

echo 'const EmbeddedFile embedded_files[] = {'
number=0
for path; do
    echo "{\"$path\", (const char *)file_$number, sizeof file_$number - 1},"
    number=$((number + 1))
done
echo '};'
echo "const int embedded_file_count = $number;"
