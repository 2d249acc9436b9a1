#!/bin/sh
# Stands in for gcc and g++ under a build command. It adds our flags, links our objects into whatever
# they link, and lists the files that they are given.
PATH=$GRADER_PATH
ours=$GRADER_ROOT/.grader
# `cc` may be another compiler than the gcc that our flags are for.
case ${0##*/} in
*++) compiler=g++ language=cpp ;;
*) compiler=gcc language=c ;;
esac
links=yes previous=
for argument; do
    # Mail, git and many archives drop an empty folder such as obj/.
    case $previous:$argument in
    -o:*/* | -MF:*/*) mkdir -p -- "${argument%/*}" ;;
    esac
    previous=$argument
    case $argument in
    -c | -E | -S | -M | -MM | -r | -shared | -nostdlib | -fsyntax-only) links= ;;
    -*) ;;
    *)
        has_files=yes
        case $argument in
        *.cc | *.cpp | *.cxx) language=cpp ;;
        esac
        case $argument in
        /*) path=$argument ;;
        *) path=$PWD/$argument ;;
        esac
        printf '%s\n' "${path#"$GRADER_ROOT"}" >> "$ours/given"
        ;;
    esac
done
if [ -z "$has_files" ]; then
    exec "$compiler" "$@"
fi

# Each line has a language, a flag, and the patterns of arguments that ask for something else. pins.rs writes it.
set -f
pins=
while read -r for_language flag unless; do
    [ "$for_language" = any ] || [ "$for_language" = "$language" ] || continue
    for pattern in $unless; do
        for argument; do
            # shellcheck disable=SC2254 # It is meant as a pattern.
            case $argument in $pattern) flag= ;; esac
        done
    done
    pins="$pins $flag"
done < "$ours/pins"
set +f

while read -r folder; do
    set -- "$@" -idirafter "$GRADER_ROOT/$folder"
done < "$ours/header-folders"
if [ -f "$ours/windows/prelude.h" ]; then
    set -- "$@" -include "$ours/windows/prelude.h"
fi
set -- "$@" "@$ours/flags"
if [ -n "$links" ]; then
    set -- "$@" "@$ours/link-flags" -x none "$ours"/objects/*.o -lm
fi
# shellcheck disable=SC2086 # One word for each flag.
exec "$compiler" $pins "$@"
