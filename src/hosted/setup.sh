#!/bin/sh
# Gradescope runs this once, as root, when it builds the image.
set -eu
cd "${AUTOGRADER_ROOT:-/autograder}/source"

# The first argument is the packages on Debian and Ubuntu, and the second those on Fedora and Rocky.
# shellcheck disable=SC2086 # One word for each package.
add_packages() {
    if command -v apt-get >/dev/null; then
        apt-get update
        DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $1
    else
        dnf install -y $2
    fi
}

# An assignment's deadline names a time zone.
if ! echo '#include <stdio.h>' | gcc -E - >/dev/null 2>&1 || [ ! -d /usr/share/zoneinfo ]; then
    add_packages 'gcc libc6-dev tzdata' 'gcc glibc-devel libasan libubsan tzdata'
fi
# @FURTHER_TOOLS@

chmod a+rx @EXECUTABLES@
# Students' code runs as the user nobody, who then cannot read the expected outputs even without a sandbox.
[ ! -d assignment ] || chmod go-rwx assignment
if ! ./grader --version; then
    echo 'This grader cannot run on this image. Choose a newer base image, or bundle with a grader built for it.' >&2
    exit 1
fi
