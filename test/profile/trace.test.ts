import fc from "fast-check";
import { expect, test } from "vitest";
import { TraceReader } from "../../src/engines/valgrind/log/trace.js";

function read(...chunks: string[]) {
  const reader = new TraceReader((path) => path.startsWith("/stage/"));
  for (const chunk of chunks) reader.read(chunk);
  return reader.trace;
}
const call = (text: string) => `SYSCALL[7,1](1) ${text}[sync] --> Success(0x0) \n`;

const LOG = `==7== Command: /bin/sh -ec ./bench
SYSCALL[7,1](58) sys_fork ( )SYSCALL[8,1](59) sys_execve ( 0x40(./bench), 0x41, 0x42 )   fork: process 7 created child 8
==8== Command: ./bench
SYSCALL[8,1](9) sys_mmap ( 0x0, 8192, 3, 2066, 4, 8192 )--8-- Reading syms from /stage/tree/bench
SYSCALL[8,1](334) unimplemented (by the kernel) syscall: 334! (ni_syscall)
SYSCALL[8,1](56) sys_clone ( 1200011, 0x0, 0x0, 0x1, 0x0 )   clone(fork): process 8 created child 9
==9== Process terminating with default action of signal 11 (SIGSEGV)
SYSCALL[8,1](231) exit_group( 3 ) --> [pre-success] Success(0x0) 
`;

test("processes are told apart, however the log arrives", () => {
  fc.assert(
    fc.property(fc.nat(LOG.length), (cut) => {
      const trace = read(LOG.slice(0, cut), LOG.slice(cut));
      expect([...trace.processes.values()]).toMatchObject([
        { own: false, parent: null },
        { own: true, parent: 7, startedByOwn: false, status: 3, command: "./bench" },
        { own: false, parent: 8, startedByOwn: true, signal: "SIGSEGV" },
      ]);
      expect(trace).toMatchObject({ spawns: true, opaque: false, paths: new Set(["./bench"]) });
    }),
    { seed: 1 },
  );
});

test("a path is read whole, whatever brackets and commas it holds", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-c(), é/-]{1,12}$/), (path) => {
      const trace = read(
        call(`sys_openat ( 4294967196, 0x10(${path}), 577, 438 )`),
        call(`sys_newfstatat ( -100, 0x10(${path}), 0x1f )`),
      );
      expect([[...trace.paths], [...trace.written], trace.opaque]).toEqual([[path], [path], false]);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test.each([
  ["sys_rename ( 0x1(old), 0x2(new) )", { moved: new Set(["old", "new"]) }],
  ["sys_renameat2 ( -100, 0x1(old), -100, 0x2(new), 0 )", { moved: new Set(["old", "new"]), opaque: false }],
  ["sys_renameat2 ( -100, 0x1(old), 5, 0x2(new), 0 )", { opaque: true }],
  ["sys_openat ( 4294967196, 0x1(in), 524288 )", { opened: new Set(["in"]), written: new Set() }],
  ["sys_openat ( 5, 0x1(in), 0 )", { opaque: true }],
  ["sys_openat ( 4294967196, 0x1(two\nlines), 0 )", { opaque: true }],
  ["sys_openat ( 4294967196, 0x1(like), 0x2(two), 0 )", { opaque: true }],
  ["sys_newfstatat ( 4, 0x1(), 0x2 )", { opaque: false, paths: new Set() }],
  ["sys_getrandom ( 0x1, 8, 1 )", { mayVary: false }],
  ["sys_getrandom ( 0x1, 8, 0 )", { mayVary: true }],
  ["sys_clock_gettime( 1, 0x1 )", { readsClock: true }],
  ["sys_connect ( 3, 0x1, 16 )", { communicates: true }],
])("%j", (text, expected) => {
  expect(read(call(text))).toMatchObject(expected);
});

test("no path and no status is lost, however the writes of several processes interleave", () => {
  const writesOf = (pid: number) => [
    ...[`SYSCALL[${pid},1](257) `, `sys_openat ( 4294967196, 0x1(in/${pid}), 0 )`, " --> [async] ... \n"],
    ...[`SYSCALL[${pid},1](257) ... [async] --> `, "Success(0x3) ", "\n"],
    ...[`SYSCALL[${pid},1](0) `, "sys_read ( 3, 0x1, 9 )", " --> [async] ... \n"],
    `--${pid}-- Reading syms from /lib/${pid}.so\n`,
    ...[`SYSCALL[${pid},1](39) `, "sys_getpid ()", "[sync] --> Success(0x1) ", "\n"],
    ...[`SYSCALL[${pid},1](21) `, `sys_access ( 0x1(seen/${pid}), 0 )`, "[sync] --> Failure(0x2) ", "\n"],
    ...[`SYSCALL[${pid},1](231) `, `exit_group( ${pid} )`, " --> [pre-success] ", "Success(0x0) ", "\n"],
  ];
  const turns = fc.shuffledSubarray(
    [1, 2, 3].flatMap((pid) => writesOf(pid).map(() => pid)),
    { minLength: 3 * writesOf(1).length },
  );
  fc.assert(
    fc.property(turns, (pids) => {
      const left = [[], ...[1, 2, 3].map(writesOf)];
      const trace = read(...pids.map((pid) => left[pid].shift()));
      expect([trace.opaque, trace.objects.size]).toEqual([false, 3]);
      expect([...trace.paths].sort()).toEqual(["in/1", "in/2", "in/3", "seen/1", "seen/2", "seen/3"]);
      expect([...trace.processes.values()].map(({ status }) => status).sort()).toEqual([1, 2, 3]);
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test.each([
  ["a call that is not known to be harmless", call("sys_getxattr ( 0x1, 0x2, 0x0, 0 )")],
  ["a call that was announced and never shown", "SYSCALL[7,1](257) \n"],
  ["a path that another call cut in two", "SYSCALL[7,1](2) SYSCALL[8,1](3) sys_open ( 0x1(losys_close ( 3 )ng), 0 )\n"],
])("%s makes the trace opaque", (_, log) => {
  expect(read(log).opaque).toBe(true);
});
