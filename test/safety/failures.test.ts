import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, describe, expect, test, vi } from "vitest";
import { diagnose } from "../../src/engines/valgrind/diagnose.js";
import { outageIn } from "../../src/jobs/failures.js";
import { shortageIn } from "../../src/jobs/shortage.js";
import { processesWith } from "../support/processes.js";
import { BUILD, measure, program, roundsOf, source } from "../support/programs.js";
import { besidesLittleCode, CLI, Project, scratch } from "../support/project.js";

const said = ({ report }) =>
  report.errors.map(({ message, output, advice }) => [message, output, advice].join("\n")).join("\n");

describe("a member of a pipeline that is not counted", () => {
  const project = program("while (getchar() != EOF) work(1);", {
    input: "some text",
    pattern: "some",
    "crash.sh": "kill -SEGV $$",
  });
  const comparing = project
    .write({ input: null, pattern: "other" })
    .compare(
      BUILD,
      "--explain=never",
      "--run=cat input | ./bench",
      "--run=sh crash.sh | ./bench",
      "--run=grep absent pattern | ./bench",
      "--run=yes | head -1 | ./bench",
      "--run=grep some pattern | ./bench | grep other - pattern | cat",
    );
  const outcome = async (start: string) => {
    const { errors, warnings } = (await comparing).report;
    return [...errors.map((error) => ({ ...error, code: "error" })), ...besidesLittleCode(warnings)]
      .filter(({ workload }) => workload.startsWith(start))
      .map(({ code, message }) => `${code}: ${message}`);
  };

  test.each([
    ["fails on head alone", "cat", [/^error: .*cat input`, which exited with status 1. On base it did not/]],
    ["crashes, even on both sides", "sh", [/^error: .*crash.sh`, which crashed with SIGSEGV/]],
    ["fails alike on both sides", "grep absent", [/^hidden-failure: .*exited with status 1, though/]],
    ["is ended by SIGPIPE", "yes", []],
  ])("and %s", async (_, start, expected) => {
    expect(await outcome(start)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  });
});

test.each([
  ["cc1: error: /tmp/x.s: No space left on device", "disk"],
  ["OSError: [Errno 28] No space left on device", "disk"],
  ["gcc: fatal error: Killed signal terminated program cc1", "kill"],
  ["collect2: fatal error: ld terminated with signal 9 [Killed]", "kill"],
  ["clang: error: unable to execute command: Killed", "kill"],
  ["make: *** [Makefile:2: all] Error 137", "kill"],
  ["cc1plus: out of memory allocating 65536 bytes after a total of 1 bytes", "memory"],
  ["virtual memory exhausted: Cannot allocate memory", "memory"],
  ["gcc: fatal error: cannot execute 'cc1': vfork: Resource temporarily unavailable", "limit"],
  ['a.c:3:1: error: expected ;\n    3 | die("write: No space left on device")', null],
  ["make: *** [Makefile:2: all] Error 1", null],
])("%j is a shortage of %s", (output, shortage) => {
  expect(shortageIn(output)).toBe(shortage);
});

test.each([
  ["fatal: unable to access 'https://example.org/a.git/': Could not resolve host: example.org", "network"],
  ["curl: (7) Failed to connect to example.org port 443 after 3 ms: Couldn't connect to server", "network"],
  ["Connecting to example.org:443... failed: Connection refused.", "network"],
  ["2026-01-02 18:20:18 ERROR 429: Too Many Requests.", "network"],
  ["<urlopen error [Errno -3] Temporary failure in name resolution>", "network"],
  ["curl: (18) transfer closed with 998 bytes remaining to read", "network"],
  ['a.c:3:1: warning: unused\n    3 | die("Could not resolve host");\nld: cannot find -lz', null],
  ["Could not resolve host: example.org\nCloning again\na.c:3:1: error: expected ;", null],
])("%j is an outage of %s", (output, outage) => {
  expect(outageIn(output, "make", { status: 2 })).toBe(outage);
});

test.each([
  ["make", 2, "curl -s -o a.txt https://example.org/a.txt\nmake: *** [Makefile:7: a.txt] Error 6", "network"],
  ["make", 2, "cd lib && wget -q https://example.org/a\nmake[1]: *** [Makefile:7: a] Error 4", "network"],
  ["make", 2, "curl -sf -O https://example.org/gone\nmake: *** [Makefile:7: gone] Error 22", null],
  ["make", 2, "cc -lcurl -o a a.c\n./a\nmake: *** [Makefile:7: a] Error 6", null],
  ["curl -sO https://example.org/a && make", 7, "", "network"],
  ["./generate", 7, "", null],
])("%j, ending with %i after %j, is an outage of %s", (command, status, output, outage) => {
  expect(outageIn(output, command, { status })).toBe(outage);
});

describe("a download that fails on base alone", async () => {
  const server = createServer(({ url }, response) => response.writeHead(Number(url.split("/")[1])).end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => server.close());
  const onBase = async (key: string, command: string, status: number) => {
    const url = `http://127.0.0.1:${server.address().port}/${status}/part.zip`;
    const download = `[ ! -e base-only ] || no_proxy=127.0.0.1 ${command.replace("URL", url)} || exit 1`;
    const commands = { build: "true", setup: "true", [key]: download };
    const workloads = { bench: { run: "./bench", setup: commands.setup } };
    const project = program("work(1000);", {
      "base-only": "",
      "hotline.yml": JSON.stringify({ build: `${commands.build}; cc -o bench bench.c`, workloads }),
      "CMakeLists.txt": `cmake_minimum_required(VERSION 3.16)\nproject(demo NONE)\ninclude(FetchContent)
FetchContent_Declare(part URL ${url})\nFetchContent_MakeAvailable(part)\n`,
    });
    return project.write({ "base-only": null }).compare();
  };

  test.each([
    ["build", "cmake -S . -B build"],
    ["build", "git clone URL"],
    ["setup", "git clone URL"],
  ])("is an error if the server is down, in %s by %s", async (key, command) => {
    const { exitCode, report } = await onBase(key, command, 503);
    const message = expect.stringContaining("could not download something");
    expect([exitCode, report.errors]).toMatchObject([2, [{ side: "base", message }]]);
  });

  test("leaves head without a baseline if the file is gone, so that a change can mend that", async () => {
    const { exitCode, report } = await onBase("build", "cmake -S . -B build", 404);
    expect([exitCode, report.warnings.map(({ code }) => code)]).toEqual([0, ["no-baseline"]]);
  });
});

describe("a base that fails because of the machine is an error", () => {
  const onBase = (command: string) =>
    program("", { "base-only": "" })
      .write({ "base-only": null })
      .compare(`--build=[ ! -e base-only ] || ${command} || exit 1; cc -o bench bench.c`, "--size=bench");

  test.each([
    ["cp bench.c /dev/full", "ran out of disk space"],
    ["cc -wrapper sh,-c,'kill -9 $$' -c bench.c", "one of its processes was killed"],
  ])("as in %s", async (command, message) => {
    const { exitCode, report } = await onBase(command);
    expect([exitCode, report.errors]).toMatchObject([2, [{ side: "base", message: expect.stringContaining(message) }]]);
  });
});

test("Hotline's own crash exits with 2, even while it loads", async () => {
  const project = program("");
  for (const limit of [24, 40]) {
    const script = `ulimit -n ${limit}; exec "$@"`;
    const args = ["-c", script, "sh", process.execPath, CLI, "compare", "--build=false", "--run=./bench"];
    const { exitCode } = await execa("sh", args, {
      cwd: project.root,
      env: { HOTLINE_CACHE_DIR: project.cache },
      reject: false,
    });
    expect(exitCode).toBe(2);
  }
});

describe("valgrind's limits", () => {
  test("on the stack is named, with an option that lifts it", async () => {
    const descend =
      "__attribute__((noipa)) int descend(int n) { volatile char frame[4096]; frame[0] = n; return n ? descend(n - 1) + frame[0] : 0; }";
    const project = Project.of({ "bench.c": source("descend(6000);", descend) });
    const failed = said(await measure(project, BUILD, "--run=./bench"));
    expect(failed).toMatch(/overflowed its stack.*Stack overflow in thread #1/s);
    const [, options] = /--valgrind-options "(.*?)"/.exec(failed);
    expect((await measure(project, BUILD, "--run=./bench", `--valgrind-options=${options}`)).exitCode).toBe(0);
  });

  test("on threads is named, with the limit that is set", async () => {
    const project = program(
      "pthread_t thread; for (int i = 0; i < 9; i++) pthread_create(&thread, 0, (void *)pause, 0);",
    );
    const failed = said(await measure(project, BUILD, "--run=./bench", "--valgrind-options=--max-threads=5"));
    expect(failed).toMatch(/limit of 5 threads.*Max number of threads is too low.*--max-threads=20/s);
  });

  test.each([
    ["in its place", "execl(path, *argv, *argv, NULL);"],
    ["in a child that says nothing", "if (!fork()) close(2), execl(path, *argv, *argv, NULL); wait(0);"],
  ])("on /proc/self/exe is named when it is started %s, with a way that works", async (_, start) => {
    const project = program(`char path[4096] = "/proc/self/exe";
  if (argc == 1) { ${start} } else work(3000);`);
    expect(said(await measure(project, BUILD, "--run=./bench"))).toMatch(/start itself again.*`readlink`/s);
    project.replace("bench.c", '"/proc/self/exe";', '""; readlink("/proc/self/exe", path, sizeof path);');
    expect(roundsOf((await measure(project, BUILD, "--run=./bench")).workload)).toBe(3000);
  });

  test("on running itself is named, though a script hides its words", async () => {
    const project = program("", { "test.sh": "valgrind ./bench 2> log || exit 1" });
    expect(said(await measure(project, BUILD, "--run=sh test.sh"))).toMatch(
      /started valgrind.*Name the program itself/s,
    );
  });

  test("on its options are passed on in its own words", async () => {
    const failed = said(await measure(program(""), BUILD, "--run=./bench", "--valgrind-options=--no-such-thing=1"));
    expect(failed).toMatch(/refused an option.*Unknown option: --no-such-thing=1/s);
  });

  test.each([
    ["x64", "-Os", /AVX-512.*--flags "-Os -march=x86-64-v3"/],
    ["arm64", "-O2", /--flags "-O2 -march=armv8-a"/],
    ["arm64", "-Os -march=armv8-a", /^(?!.*--flags).*`target` attribute/],
  ])("on instructions get advice for %s under %s", (arch, flags, advice) => {
    const trace = { complaints: [], objects: new Set(), unknownInstruction: "0x1" };
    expect(
      diagnose({ trace, signal: "SIGILL", output: null, command: "./a" }, {}, { flags, variant: null }, arch).advice,
    ).toMatch(advice);
  });
});

describe("debug information", () => {
  const project = program("work(1000);", { "lib.c": "int one(void) { return 1; }\n" });

  test("that the link would compress with zstd is left readable", async () => {
    const { workload } = await measure(project, `${BUILD} -Wl,--compress-debug-sections=zstd`, "--run=./bench");
    expect(workload.profile.find(({ name }) => name === "work").file).toBe("bench.c");
  });

  test("that was stripped around the stand-ins is named", async () => {
    expect(said(await measure(project, `${BUILD} && /usr/bin/strip bench`, "--run=./bench"))).toMatch(
      /`bench` was stripped/,
    );
  });

  test("that only a library lost is a warning", async () => {
    const build = `--build=cc -shared -o libone.so lib.c && /usr/bin/strip libone.so && cc -o bench bench.c -Wl,--no-as-needed ./libone.so`;
    expect((await measure(project, build, "--run=./bench")).warnings).toEqual(["no-debug-info"]);
  });
});

test("a setting that is on is not advised", async () => {
  const project = program("", { ".gitignore": "tool\n" }).write({ tool: "" });
  const args = [
    "--run=rm tool; ./tool",
    "--run=absent",
    "--run=./bench; kill -9 $$",
    "--from-head=tool",
    "--env=PATH=/usr/bin:/bin",
    "--jobs=1",
  ];
  const failed = await measure(project, BUILD, ...args);
  expect(failed.report.errors).toHaveLength(3);
  expect(said(failed)).not.toMatch(/--from-head|--env PATH|--jobs/);

  const random = program(
    "unsigned char n; syscall(SYS_getrandom, &n, 1, 0); work(n); syscall(SYS_getrandom, &n, 1, 0); work(300 * n);".replace(
      /^/,
      "#include <sys/syscall.h>\n",
    ),
  );
  const { report } = await measure(random, BUILD, "--run=./bench", "--pin=random,time,pid");
  expect(report.warnings).toMatchObject([{ code: "unstable", message: expect.not.stringContaining("--pin") }]);
});

test("a workload's brackets and backslashes are the shell's", async () => {
  const project = program('work(1000 * argc); return !!strcmp(argv[argc - 1], "a\\\\b");', {
    "in1.txt": "",
    "in2.txt": "",
  });
  const { workload } = await measure(project, BUILD, '--run=./bench in[0-9].txt "a\\b"');
  expect(roundsOf(workload)).toBe(4000);
});

describe("where GNU's tools are there under other names", () => {
  const tools = new Project();
  const crashing = "#include <stdlib.h>\nint main(void) { abort(); }\n";
  const ready = execa(
    "sh",
    ["-c", "cc -x c -o cat - && cp cat env && ln -s /usr/bin/cat gnucat && ln -s /usr/bin/env gnuenv"],
    { cwd: tools.root, input: crashing },
  );
  const project = program("work(1000);", { "run.sh": `#!${tools.root}/env sh\n./bench\n` });
  const run = async (command: string) => {
    await ready;
    return measure(project, BUILD, `--run=${command}`, `--env=PATH=${tools.root}:/usr/bin:/bin`);
  };

  test.each(["cat bench.c | env ./bench", "./run.sh", `${tools.root}/env ./bench`])("%s gets them", async (command) => {
    const { report, workload } = await run(command);
    expect([report.errors, roundsOf(workload)]).toEqual([[], 1000]);
  });

  test("a crash of the others is put down to them", async () => {
    expect(said(await run("./run.sh | cat"))).toMatch(/env`, which is not GNU's and can crash under valgrind/);
  });
});

test("a hyperfine that is too old is named before anything is built", async () => {
  const project = program("", { "hotline.yml": "run: ./bench\nmetrics: time\n" });
  project.env = {
    PATH: `${new Project().write({ hyperfine: "#!/bin/sh\necho hyperfine 1.12.0\n" }).root}:${process.env.PATH}`,
  };
  const result = await measure(project, BUILD);
  expect([said(result), result.stderr.includes("Building")]).toEqual([
    expect.stringContaining("1.12.0 is too old. Install 1.13"),
    false,
  ]);
});

describe("resources", () => {
  test("the copies for setup follow --jobs, not the workloads", async () => {
    const tally = join(scratch(), "tally");
    const project = program("work(1000);");
    const copies = `ls -d ${project.cache}/stages/*/work/snapshot-* | wc -l >>${tally}`;
    project.write({
      "hotline.yml": `workloads:\n  w: {setup: '${copies}', run: './bench {n}', params: {n: [1, 2, 3, 4, 5, 6]}}`,
    });
    expect((await measure(project, BUILD, "--jobs=1")).exitCode).toBe(0);
    expect(new Set(readFileSync(tally, "utf8").trim().split("\n"))).toEqual(new Set(["2"]));
  });

  test("the verdict does not wait for the stage to be removed", async () => {
    const [project, go] = [program(""), join(scratch(), "go")];
    const rm = `#!/bin/sh\ncase "$*" in */work) while [ ! -e ${go} ]; do sleep 0.1; done ;; esac\nexec /bin/rm "$@"\n`;
    project.env = { PATH: `${new Project().write({ rm }).root}:${process.env.PATH}` };
    const running = project.hotline("measure", BUILD, "--size=bench");
    running.stdout.once("data", () => execa("touch", [go]));
    expect((await running).stdout).toContain("Measured");
    const [home] = readdirSync(join(project.cache, "stages"));
    expect(readdirSync(join(project.cache, "stages", home))).not.toContain("work");
  });

  test.each([
    ["a workload", (file) => [BUILD, `--run=./bench ${file}`]],
    ["a build", (file) => [`${BUILD} && ./bench ${file} && sleep 200`, "--size=bench"]],
  ])("Ctrl-C ends the daemon of %s", async (_, args) => {
    const started = join(scratch(), "started");
    const project = program("daemon(1, 0); creat(argv[1], 0600); sleep(200);");
    const running = project.hotline("measure", ...args(started));
    await vi.waitFor(() => expect(existsSync(started)).toBe(true), 120_000);
    running.kill("SIGINT");
    await running;
    await vi.waitFor(() => expect(processesWith(started)).toEqual([]), 10_000);
  });
});
