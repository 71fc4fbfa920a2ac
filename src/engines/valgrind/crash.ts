// Where a program crashed, from the stack that valgrind prints as it ends.
import { basename } from "node:path";
import { quoted } from "../../diagnostics/wording.js";
import { isProject } from "../../model/profile.js";
import type { FileNamer } from "../../profile/parse.js";

export interface Crash {
  /** Follows "crashed with SIGSEGV". Empty if no frame is the project's. */
  site: string;
  /** To show under the program's own output. */
  stack: string;
}

/** As in `get(char const*) (/src/map.cc:12)` or `abort (in /usr/lib/libc.so.6)`. */
const FRAME = /^(?<name>.+?) \((?:(?<path>\/.*|[^()]*):(?<line>\d+)|in (?<object>\/.*))\)$/;

export function crashOf(lines: string[], nameFile: FileNamer): Crash {
  const has = (name: RegExp): boolean => lines.some((line) => name.test(line));
  // A handler that passes a fault on, as those of test frameworks do, leaves a stack that names the wrong function.
  const isPassedOn = has(/^(raise|gsignal|kill) /) && !has(/^abort /);
  const frames = [...new Set(isPassedOn ? [] : lines)].flatMap((text) => {
    const { name = "???", path, line, object = "" } = FRAME.exec(text)?.groups ?? {};
    const isOwn = path !== undefined && isProject(nameFile(path));
    const place = path ? `${isOwn ? nameFile(path) : basename(path)}:${line}` : basename(object);
    return name === "???" ? [] : { name, place, isOwn };
  });
  const own = frames.find(({ isOwn }) => isOwn);
  const shown = frames.map(({ name, place }) => `  ${name} (${place})`);
  return {
    // To run fast, valgrind notes only the first line of each stretch without a branch.
    site: own ? ` in ${quoted(own.name)}, near ${quoted(own.place)}` : "",
    stack: shown.length > 0 ? ["The stack, innermost first:", ...shown].join("\n") : "",
  };
}
