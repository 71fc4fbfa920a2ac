// How tools say that the machine, and not the code, has failed them.
import { STATUS_OF_STEP } from "../diagnostics/failures.js";

export type Shortage = "disk" | "memory" | "kill" | "limit" | "network";

/** Each is tied to the start or the end of a line, as a compiler also quotes source, which may say anything. */
const SIGNS: [Shortage, RegExp][] = [
  ["disk", /[:\]] (No space left on device|Disk quota exceeded|Input\/output error|File too large)(: '.*')?\.?$/m],
  ["disk", /File size limit exceeded( signal terminated program \S+| \(core dumped\))?$/m],
  ["memory", /^(\S+: )?(out of memory allocating|virtual memory exhausted|LLVM ERROR: out of memory)/m],
  ["memory", /[:\]] (Cannot allocate memory|[Mm]emory exhausted)$|^ *what\(\): +std::bad_alloc$|^MemoryError$/m],
  ["memory", /Valgrind's memory management: out of memory/],
  ["kill", /(Killed|Terminated) signal terminated program \S+$|terminated with signal (9|15) \[\w+\]$/m],
  ["kill", /(^|\] |command: |error: )(Killed|Terminated)( \(program \S+\))?$|\] Error (137|143)$/m],
  ["limit", /[:\]] (Too many open files( in system)?|Resource temporarily unavailable|Cannot fork)$/m],
];

/** As git, curl, wget, CMake and Python say it. A file that is not there is the commit's fault, so 404 is not among them. */
const OUTAGES = [
  /Could(n't| not) resolve (host|proxy)|unable to resolve host|Temporary failure in name resolution/,
  /Failed to connect to |Couldn't connect to server|\.\.\. failed: (Connection|Network)|<urlopen error \[Errno \d+\] (Conn|Netw)/,
  /(returned error:|ERROR|HTTP Error) (5\d\d|429)\b|Timeout was reached|Operation timed out after/,
  /Connection reset by peer|Empty reply from server|transfer closed with |RPC failed; /,
];
/** With `-s` or `-q`, they say it only by their exit status. */
const DOWNLOADERS: [call: RegExp, outages: number[]][] = [
  [/(^|[\s;&|(])curl +\S/m, [5, 6, 7, 18, 28, 35, 52, 55, 56]],
  [/(^|[\s;&|(])wget +\S/m, [4]],
];
/** A compiler's quote of a line of source. */
const QUOTE = /^ *\d+ \| /;

/** Not among the signs above, as a test may well say such things, and a download is often tried again. */
export function tellsOfOutage(output: string): boolean {
  return output.split("\n").some((line) => !QUOTE.test(line) && OUTAGES.some((sign) => sign.test(line)));
}

/** Of the command, or of a step that make echoed. */
export function endedLikeOutage(command: string, status: number | null, output: string): boolean {
  const ofSteps = output.split(/[\r\n]/).flatMap((line) => STATUS_OF_STEP.exec(line)?.[1] ?? []);
  const statuses = [status, ...ofSteps.map(Number)];
  return DOWNLOADERS.some(
    ([call, outages]) => call.test(`${command}\n${output}`) && outages.some((one) => statuses.includes(one)),
  );
}

export function shortageIn(output: string): Shortage | null {
  return SIGNS.find(([, sign]) => sign.test(output))?.[0] ?? null;
}
