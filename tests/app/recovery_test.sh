#!/usr/bin/env bash
# Kills the real studio after an edit, and recovers the edit in the next. Usage, under xvfb-run: recovery_test.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/app/real_window.sh
. "$(dirname "$0")/real_window.sh"

"$program" "$folder/p.json" &
studio=$!
window=$(window_named p.json)
xdotool mousemove --window "$window" 600 300 windowfocus --sync "$window" key ctrl+d
until compgen -G "$folder/flamewright/recovery/*.json" >/dev/null; do sleep 0.1; done
kill -9 "$studio"
wait "$studio" || true
[ "$(grep -c firemap "$folder/p.json")" = 1 ]

"$program" &
studio=$!
xdotool windowfocus --sync "$(window_named Campfire)" sleep 1 key Return
window_named 'p.json\*'
xdotool sleep 1 key ctrl+s key ctrl+q
wait "$studio"
[ "$(grep -c '"type": "firemap"' "$folder/p.json")" = 2 ]
[ -z "$(ls "$folder/flamewright/recovery")" ]
