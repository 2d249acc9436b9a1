#!/bin/sh
# Gradescope runs this once, as root, when it builds the image.
set -eu
cd "${AUTOGRADER_ROOT:-/autograder}/source"

# An assignment's deadline names a time zone.
if ! echo '#include <stdio.h>' | gcc -E - >/dev/null 2>&1 || [ ! -d /usr/share/zoneinfo ]; then
    if command -v apt-get >/dev/null; then
        apt-get update
        DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends gcc libc6-dev tzdata
    else
        dnf install -y gcc glibc-devel libasan libubsan tzdata
    fi
fi

needs_rust=@NEEDS_RUST@
if [ "$needs_rust" = true ] && ! command -v rustc >/dev/null; then
    if command -v apt-get >/dev/null; then
        apt-get update
        DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends rustc cargo
    else
        dnf install -y rust cargo
    fi
fi

chmod a+rx @EXECUTABLES@
# Students' code runs as the user nobody, who then cannot read the expected outputs even without a sandbox.
[ ! -d assignment ] || chmod go-rwx assignment
if ! ./grader --version; then
    echo 'This grader cannot run on this image. Choose a newer base image, or bundle with a grader built for it.' >&2
    exit 1
fi
