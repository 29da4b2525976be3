#!/bin/sh
# Puts the game in this user's applications menu.
set -eu
here=$(dirname "$0")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/bsgame

install -D -m 755 "$here/bsgame" "$program"
install -D -m 644 "$here/bsgame.png" "$data/icons/hicolor/256x256/apps/bsgame.png"
mkdir -p "$data/applications"
# A desktop's PATH may lack ~/.local/bin, so the entry names the whole path.
{
    grep -v '^Exec=' "$here/bsgame.desktop"
    printf 'Exec="%s"\n' "$program"
} >"$data/applications/bsgame.desktop"
echo "bsgame is now in your applications menu."
