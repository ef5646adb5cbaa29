# shellcheck shell=bash
# Completion for tictactoe and tictactoe-server. The options are read from --help.

_tictactoe() {
  local program=$1 typed=$2 previous=$3 words options
  local levels="easy medium hard perfect 1 2 3 4 5 6 7 8 9 10"
  options=$("$program" --help 2>/dev/null | grep '^  -')
  case $previous in
    --computer) words=$levels ;;
    --computers) # A list, of which only the last item is completed.
      mapfile -t COMPREPLY < <(compgen -P "${typed%"${typed##*,}"}" -W "$levels" -- "${typed##*,}")
      return
      ;;
    --opening) words="even none" ;;
    --first) words="me other" ;;
    --data | --csv | --backup | --restore)
      compopt -o filenames
      mapfile -t COMPREPLY < <(compgen -f -- "$typed")
      return
      ;;
    --engine)
      compopt -o filenames
      mapfile -t COMPREPLY < <(compgen -c -- "$typed")
      return
      ;;
    --board) words="classic ultimate gomoku" ;;
    --log-level) words="debug info warn error off" ;;
    *)
      # After an option that takes a value of the user's own, there is nothing to offer.
      if [[ $previous == -* ]] && grep -qE -- "^  (-. \[ )?$previous( \[ --[a-z]+)?( \])? [A-Z]+( |$)" <<<"$options"; then
        return
      fi
      words=$(sed -nE 's/^  (-. \[ )?(--[a-z-]+).*/\2/p' <<<"$options")
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}

complete -F _tictactoe tictactoe tictactoe-server
