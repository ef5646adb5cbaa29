#!/usr/bin/env bash
# The options, exit statuses, routes, SQL and bot that the manual of release 2 describes. It passes
# with that release's programs on the PATH, and must pass with those of every later one.
# shellcheck disable=SC2317 # functions are called through expect
set -uo pipefail
here=$(cd "$(dirname "$0")" && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder" || exit
failures=0

# expect STATUS PATTERN COMMAND...: the pattern must be in its output or its errors.
expect() {
  local status=$1 pattern=$2 output found
  shift 2
  output=$("$@" 2>&1 </dev/null)
  found=$?
  [[ $found == "$status" && $output =~ $pattern ]] && return
  printf 'Not status %s and /%s/ from: %s\nbut status %s and:\n%s\n' "$status" "$pattern" "$*" "$found" "$output"
  ((++failures))
}

# script 'WORDS' OPTIONS...: the client, with each of the words as a line of its input.
script() {
  local words=$1
  shift
  tr ' ' '\n' <<<"$words" | tictactoe "$@"
}

# Starts a client that waits in a room, and returns once it does.
wait_in_room() {
  exec {waiting}< <(script "$@")
  grep --quiet Waiting <&"$waiting"
  cat <&"$waiting" >/dev/null &
}

get() { curl --silent --noproxy '*' --write-out '\nstatus %{http_code}' "${@:2}" "http://127.0.0.1:$web$1"; }

for program in tictactoe tictactoe-server; do
  expect 0 '[0-9]+\.[0-9]+\.[0-9]+' $program --version
  expect 0 '^Usage' $program --help
  expect 2 . $program --no-such-option
done
expect 2 . tictactoe --computer perfect --board gomoku
expect 2 . tictactoe --computer --board 2x2x2
expect 2 . tictactoe-server --grace soon

# Without a server.
expect 0 'won the game' script 'Ann 1 4 2 5 3' --hotseat Bob
expect 0 'won the game' script 'a1 a2 b1 b2 c1 c2 d1' --name Ann --hotseat Bob --board 7x6x4 --plain
expect 0 'resigned' script 'e5 undo hint resign' -n Ann --computer easy --board ultimate --data own.db
expect 0 'Ann vs Computer \(easy\)' tictactoe --history --data own.db
expect 0 'resigned' script resign --name Ann --computer
expect 1 . tictactoe --computer easy --engine false
expect 0 'Computer \(hard\)' tictactoe --host --bind 127.0.0.1 --port 0 --no-web --no-discovery --grace 5 \
  --tournament cup --entrants 2 --computers easy,hard --games 4 --pause 0 --clock 5 --csv results.csv
expect 0 'rank,name,points,won,drawn,lost' cat results.csv

exec {log}< <(
  exec tictactoe-server --bind 127.0.0.1 --port 0 --web-port 0 --no-discovery --data games.db --clock 60 \
    --grace 30 --name-timeout 60 --max-players 100 --max-per-address 0 --seed 1 --log-level warn
)
server=$!
read -r -u "$log" first_line
expect 0 '^Listening on port [0-9]+$' echo "$first_line"
port=${first_line##* }
address=127.0.0.1:$port
web=$(grep --max-count 1 --only-matching --perl-regexp 'http://127.0.0.1:\K[0-9]+' <&"$log")

expect 1 . tictactoe-server --bind 127.0.0.1 --port "$port" --no-discovery --data other.db
expect 1 games.db tictactoe-server --bind 127.0.0.1 --port 0 --no-discovery --data games.db
expect 0 '' tictactoe "$address"

wait_in_room '1 2 3' "$address" --name Ann --room den --clock 30
expect 0 den tictactoe 127.0.0.1 -p "$port" --list
expect 0 'won the game' script '4 5 6' "$address" --name =Bob --room den
expect 1 . tictactoe "$address" --name Cy --watch nowhere

python3 "$here/old_bot.py" 127.0.0.1 "$port" Rob den gomoku >/dev/null &
expect 0 'won the game|Drawn' python3 "$here/old_bot.py" 127.0.0.1 "$port" Roy den gomoku

exec {organiser}< <(
  tictactoe "$address" --name Teacher --tournament cup --board gomoku --entrants 2 --computers easy \
    --pause 0 2>&1 </dev/null
)
read -r -u "$organiser"
expect 0 'Computer \(easy\)' python3 "$here/old_bot.py" "$address" --name Di --enter cup
cat <&"$organiser" >/dev/null

expect 0 'Ann vs =Bob' tictactoe "$address" --history --of ann
expect 0 'vs Di' tictactoe "$address" --history --tournament cup
expect 0 'won' tictactoe "$address" --replay 1
expect 1 . tictactoe "$address" --replay 999

expect 0 '<html.*status 200' get '/?room=den&board=ultimate&clock=30'
expect 0 'status 200' get /addresses
expect 0 "id,time,board,o,x,first,winner,by,cause,tournament,moves.*,classic,\"Ann\",\"'=Bob\"," get /games.csv
expect 0 ',gomoku,.*"cup",' get '/games.csv?tournament=cup'
expect 0 'rank,name,points,won,drawn,lost.*"Di"' get '/standings.csv?tournament=cup'
expect 0 'status 400' get /ws
expect 0 'status 403' get / --header 'Origin: null'
expect 0 'status 404' get '/standings.csv?tournament=mug'
expect 0 'status 405' get / --request POST

expect 0 '^$' sqlite3 games.db '.backup copy.db'
expect 0 'games.*tallies.*rooms.*tournaments.*entrants.*meetings' sqlite3 games.db .schema
expect 0 'Computer \(easy\)\|Di\|' sqlite3 games.db "SELECT o, x, winner FROM games WHERE board = 'gomoku'"
expect 0 '^$' sqlite3 games.db '.timeout 5000' "DELETE FROM games WHERE ended_at < unixepoch('now', '+1 year')"
expect 0 '^0$' sqlite3 games.db 'SELECT count(*) FROM tallies'
expect 0 '^1414812723$' sqlite3 games.db 'PRAGMA application_id'
expect 0 'Ann vs =Bob' tictactoe --history --data copy.db

kill -TERM "$server"
wait "$server"
expect 0 '^0$' echo $?
expect 1 . tictactoe "$address" --name Ann
exit $((failures > 0))
