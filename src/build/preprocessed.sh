#!/bin/sh
# Part of the compiler's stand-in: the digest of a compile's preprocessed text. Preprocessing takes most of the time of
# a cached compile, so the digest is noted, with every place where a header was looked for and what stood there.
# Hotline defines in front: compiler, compiler_stamp, notes, locks, and the awk program header_search.
# shellcheck disable=SC2154

tab='	' newline='
'

# Fails if the text cannot be made, or if the assembler will read a file. It needs a subshell of its own.
digest_text() {
  set -f
  export LC_ALL=C
  key=$(printf '%s\0' "$compiler_stamp" "$PWD" "$SOURCE_DATE_EPOCH" "$CPATH" "$C_INCLUDE_PATH" \
    "$CPLUS_INCLUDE_PATH" "$@" | md5sum) || return
  key=${key%% *}
  # Ccache hashes the headers again, so a quick checksum will do. With -MMD it leaves the system's out.
  case " $* " in *" -MMD "*) checksum='sha1sum' ;; *) checksum='cksum' ;; esac
  recall "$notes/$key" && return
  # The other side may be about to note the same.
  exec 9>"$locks/$key.lock" && flock 9 || return
  recall "$notes/$key" && return

  trap 'rm -f "$scratch.i" "$scratch.said"' EXIT
  preprocess "$@" && ! grep -Eiq '\.(include|incbin)([[:space:]"]|\\)' "$scratch.i" || return
  digest=$(sha1sum <"$scratch.i") || return
  digest=${digest%% *}
  if places=$(places_searched "$@") && found=$(found_at "$places"); then
    printf '%s\n' "$digest" "$places" "$found" >"$scratch.said" && mv -fT "$scratch.said" "$notes/$key"
  fi 2>/dev/null
  echo "$digest"
}

recall() {
  [ -f "$1" ] && note=$(cat "$1") || return
  IFS=$newline
  # shellcheck disable=SC2086
  set -- $note
  [ $# -gt 6 ] && digest=$1 && found=$(found_at "$2$newline$3$newline$4$newline$5$newline$6") && shift 6 &&
    [ "$found" = "$*" ] && echo "$digest"
} 2>/dev/null

preprocess() (
  is_value=''
  for argument; do
    shift
    case $is_value,$argument in
      1,*) is_value='' ;;
      ,-o | ,-M[FTQ]) is_value=1 ;;
      ,-c | ,-M*) ;;
      *) set -- "$@" "$argument" ;;
    esac
  done
  exec "$compiler" "$@" -E -v -dI -o "$scratch.i" 2>"$scratch.said"
)

places_searched() {
  forced='' previous=''
  for argument; do
    case $argument in *__has_* | *__TIMESTAMP__* | *"$newline"*) return 1 ;; esac
    [ "$previous" != -include ] || forced=$forced$newline$argument
    previous=$argument
  done
  forced=$forced awk "$header_search" "$scratch.said" "$scratch.i"
}

# The name and the checksum of each file that stands at one of these places.
# shellcheck disable=SC2086
found_at() {
  IFS=$newline
  set -- $1
  IFS=$tab paths=$1
  add_existing "$2" "$3"
  add_existing "$4" "$5"
  exec "$checksum" -- $paths
}

add_existing() {
  for folder in $1; do
    for name in $2; do
      [ ! -f "$folder/$name" ] || paths=$paths$tab$folder/$name
    done
  done
}
