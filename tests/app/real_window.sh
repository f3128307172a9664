# shellcheck shell=bash
# What the tests of the real window start from: a folder of their own, with the settings and a preset of one layer.
# shellcheck disable=SC2034  # Read by the tests.
program=$1
folder=$(mktemp -d)
studio=
trap 'kill "$studio" 2>/dev/null || true; rm -rf "$folder"' EXIT
export XDG_CONFIG_HOME=$folder
echo '{"format": "flamewright-preset", "version": 1, "layers": [{"type": "firemap"}]}' >"$folder/p.json"

window_named() { timeout 60 xdotool search --sync --name "$1 - Flamewright"; }
