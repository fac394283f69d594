# Shared by the scripts beside it, so that they make one build. Not run by itself.

cd "$(dirname "${BASH_SOURCE[0]}")/.."

features=(--locked --features gamepad,sound)
build_packages=(build-essential pkg-config libudev-dev libasound2-dev)
window_packages=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6)

if ! command -v cargo >/dev/null; then
  echo "Lanthorn is built with Rust 1.95 or later, and cargo is not on the PATH." >&2
  exit 1
fi

# Installs whichever of the named Debian or Ubuntu packages are missing.
need() {
  if ! command -v dpkg-query >/dev/null; then
    [[ $(uname) != Linux ]] || echo "This is not Debian or Ubuntu; the equivalents of these must be installed: $*" >&2
    return 0
  fi
  local package missing=() root=()
  for package; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || root=(sudo)
  echo "Installing system packages with apt-get: ${missing[*]}" >&2
  "${root[@]}" apt-get update -qq
  "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
