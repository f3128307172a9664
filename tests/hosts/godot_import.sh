#!/usr/bin/env bash
# Keeps Godot's editor open until it has imported the sheet; its --quit does not wait. Usage: godot_import.sh PROJECT GODOT...
set -euo pipefail
project=$1
shift
"$@" --editor &
trap 'kill $!' EXIT
until compgen -G "$project/.import/*.md5" >/dev/null; do
  kill -0 $!
  sleep 0.2
done
