#!/bin/sh
# Usage: test.sh PROGRAM
# The keeper starts with 20 health, and mends by 5 at ticks 0, 35 and 70. A demo then replays that.
set -eu
"$1" sim --until 100 --save test.save --record test.demo
"$1" dump --load test.save | grep '{points: 35,'
"$1" sim --replay test.demo
