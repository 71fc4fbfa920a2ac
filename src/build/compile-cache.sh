#!/bin/sh
# Part of the compiler's stand-in: puts ccache behind it, for the compiles of which ccache cannot miss an input.
# Hotline defines in front: compiler, ccache, log, locks, and the functions configure_ccache and digest_text.
# shellcheck disable=SC2154

# Whether the options are all known to read and write no further file, and to mean the same on every machine.
is_plain_compile() {
  [ -z "$COMPILER_PATH$GCC_EXEC_PREFIX$CCC_OVERRIDE_OPTIONS$DEPENDENCIES_OUTPUT$SUNPRO_DEPENDENCIES" ] || return
  sources='' is_value=''
  for argument; do
    if [ -n "$is_value" ]; then
      is_value=''
      continue
    fi
    case $argument in
      -o | -[IDU] | -M[FTQ] | -isystem | -iquote | -idirafter | -include | --param) is_value=1 ;;
      -[IDU]?* | -M[FTQ]?* | -isystem?* | -iquote?* | -Wp,-[DU]* | -Wa,--noexecstack | -f*-prefix-map=*) ;;
      -*native* | -W[ap],* | -mllvm | -module* | -gsplit-dwarf*) return 1 ;;
      -f*module* | -f*profile* | -f*plugin* | -f*dump* | -f*coverage* | -f*pch* | -f*header* | -f*deps*) return 1 ;;
      -fbranch-probabilities | -fstack-usage | -f*-info* | -fsave-* | -ftime-*) return 1 ;;
      -fvisibility=* | -fdiagnostics-* | -flto=* | -ftls-model=* | -ffp-* | -ftemplate-* | -fconstexpr-* | -falign-*) ;;
      -fmessage-length=* | -fmax-errors=* | -ferror-limit=* | -fcf-protection=* | -fstrict-* | -fexcess-precision=*) ;;
      -f*=*) return 1 ;;
      -c | -[fgmOW]* | -w | -std=* | -stdlib=* | -ansi | -pedantic* | -pipe | -pthread | -M[DP] | -MMD | --param=*) ;;
      -Qunused-arguments | -nostdinc* | -nostdlib | -[lL]?*) ;;
      -* | @*) return 1 ;;
      *.c | *.cc | *.cpp | *.cxx | *.c++ | *.C | *.S) sources=$sources. ;;
      *) return 1 ;;
    esac
  done
  [ "$sources" = . ]
}

# Ccache stores the files that it finds after a compile. Outside the stage, those may be the other side's by then.
writes_on_stage() (
  start=$PWD previous='' outputs='' CDPATH=''
  cd -P "${log%/*}" || exit
  stage=$PWD
  is_on_stage() {
    cd "$start" && case $1 in */*) cd -P "${1%/*}/" ;; *) cd -P . ;; esac 2>/dev/null || return
    case $PWD/ in "$stage"/*) ;; *) return 1 ;; esac
  }
  for argument; do
    case $previous,$argument in
      -o,*) outputs=1; is_on_stage "$argument" || exit ;;
      -MF,*) is_on_stage "$argument" || exit ;;
      *,-MF?*) is_on_stage "${argument#-MF}" || exit ;;
    esac
    previous=$argument
  done
  [ -n "$outputs" ] || is_on_stage .
)

# Ccache knows a compile by the headers that it read last time, so it misses a new one that hides another. The
# preprocessed text shows that.
compile_through_cache() {
  if ! is_plain_compile "$@" || ! writes_on_stage "$@"; then exec "$compiler" "$@"; fi
  # Hotline removes this folder after the build, which saves a process for each compile.
  [ -d "$log.scratch" ] || mkdir -p "$log.scratch"
  scratch=$log.scratch/$$
  digest=$(digest_text "$@") || exec "$compiler" "$@"
  case " $* " in *" -MD "* | *" -MMD "*) ;; *) set -- "$@" -MD -MF "$scratch.d" ;; esac
  configure_ccache
  echo "$digest" >"$scratch.digest"
  export CCACHE_EXTRAFILES="$scratch.digest"
  # If the other side is compiling the same text just now, its result is worth waiting for.
  exec flock -o "$locks/$digest" "$ccache" "$compiler" "$@"
}
