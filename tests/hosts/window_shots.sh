#!/usr/bin/env bash
# Runs a program, and takes two pictures of the display once it shows something. Usage: window_shots.sh PROGRAM ARGUMENT...
set -euo pipefail
"$@" &
trap 'kill $!' EXIT
grab() { ffmpeg -nostdin -v error -y -f x11grab -draw_mouse 0 -i "$DISPLAY" -frames:v 1 "window-$1.png"; }
# A black picture is a small file.
until grab 1 && [ "$(stat -c %s window-1.png)" -gt 50000 ]; do kill -0 $!; done
while grab 2 && cmp -s window-1.png window-2.png; do kill -0 $!; done
