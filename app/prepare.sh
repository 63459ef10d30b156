# Shared by app/run, tests/run and .ci/run, which source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# install_packages PURPOSE...: installs what app/packages.txt lists for these purposes, where it is missing.
install_packages() {
    local purpose names package wanted=() missing=() sudo=()
    while read -r purpose names; do
        if [[ " $* " == *" $purpose "* ]]; then
            for package in $names; do wanted+=("$package"); done
        fi
    done < "$root/app/packages.txt"

    if ! command -v apt-get > /dev/null || ! command -v dpkg-query > /dev/null; then
        echo "Packages are installed for you only on Debian and Ubuntu. If the build fails, install a C++23"
        echo "compiler, CMake 3.25 and Qt 6.4 or later: your system's equivalents of ${wanted[*]}"
        return
    fi

    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2> /dev/null | head -n 1) == installed ]] ||
            missing+=("$package")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0

    echo "Installing: ${missing[*]}"
    if [[ $EUID -ne 0 ]]; then
        if ! command -v sudo > /dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        sudo=(sudo)
    fi
    "${sudo[@]}" apt-get update -qq || echo "Some package lists could not be updated; trying with those at hand." >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# configure FOLDER [CMAKE_OPTION...]: sets up a build, with Ninja unless it was set up with something else.
configure() {
    local generator=
    if [[ ! -f $1/CMakeCache.txt ]] && command -v ninja > /dev/null; then generator=-GNinja; fi
    cmake -S "$root" -B "$1" $generator --log-level=NOTICE "${@:2}"
}
