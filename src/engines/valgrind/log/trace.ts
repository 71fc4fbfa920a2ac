// What a run did, from valgrind's log. It does not show what the processor alone gives, such as `rdtsc`.

import type { Shortage } from "../../../jobs/shortage.js";
import { addTo, ensure } from "../../../model/collections.js";
import { BY_PATH, CHANCE, CHANGES, CHANNELS, CLOCKS, SELF_CONTAINED, TWO_PATHS } from "./system-calls.js";
import { EXIT_NUMBERS, recordsIn } from "./trace-records.js";

export interface TracedProcess {
  parent: number | null;
  /** Whether it loaded one of the project's binaries. */
  own: boolean;
  /** Whether its parent had done so when it began. */
  startedByOwn: boolean;
  command: string;
  /** Profiles that callgrind wrote on the way, and how many of them before it became `own`. */
  dumps: number;
  dumpsBeforeOwn: number;
  status: number | null;
  signal: string | null;
  /** Where that signal found it, innermost first, in valgrind's words. */
  stack: string[];
}

export interface Trace {
  /** In the order of their start. */
  processes: Map<number, TracedProcess>;
  /** Binaries and libraries. */
  objects: Set<string>;
  /** Every path that was named to the kernel, as it was written. */
  paths: Set<string>;
  /** Of those: the ones opened, changed and renamed. */
  opened: Set<string>;
  written: Set<string>;
  moved: Set<string>;
  /** Each change of the working directory, in order. */
  directories: string[];
  /** Whether own code forked or replaced itself. */
  spawns: boolean;
  /** Whether it ran `/proc/self/exe`, which is valgrind's own program. */
  restarts: boolean;
  /** Whether it started one of valgrind's tools, as some test scripts do wherever valgrind is installed. */
  startsValgrind: boolean;
  readsClock: boolean;
  /** Whether it used anything else that can differ from run to run: randomness, its pid, threads, processes. */
  mayVary: boolean;
  /** Whether it may have read something that `paths` does not name. */
  opaque: boolean;
  /** Whether it used sockets or the like, over which two runs could meet. */
  communicates: boolean;
  /** The bytes of an instruction that valgrind does not know. */
  unknownInstruction: string | null;
  /** What valgrind said of its own troubles. */
  complaints: string[];
  /** What the machine lacked when a system call failed. */
  shortage: Shortage | null;
}

const WRITE_FLAGS = 0o1103;
const NAMELESS_FILE = 0o20000000;
const CURRENT_DIRECTORY = /^(-100|4294967196|18446744073709551516)$/;
/** Glibc's allocator draws these eight bytes in every program, and no count depends on them. */
const ALLOCATOR_SEED = /, 8, 1 $/;
/** A path may hold brackets itself, so it ends only where numbers lead on to the next path or to the end. */
const PATH_ARGUMENT = new RegExp(
  [
    /(?:(?<directory>-?\d+), )?/,
    /0x[\da-f]+ ?\((?<path>.*?)\)/,
    /(?=(?:, (?:-?\d+|0x[\da-f]+))*(?:, 0x[\da-f]+ ?\(| ?$))/,
    /(?=, (?<flags>\d+)|)/,
  ]
    .map(({ source }) => source)
    .join(""),
  "g",
);
const COMPLAINT =
  /^[Vv]algrind: |^vex: |^(Cache|Call)grind: |^Hotline: |Valgrind's memory management|--max-threads|Stack overflow in thread|stack size used|debug info|unhandled dwarf|INTERNAL ERROR|segment overflow/;
const VALGRIND_TOOL = /\/valgrind\/[\w-]+-linux$/;
const MOST_COMPLAINTS = 12;
/** ENOSPC, EDQUOT, ENOMEM, ENFILE and EMFILE. */
const SHORTAGES: Record<string, Shortage> = { "1c": "disk", "7a": "disk", c: "memory", "17": "limit", "18": "limit" };

export class TraceReader {
  private readonly known: Omit<Trace, "readsClock" | "mayVary"> = {
    processes: new Map(),
    objects: new Set(),
    paths: new Set(),
    opened: new Set(),
    written: new Set(),
    moved: new Set(),
    directories: [],
    spawns: false,
    restarts: false,
    startsValgrind: false,
    opaque: false,
    communicates: false,
    unknownInstruction: null,
    complaints: [],
    shortage: null,
  };
  private rest = "";
  /** System calls that were announced, less those that could be read. */
  private unread = 0;
  /** Processes that announced their exit, but not yet its status. */
  private exiting: number[] = [];
  /** How often each system call was made, less the times that the tracer said it served only the harness. */
  private readonly calls = new Map<string, number>();
  private complaintGoesOn = false;

  constructor(private readonly isOwnObject: (path: string) => boolean) {}

  get trace(): Trace {
    const { known } = this;
    const shortage = known.opened.has("/dev/full") ? null : known.shortage;
    const called = (names: RegExp): boolean => [...this.calls].some(([name, times]) => times !== 0 && names.test(name));
    const opaque = known.opaque || this.unread !== 0;
    return { ...known, shortage, opaque, readsClock: called(CLOCKS), mayVary: called(CHANCE) };
  }

  read(chunk: string): void {
    const text = this.rest + chunk;
    const end = text.lastIndexOf("\n") + 1;
    this.rest = text.slice(end);
    for (const [, number = ""] of text.matchAll(/Failure\(0x(1c|7a|c|17|18)\)/g)) {
      if (this.known.shortage !== "disk") this.known.shortage = SHORTAGES[number] ?? null;
    }
    for (const record of recordsIn(text.slice(0, end))) {
      if (record.kind === "message") this.readMessage(record.pid, record.text);
      else if (record.kind === "call") this.readSystemCall(record.name, record.args);
      else {
        this.unread++;
        this.exiting = this.exiting.filter((pid) => pid !== record.pid);
        if (EXIT_NUMBERS.includes(record.number)) this.exiting.push(record.pid);
      }
    }
  }

  private readMessage(pid: number | null, message: string): void {
    const { known } = this;
    const [, parent, child] = /fork\)?: process (\d+) created child (\d+)/.exec(message) ?? [];
    if (child) this.fork(Number(parent), Number(child));
    known.unknownInstruction ??= /unhandled instruction(?: bytes:)? (.*)/.exec(message)?.[1]?.trim() ?? null;
    // The program gets ENOSYS, and nothing else.
    if (/^WARNING: unhandled \S+ syscall/.test(message)) this.unread--;
    this.readComplaint(message.trim());

    if (pid === null) return;
    const traced = this.process(pid);
    const after = (prefix: string): string | null => (message.startsWith(prefix) ? message.slice(prefix.length) : null);
    const object = after("Reading syms from ");
    if (object) known.objects.add(object);
    if (object && this.isOwnObject(object)) traced.own = true;
    const excused = after("The harness's own ");
    if (excused) addTo(this.calls, excused, -1);
    const command = after("Command: ");
    if (command && traced.own) known.spawns = true;
    if (command && !traced.own) traced.command = command;
    if (/^Dump to .*\/\d+\.\d+$/.test(message)) traced.dumps++;
    if (!traced.own) traced.dumpsBeforeOwn = traced.dumps;
    traced.signal ??= after("Process terminating with default action of signal ")?.match(/SIG\w+/)?.[0] ?? null;
    if (traced.signal) traced.stack.push(...(/^ +(?:at|by) 0x\w+: (.*)/.exec(message)?.slice(1) ?? []));
  }

  private readComplaint(line: string): void {
    const { complaints } = this.known;
    // Valgrind gives the stack's size after any bad access.
    if (line.includes("stack size used") && !complaints.some((said) => said.startsWith("Stack overflow"))) return;
    const isPart = line !== "" && (this.complaintGoesOn || (COMPLAINT.test(line) && !/^(Command: |--)/.test(line)));
    this.complaintGoesOn = isPart && line.endsWith(":");
    if (isPart && complaints.length < MOST_COMPLAINTS && !complaints.includes(line)) complaints.push(line);
  }

  private fork(parent: number, child: number): void {
    const { own, command } = this.process(parent);
    const traced = Object.assign(this.process(child), { parent, startedByOwn: own });
    traced.command ||= command;
    if (own) this.known.spawns = true;
  }

  private readSystemCall(name: string, args: string): void {
    const { known } = this;
    this.unread--;
    const exiting = name === "exit_group" ? this.exiting.pop() : undefined;
    if (exiting) this.process(exiting).status = Number.parseInt(args, 10) & 0xff;
    if (name !== "getrandom" || !ALLOCATOR_SEED.test(args)) addTo(this.calls, name, 1);
    if (CHANNELS.test(name)) known.communicates = true;
    if (!BY_PATH.test(name) && !SELF_CONTAINED.test(name) && name !== "unimplemented") known.opaque = true;
    if (BY_PATH.test(name) || /0x[\da-f]+ ?\(/.test(args)) this.readPaths(name, args);
  }

  /** A path is written `0xADDRESS(path)`, unescaped, after the descriptor of the directory that it is relative to. */
  private readPaths(name: string, args: string): void {
    const trace = this.known;
    const named = [...args.matchAll(PATH_ARGUMENT)];
    if (named.length !== (TWO_PATHS.test(name) ? 2 : 1)) trace.opaque = true;
    for (const [, directory, path, flags] of named) {
      if (!path || path === "(null)") continue;
      if (directory && !path.startsWith("/") && !CURRENT_DIRECTORY.test(directory)) trace.opaque = true;
      if (path.includes("\uFFFD")) trace.opaque = true;
      trace.paths.add(path);
      const opens = name.startsWith("open");
      if (opens) trace.opened.add(path);
      const writes = Number(flags) & WRITE_FLAGS && !(Number(flags) & NAMELESS_FILE);
      if (opens ? writes : CHANGES.test(name)) trace.written.add(path);
      if (name.startsWith("rename")) trace.moved.add(path);
      if (name === "execve" && /^\/proc\/(self|\d+)\/exe$/.test(path)) trace.restarts = true;
      if (name === "execve" && VALGRIND_TOOL.test(path)) trace.startsValgrind = true;
      if (name === "chdir") trace.directories.push(path);
    }
  }

  private process(pid: number): TracedProcess {
    const blank = {
      parent: null,
      own: false,
      startedByOwn: false,
      command: "",
      dumps: 0,
      dumpsBeforeOwn: 0,
      status: null,
      signal: null,
      stack: [],
    };
    return ensure(this.known.processes, pid, () => blank);
  }
}
