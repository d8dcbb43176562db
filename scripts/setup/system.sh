# shellcheck shell=sh
# Sourced by scripts/start and scripts/test: finds Python, and installs what pip cannot.
# All messages go to standard error, so that a command's own output can be piped.

say() { printf '%s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

# usage: fits PYTHON NEWEST-MINOR-VERSION
fits() {
  "$1" -c "import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, $2))" 2>/dev/null
}

# Sets $python. Versions that every engine has wheels for come first; PYTHON overrides the search.
find_python() {
  if [ -n "${PYTHON:-}" ]; then
    python=$PYTHON
    fits "$python" 99 && return
    say "PYTHON is passed over, for it is not Python 3.11 or later: $PYTHON"
    unset PYTHON
  fi
  python=$root/.venv/bin/python
  fits "$python" 99 && return
  for newest in 13 99; do
    for python in python3 python3.13 python3.12 python3.11 python3.14; do
      fits "$python" $newest && return
    done
  done
  return 1
}

has_library() {
  PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep -q "$1"
}

chromium_build() {
  if grep -qsx ID=debian /etc/os-release; then echo chromium-headless-shell; else echo chromium; fi
}

is_there() {
  case $1 in
    # Debian splits the making of environments off from Python.
    python) find_python && { [ -x "$root/.venv/bin/pip" ] || "$python" -c 'import ensurepip' 2>/dev/null; } ;;
    # On macOS the sounddevice wheel carries PortAudio. Vosk needs libatomic on ARM Linux alone.
    portaudio) [ "$(uname -s)" != Linux ] || has_library libportaudio.so ;;
    libatomic) [ "$(uname -sm)" != "Linux aarch64" ] || has_library libatomic.so ;;
    # macOS has voices of its own.
    voice) [ "$(uname -s)" = Darwin ] || has espeak-ng ;;
    # The virtual sound card of the tests is for Linux alone.
    pulseaudio) [ "$(uname -s)" != Linux ] || { has pulseaudio && has pactl; } ;;
    alsa-pulse) [ "$(uname -s)" != Linux ] || find /usr/lib*/alsa-lib /usr/lib/*/alsa-lib \
      -name libasound_module_pcm_pulse.so 2>/dev/null | grep -q . ;;
    dbus-daemon | ip) [ "$(uname -s)" != Linux ] || PATH=$PATH:/sbin:/usr/sbin has "$1" ;;
    chromium) has "$(chromium_build)" || has chromium-browser || [ "$(uname -s)" != Linux ] ;;
    # Its tests know Debian's layout alone.
    webkit) [ "$installer" != apt-get ] || { has WebKitWebDriver && has xvfb-run; } ;;
    *) has "$1" ;;
  esac
}

package_for() {
  case $installer:$1 in
    apt-get:python) echo python3 python3-venv ;;
    apt-get:portaudio) echo libportaudio2 ;;
    apt-get:libatomic) echo libatomic1 ;;
    apt-get:alsa-pulse) echo libasound2-plugins ;;
    apt-get:pulseaudio) echo pulseaudio pulseaudio-utils ;;
    apt-get:webkit) echo webkit2gtk-driver xvfb xauth gstreamer1.0-libav gstreamer1.0-plugins-bad ;;
    apt-get:ip | pacman:ip) echo iproute2 ;;
    dnf:ip) echo iproute ;;
    pacman:dbus-daemon) echo dbus ;;
    dnf:python) echo python3 ;;
    dnf:alsa-pulse) echo alsa-plugins-pulseaudio ;;
    dnf:pulseaudio) echo pulseaudio pulseaudio-utils ;;
    pacman:libatomic) echo gcc-libs ;;
    pacman:alsa-pulse) echo alsa-plugins ;;
    brew:python) echo python@3.13 ;;
    *:chromium) chromium_build ;;
    *:voice) echo espeak-ng ;;
    *) echo "$1" ;;
  esac
}

# Whoever runs this as root with no terminal, as a container or CI does, has nobody to ask and has chosen root.
may_install() {
  if [ ! -t 0 ]; then
    [ "$(id -u)" = 0 ]
    return
  fi
  printf 'Run that now? [Y/n] ' >&2
  read -r answer || return 1
  case $answer in "" | [Yy] | [Yy][Ee][Ss]) ;; *) return 1 ;; esac
}

# usage: install_missing NEED...   Fails if something is still missing afterwards.
install_missing() {
  installer='' packages='' sudo=''
  for candidate in apt-get dnf pacman brew; do
    if has $candidate; then installer=$candidate && break; fi
  done
  for need; do
    is_there "$need" || packages="$packages $(package_for "$need")"
  done
  [ -n "$packages" ] || return 0

  [ "$(id -u)" = 0 ] || sudo='sudo '
  case $installer in
    apt-get) line="${sudo}apt-get update; ${sudo}apt-get install -y --no-install-recommends$packages" ;;
    dnf) line="${sudo}dnf install -y$packages" ;;
    pacman) line="${sudo}pacman -S --needed --noconfirm$packages" ;;
    brew) line="brew install$packages" ;;
    *) say "Please install these with your system's own tools:$packages" && return 1 ;;
  esac
  say "Some system packages are missing. This installs them:"
  say "  $line"
  may_install && DEBIAN_FRONTEND=noninteractive sh -c "$line" >&2 </dev/null
}

# usage: make_environment [EXTRA...]
make_environment() {
  if ! find_python; then
    say "voicemod needs Python 3.11 or later. Install it, or set PYTHON to its path, and run this again."
    exit 2
  fi
  "$python" "$root/scripts/setup/environment.py" "$@"
}
