import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  evaluate
} from "./chunk-RGF5ZVWT.js";
import "./chunk-P52U3RCF.js";
import "./chunk-TDRFMM4E.js";
import "./chunk-NYXKWW7M.js";
import "./chunk-XPOBXEV5.js";
import {
  adviceOnTracer,
  canMountPrivately,
  describeCompiler,
  hasCounters,
  installTracer,
  lockDirectory,
  requireLinux,
  requireVersion
} from "./chunk-5J63GRXD.js";
import {
  openHome
} from "./chunk-HBGPM2A7.js";
import "./chunk-SXMKGVJR.js";
import {
  Repository
} from "./chunk-I4H5FBYA.js";
import "./chunk-URO7H7OS.js";
import "./chunk-EJFZR5NZ.js";
import "./chunk-O2RAOB43.js";
import "./chunk-G5NJEURJ.js";
import "./chunk-BG76LHKF.js";
import {
  requireProgram
} from "./chunk-AGC7S6NN.js";
import "./chunk-I2ZXZJQD.js";
import {
  formatCount
} from "./chunk-KOU3D366.js";
import "./chunk-CSXVO7SX.js";
import "./chunk-AOSYDMUZ.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-Q2GDFJVG.js";
import {
  HotlineError,
  MeasurementError,
  failureOf
} from "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-S4DYVDKI.js";
import "./chunk-CRB4V5JH.js";
import "./chunk-MOQ22KMB.js";

// src/commands/doctor.ts
import { tmpdir } from "node:os";

// src/commands/doctor-count.ts
import { join } from "node:path";
var KNOWN_COUNT = 4000006;
var PROGRAMS = {
  x64: program(`
        movl    $1000000, %r8d
        movl    $0, %r9d
        movl    $0, %r10d
round:  cmpl    $7, %r9d
        jne     next
        cmpl    $7, %r10d
        jne     next
        incl    %r10d
next:   subl    $1, %r8d
        jne     round
        movl    $0, %edi
        movl    $60, %eax
        syscall`),
  arm64: program(`
        ldr     w3, =1000000
        mov     w4, #0
        mov     w5, #0
round:  cmp     w4, #7
        b.ne    next
        cmp     w5, #7
        b.ne    next
        add     w5, w5, #1
next:   subs    w3, w3, #1
        b.ne    round
        mov     x0, #0
        mov     x8, #93
        svc     #0`)
};
function program(body) {
  return `.data
.byte 0
.text
.globl _start
.type _start, %function
_start:${body}
.size _start, . - _start
`;
}
async function countProgram(source, home, cc) {
  await home.removeTree("project");
  const folder = home.makeFolder("project");
  try {
    home.write(join(folder, "loop.S"), source);
    const repository = new Repository(folder);
    const config = [
      "user.name=Hotline",
      "user.email=hotline@invalid",
      "commit.gpgsign=false",
      "core.hooksPath=/dev/null"
    ];
    for (const args of [["init"], ["add", "--force", "loop.S"], ["commit", "--message=Add a loop"]]) {
      await repository.git([...config.flatMap((setting) => ["-c", setting]), ...args]);
    }
    const settings = {
      build: "cc -nostdlib -static loop.S -o loop",
      run: ["./loop"],
      cc,
      explain: "never",
      cache: false
    };
    const { report } = await evaluate({ cwd: folder, settings, base: null });
    if (report.errors[0]) throw new MeasurementError(report.errors[0]);
    return report.workloads[0]?.metrics.instructions.head ?? null;
  } finally {
    await home.removeTree(folder);
  }
}

// src/commands/doctor.ts
async function doctor(cc) {
  requireLinux();
  const findings = await Promise.all([
    check("git", () => requireVersion("git")),
    check("compiler", () => describeCompiler(cc)),
    check("valgrind", () => requireVersion("valgrind")),
    check("tracer", checkTracer, `Callgrind stands in, which is slower. ${adviceOnTracer()}`),
    check("binutils", checkBinutils),
    check("flock", () => requireVersion("flock")),
    check("ccache", () => requireVersion("ccache"), "Without it, each side is compiled in full."),
    check("hyperfine", () => requireVersion("hyperfine"), "Only `metrics: time` needs it."),
    check("private mounts", checkMounts, "Runs take turns, with the same counts."),
    check("hardware counters", checkCounters, "Only `metrics: counters` needs them.")
  ]);
  if (findings.some(({ status }) => status === "error")) return findings;
  const source = PROGRAMS[process.arch];
  const unproved = { name: "exact counts", status: "warning", detail: `Not checked on ${process.arch}.` };
  return [...findings, source ? await check(unproved.name, () => checkCount(source, cc)) : unproved];
}
async function check(name, describe, without) {
  try {
    return { name, status: "pass", detail: await describe() };
  } catch (error) {
    const { message, output, advice } = failureOf(error);
    const detail = [message, output?.trim().split("\n").at(-1), advice, without].filter(Boolean).join(" ");
    return { name, status: without ? "warning" : "error", detail };
  }
}
async function checkTracer() {
  const installation = await installTracer();
  if (installation.tool === null) throw new HotlineError(installation.reason);
  return "hotline, built for this valgrind";
}
function checkBinutils() {
  for (const program2 of ["addr2line", "nm", "objdump", "readelf"]) requireProgram(program2);
  return requireVersion("size");
}
async function checkMounts() {
  if (await canMountPrivately(tmpdir())) return "allowed, so runs go side by side";
  throw new HotlineError("This machine does not allow `unshare --mount`.");
}
async function checkCounters() {
  if (await hasCounters()) return "available";
  throw new HotlineError("Not available here, or `perf` is missing.");
}
async function checkCount(source, cc) {
  const home = openHome("doctor");
  const unlock = await lockDirectory(home.root, () => () => {
  });
  const count = await countProgram(source, home, cc).finally(unlock);
  const result = `a program of ${formatCount(KNOWN_COUNT)} instructions counts ${formatCount(count ?? 0)}`;
  if (count === KNOWN_COUNT) return result;
  throw new HotlineError(
    `Here ${result}. Check that \`valgrind\` is not a wrapper that changes options, or try another version.`
  );
}
export {
  doctor
};
