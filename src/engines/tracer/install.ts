// The tracer is compiled on the user's machine, against the valgrind that is installed there.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { findCompiler } from "../../build/compilers.js";
import { ensure } from "../../model/collections.js";
import { failureOf, HotlineError } from "../../model/errors.js";
import type { Tracer } from "../../model/report.js";
import { openHome } from "../../system/cache.js";
import { digest, lookAt, unlessItFails } from "../../system/files.js";
import { OwnedFolder } from "../../system/owned-folder.js";
import { capture, finish, requireProgram } from "../../system/process.js";
import { describeValgrind } from "../toolchain.js";
import code from "./tool/code.c";
import frames from "./tool/frames.c";
import heap from "./tool/heap.c";
import instrument from "./tool/instrument.c";
import pool from "./tool/pool.c";
import probes from "./tool/probes.c";
import profile from "./tool/profile.c";
import stack from "./tool/stack.c";
import sums from "./tool/sums.c";
import table from "./tool/table.c";
import threads from "./tool/threads.c";
import tool from "./tool/tool.c";
import tree from "./tool/tree.c";
import turns from "./tool/turns.c";
import windows from "./tool/windows.c";

const SOURCES = {
  tool,
  pool,
  table,
  code,
  tree,
  frames,
  stack,
  threads,
  heap,
  sums,
  profile,
  probes,
  windows,
  turns,
  instrument,
};
const PLATFORMS: Partial<Record<string, { arch: string; triplet: string }>> = {
  x64: { arch: "amd64", triplet: "x86_64-linux-gnu" },
  arm64: { arch: "arm64", triplet: "aarch64-linux-gnu" },
};
const COMPILE = [
  "-O1",
  "-fno-stack-protector",
  "-fno-builtin",
  "-fno-pie",
  "-fno-strict-aliasing",
  "-U_FORTIFY_SOURCE",
];
const LINK = ["-static", "-no-pie", "-nodefaultlibs", "-nostartfiles", "-u", "_start", "-s"];

/** What it takes to build against one valgrind. */
export interface Kit {
  platform: string;
  /** Where valgrind looks for its own tools. */
  tools: string;
  headers: string;
  libraries: string;
  loadAddress: string;
  /** Changes when valgrind is installed anew. */
  stamp: unknown;
}

/** The value for valgrind's `--tool`, or else why there is none. */
export type Installation = { tool: string } | { tool: null; reason: string };

const installations = new Map<string, Promise<Installation>>();

export function adviceOnTracer(): string {
  return process.env.HOTLINE_TRACER === "callgrind"
    ? "Unset `HOTLINE_TRACER` to get the tracer."
    : "The tracer needs gcc, and valgrind's headers and libraries: Debian's and Ubuntu's `valgrind` have them, and Fedora's `valgrind-tools-devel`. `hotline doctor` says what is missing.";
}

/** Compiles it if this machine has not yet. */
export async function installTracer(): Promise<Installation> {
  const kit = await findKit();
  if (typeof kit === "string") return { tool: null, reason: kit };
  const path = toolPath(kit);
  return ensure(installations, path, async () => {
    try {
      if (!existsSync(`${path}-${kit.platform}`)) await compileTracer(kit, path);
      // `VALGRIND_LIB` would do too, but is one more variable, and so would move the count.
      return { tool: relative(kit.tools, path) };
    } catch (error) {
      return { tool: null, reason: `It could not be built: ${failureOf(error).message.split("\n").at(-1)}` };
    }
  });
}

/** Which tool explains here, as far as that is known without compiling. */
export async function expectedTracer(): Promise<Tracer> {
  const kit = await findKit();
  if (typeof kit === "string") return "callgrind";
  return (await installations.get(toolPath(kit)))?.tool === null ? "callgrind" : "hotline";
}

/** Or else why there is none. */
export async function findKit(): Promise<Kit | string> {
  const choice = process.env.HOTLINE_TRACER || "hotline";
  if (choice === "callgrind") return "`HOTLINE_TRACER` asks for callgrind.";
  if (choice !== "hotline")
    throw new HotlineError("`HOTLINE_TRACER` is not `hotline` or `callgrind`. Correct or unset it.");
  const { arch, triplet = "" } = PLATFORMS[process.arch] ?? {};
  if (!arch) return `It has not been ported to ${process.arch}.`;
  const { version, tools } = await describeValgrind();
  const platform = `${arch}-linux`;
  // Its tools are in PREFIX/libexec/valgrind, or beside its libraries.
  const prefix = tools.replace(/\/(libexec|lib\w*)(\/[^/]+)?\/valgrind\/?$/, "");
  const headers = join(prefix, "include/valgrind");
  for (const folder of ["lib", "lib64", join("lib", triplet)].map((name) => join(prefix, name))) {
    const libraries = join(folder, "valgrind");
    const core = lookAt(join(libraries, `libcoregrind-${platform}.a`));
    const description = unlessItFails(() => readFileSync(join(folder, "pkgconfig/valgrind.pc"), "utf8")) ?? "";
    const loadAddress = /^valt_load_address=(0x[\da-f]+)$/im.exec(description)?.[1];
    if (!core || !loadAddress || !existsSync(join(headers, "pub_tool_tooliface.h"))) continue;
    return {
      platform,
      tools: realpathSync(tools),
      headers,
      libraries,
      loadAddress,
      stamp: [version, core.size, core.mtimeMs],
    };
  }
  return `Valgrind's headers and libraries are not under \`${prefix}\`.`;
}

/** Writes `path`, with the platform at its end as valgrind wants it, once the tool has shown that it starts. */
export async function compileTracer(kit: Kit, path: string, flags: string[] = []): Promise<void> {
  const { platform, headers, libraries, loadAddress, tools } = kit;
  const home = OwnedFolder.at(dirname(path));
  const scratch = OwnedFolder.temporary(home.root);
  try {
    for (const [name, text] of Object.entries(SOURCES)) scratch.write(`${name}.c`, text);
    const arch = platform.replace("-linux", "");
    const defines = [`VGA_${arch}`, "VGO_linux", `VGP_${arch}_linux`, `VGPV_${arch}_linux_vanilla`].map(
      (name) => `-D${name}=1`,
    );
    const [core, vex, support] = ["coregrind", "vex", "gcc-sup"].map((name) =>
      join(libraries, `lib${name}-${platform}.a`),
    );
    const linked = [core, vex, "-lgcc", support].filter(
      (library = "") => library === "-lgcc" || existsSync(library),
    ) as string[];
    const output = `tracer-${platform}`;
    const options = [
      ...COMPILE,
      ...flags,
      ...defines,
      "-isystem",
      headers,
      ...LINK,
      `-Wl,-Ttext-segment=${loadAddress}`,
    ];
    await capture(findCompiler("gcc").program, [...options, "tool.c", "-o", output, ...linked], { cwd: scratch.root });
    const probe = ["--command-line-only=yes", `--tool=${relative(tools, join(scratch.root, "tracer"))}`, "--help"];
    const { status, stderr } = await finish(requireProgram("valgrind"), probe);
    if (status !== 0) throw new HotlineError(stderr.trim() || "it does not start");
    home.move(join(scratch.root, output), `${path}-${platform}`);
  } finally {
    await scratch.removeTree(".");
  }
}

function toolPath(kit: Kit): string {
  return join(openHome("tracer").root, digest(JSON.stringify([kit, SOURCES, COMPILE])).slice(0, 12));
}
