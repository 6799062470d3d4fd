#!/bin/sh
# Usage: check.sh PROGRAM
# Looks into the game at ticks of the script in walkthrough.c.
set -eu
game=$1

# Usage: at TICK
at() {
    tick=$1
    "$game" sim --input bot --go-on --until "$tick" --save "$tick.save" >/dev/null
    "$game" dump --load "$tick.save" >state.yaml
}
has() { grep -q "$1" state.yaml || { echo "tick $tick lacks: $1" && exit 1; }; }
lacks() { ! grep "$1" state.yaml || { echo "tick $tick has: $1" && exit 1; }; }

# The guard walks its round, past a thief in the dark. Then it hears the crate being pushed.
at 140
has 'at: \[4[0-9.]*, 416, 0\]'
has 'alert: 0}'
has '"jar"}'
at 258
has 'at: \[744, 492, 0\]'
lacks 'alert: 0}'
at 279
has 'at: \[752, 436, 0\]' # The drain is too low.

# The lamps go out at once, and the ambush comes three seconds later.
at 600
has '"lamps"'
at 700
lacks '"lamps"'
lacks '"guard"'
at 755
has '"guard"'
lacks 'alert: 0}'

# Back in the court, the crate is where it was left, and the jar is only in the bag.
at 900
has 'at: \[744, 492, 0\]'
lacks '"jar"}'
has 'bag: \["Jar of coins", "Crystal"\]'

# The game is won alike in one go, from a save in the vault, and by a replay on other threads.
result() { "$game" sim --go-on --until 1300 "$@" | grep -E '^(tick|hash|outcome)'; }
result --input bot --record whole.demo >whole.txt
grep -q won whole.txt
result --input bot --load 700.save | diff whole.txt -
result --replay whole.demo --layout wide | diff whole.txt -
