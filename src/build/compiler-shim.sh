#!/bin/sh
# Stands in for a compiler: runs it with Hotline's flags last, and logs the files that it was given.
# Hotline defines in front: original, compiler, ccache, log, tree, wants_map, tab, and the functions that this calls.
# shellcheck disable=SC2154

# The chosen compiler may be a script that calls gcc in turn.
[ -z "$HOTLINE_COMPILING" ] || exec "$original" "$@"
export HOTLINE_COMPILING=1

record=$PWD${tab}P$CPATH:$C_INCLUDE_PATH:$CPLUS_INCLUDE_PATH previous='' has_source='' preprocesses='' compiles=''
for argument; do
  shift
  case $previous,$argument in
    -o,*) record="$record${tab}O$argument" ;;
    -MF,* | -MT,* | -MQ,*) ;;
    -Xlinker,-s | -Xlinker,-S | -Xlinker,--strip-all | -Xlinker,--strip-debug | -Xlinker,--compress-debug-sections=*) argument=-O0 ;;
    -Xlinker,*) ;;
    -I,* | -iquote,* | -isystem,* | -idirafter,*) record="$record${tab}I$argument" ;;
    -include,* | -imacros,*) record="$record${tab}S$argument" ;;
    *)
      case $argument in
        -s | -gz=zstd | -fdebug-prefix-map=*) continue ;;
        -ffile-prefix-map=*) argument=-fmacro-prefix-map=${argument#*=} ;;
        -Wl,*)
          for strip in -s -S --strip-all --strip-debug --compress-debug-sections=zstd; do
            case $argument, in *,$strip,*) argument=$argument, argument=${argument%%,"$strip",*},${argument#*,"$strip",} argument=${argument%,} ;; esac
          done
          [ "$argument" != -Wl ] || continue
          ;;
        -E | -M | -MM) preprocesses=1 ;;
        -c) compiles=1 ;;
        -O*) record="$record${tab}L$argument" ;;
        -I?*) record="$record${tab}I${argument#-I}" ;;
        -isystem?*) record="$record${tab}I${argument#-isystem}" ;;
        -iquote?*) record="$record${tab}I${argument#-iquote}" ;;
        -idirafter?*) record="$record${tab}I${argument#-idirafter}" ;;
        -include?*) record="$record${tab}S${argument#-include}" ;;
        @*) has_source=1 record="$record${tab}R" ;;
        -flto* | -xc | -xc++) has_source=1 ;;
        -*) ;;
        c | c++ | assembler-with-cpp | *.i | *.ii) has_source=1 ;;
        *.c | *.cc | *.cpp | *.cxx | *.c++ | *.C | *.S) has_source=1 record="$record${tab}S$argument" ;;
        *.h | *.hh | *.hpp | *.hxx) has_source=1 ;;
        *.s) record="$record${tab}S$argument" ;;
      esac
      ;;
  esac
  previous=$argument
  set -- "$@" "$argument"
done

[ -z "$preprocesses" ] || with_flags exec "$compiler" "$@"
if [ -z "$compiles" ]; then
  find_map "$@"
  case " $* " in *" -o "*) ;; *) wants_map='' ;; esac
  if [ -n "$wants_map" ]; then
    record="$record${tab}M${map:-$log.$$.map}"
    # The last map that is asked for is written, so the build still gets its own.
    set -- -Xlinker "-Map=$log.$$.map" "$@"
  fi
fi
printf '%s\n' "$record" >>"$log"
# Valgrind up to 3.19 cannot read clang's DWARF 5. The map undoes any other that hides in a response file.
[ -z "$has_source" ] || set -- "$@" -g -gdwarf-4 -gno-split-dwarf -grecord-gcc-switches "-fdebug-prefix-map=$tree=$tree"
if [ -z "$ccache" ] || [ -z "$compiles" ]; then with_flags exec "$compiler" "$@"; fi
with_flags compile_through_cache "$@"
