# shellcheck shell=bash
# Set-up that the other scripts share.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
build=$root/build

build_packages=(
  g++ cmake ninja-build pkg-config libsdl2-dev libglew-dev libimgui-dev libstb-dev libspdlog-dev
  libcli11-dev libhwy-dev libtbb-dev nlohmann-json3-dev libtomlplusplus-dev zlib1g-dev libpng-dev
  libgif-dev libgl1-mesa-dri fonts-inter fonts-fork-awesome
)

# Installs those of the named Debian packages that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so no packages are installed: see docs/install.md." >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | sort -u) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  # Standard input and output stay free for the program that is launched afterwards.
  {
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}"
  } </dev/null >&2
}

# Configures build/, with any CMake options given.
configure() {
  install_packages "${build_packages[@]}"
  # nvcc needs a g++ older than 16, and every supported Toolkit accepts 14.
  if PATH=$PATH:/usr/local/cuda/bin command -v nvcc >/dev/null &&
    [[ -x /usr/bin/g++ && $(/usr/bin/g++ -dumpversion | cut -d. -f1) -gt 14 ]]; then
    install_packages g++-14
  fi
  local generator=()
  [[ -f $build/CMakeCache.txt ]] || generator=(-G Ninja)
  cmake -S "$root" -B "$build" --log-level=NOTICE "${generator[@]}" "$@" >&2
}
