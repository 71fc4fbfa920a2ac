# Lists every place where gcc looked for a header, or would have.
# Reads what `gcc -E -v -dI` wrote: its messages, then the preprocessed text. Fails where the places cannot be told.
# Prints five lines of tab-separated paths: the files read, the search path, every name that was looked for,
# the folders of the files read, and the names in quotes, which are looked for there too.

function add(line, path) {
  if (path ~ /[\t\\]/) unsure = 1
  if (!((line, path) in seen)) lists[line] = lists[line] "\t" path
  seen[line, path] = 1
}

function add_name(spelling) {
  if (!match(spelling, /<[^>]+>|"[^"]+"/)) unsure = 1
  add(NAMES, substr(spelling, RSTART + 1, RLENGTH - 2))
  if (substr(spelling, RSTART, 1) == "\"") add(QUOTED, substr(spelling, RSTART + 1, RLENGTH - 2))
}

function add_file(path,    folder) {
  add(FILES, path)
  folder = path
  add(BESIDE, sub(/\/[^\/]*$/, "/", folder) ? folder : ".")
}

# A test for a header leaves no trace in the text, so it has to be found in the source.
function add_tests(line,    test) {
  if (line ~ /^[ \t]*#[ \t]*(endif|else)/) return
  gsub(/(defined?|ifn?def|undef)[ \t(]*__has_include|__has_include[ \t]+[A-Za-z]/, "", line)
  while (match(line, /__has_include(_next)?[ \t]*\([ \t]*(<[^>]+>|"[^"]+")/)) {
    test = substr(line, RSTART, RLENGTH)
    line = substr(line, 1, RSTART - 1) substr(line, RSTART + RLENGTH)
    add_name(test)
  }
  if (line ~ UNSEEN_INPUT) unsure = 1
}

BEGIN {
  FILES = 1; FOLDERS = 2; NAMES = 3; BESIDE = 4; QUOTED = 5
  UNSEEN_INPUT = "__has_include|__has_embed|#[ \t]*embed|__TIMESTAMP__"
  add(FOLDERS, "/")
  add(BESIDE, ".")
  add(NAMES, "stdc-predef.h")
  for (count = split(ENVIRON["forced"], forced, "\n"); count > 0; count--)
    if (forced[count] != "") add_name("\"" forced[count] "\"")
}

NR == FNR {
  # Clang's search path depends on which releases of gcc are installed.
  if (/^gcc version /) is_gcc = 1
  if (/^End of search list/) { is_listing = 0; has_list = 1 }
  if (is_listing && /^ /) add(FOLDERS, substr($0, 2))
  if (/search starts here:$/) is_listing = 1
  if (sub(/^ignoring (nonexistent|duplicate) directory "/, "")) add(FOLDERS, substr($0, 1, length($0) - 1))
  if (/not a directory/) unsure = 1
  next
}

!/^#/ { next }
/^#(include|include_next|import) / { add_name($0) }
FNR == 1 || /^# [0-9]+ ".*" 1( 3)?( 4)?$/ {
  match($0, /".*"/)
  add_file(substr($0, RSTART + 1, RLENGTH - 2))
}

END {
  if (unsure || !is_gcc || !has_list) exit 1
  for (count = split(lists[FILES], files, "\t"); count > 1; count--) {
    path = (files[count] ~ /^\// ? "" : "./") files[count]
    while ((status = getline line < path) > 0) if (line ~ UNSEEN_INPUT) add_tests(line)
    if (status < 0) unsure = 1
    close(path)
  }
  if (unsure) exit 1
  for (number = FILES; number <= QUOTED; number++) print lists[number] "\t"
}
