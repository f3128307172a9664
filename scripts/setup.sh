# shellcheck shell=bash
# Shared by ./run, ./run-tests and .ci/run: installs what is missing, then builds.

RUNTIME_PACKAGES=(g++ cmake ninja-build libglm-dev nlohmann-json3-dev libhwy-dev libfmt-dev libstb-dev)
BUILD_PACKAGES=(
  "${RUNTIME_PACKAGES[@]}" pkg-config python3 python3-glad
  libimgui-dev libglfw3-dev libegl-dev libgl-dev libopengl-dev libegl-mesa0 libgl1-mesa-dri libglx-mesa0
  libcli11-dev libpng-dev libdeflate-dev libgif-dev libtiff-dev libwebp-dev libopenexr-dev liblcms2-dev libexif-dev
  libassimp-dev libfreetype-dev libopenvdb-dev libboost-dev fonts-inter fonts-fork-awesome ffmpeg
)
# shellcheck disable=SC2034  # Read by ./run-tests.
TEST_PACKAGES=(libgtest-dev libgmock-dev librapidcheck-dev python3-jsonschema python3-openvdb locales xvfb xauth xdotool)

# shellcheck disable=SC2034
HOST_PACKAGES=(chromium godot3 blender love mono-mcs glslang-tools python3-numpy git)

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

apt_install() {
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "No apt here: install the libraries that docs/building.md lists if the build misses any." >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  if [ ${#missing[@]} -gt 0 ]; then
    echo "Installing with apt: ${missing[*]}" >&2
    apt_install "${missing[@]}"
  fi
}

# install_node_modules FOLDER: what its lock file names.
install_node_modules() {
  command -v npm >/dev/null || install_missing npm
  [ "$1/node_modules" -nt "$1/package-lock.json" ] || (cd "$1" && npm ci --no-audit --no-fund --loglevel=error >&2)
}

# Debian ships Dear ImGui's back ends as sources in a doc folder, which slim container images strip.
restore_imgui_backends() {
  local source
  command -v dpkg >/dev/null || return 0
  source=$(dpkg -L libimgui-dev | grep -m1 'imgui_impl_glfw\.cpp$') || return 0
  if [ ! -f "$source" ]; then
    echo "Reinstalling libimgui-dev with its back ends, which this system left out." >&2
    apt_install --reinstall -o 'Dpkg::Options::=--path-include=/usr/share/doc/libimgui-dev/*' libimgui-dev
  fi
}

# build ROOT [CMAKE OPTION...]: an optimised build in ROOT/build.
build() {
  local root=$1 generator=()
  shift
  install_missing "${BUILD_PACKAGES[@]}"
  restore_imgui_backends
  [ -f "$root/build/CMakeCache.txt" ] || generator=(-G Ninja)
  if [ $# -gt 0 ] || [ ! -x "$root/build/flamewright" ]; then
    cmake -S "$root" -B "$root/build" "${generator[@]}" --log-level=WARNING "$@" >&2
  fi
  cmake --build "$root/build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${BUILD_TARGET:-all}" >&2
}

install_for_sanitizers() {
  install_missing "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" clang libclang-rt-dev llvm
  restore_imgui_backends
}

# build_sanitized ROOT FOLDER TARGET [CMAKE OPTION...]: a build with Clang and the sanitizers in ROOT/build/FOLDER.
build_sanitized() {
  install_for_sanitizers
  CC=clang CXX=clang++ cmake -S "$1" -B "$1/build/$2" -G Ninja --log-level=WARNING -DFLAMEWRIGHT_SANITIZE=ON \
    -DCMAKE_CXX_FLAGS_RELEASE=-O1 "${@:4}" >&2
  cmake --build "$1/build/$2" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$3" >&2
}
