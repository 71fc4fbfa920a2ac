// Times the tracer beside callgrind and cachegrind: npx tsx scripts/benchmark/tracer.ts [PROJECT...]
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { quote } from "../../src/config/shell.js";
import { type BenchmarkProject, makeRepository, printTables } from "./projects.js";
import { sharesOfFirst } from "./shares.js";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const ROUNDS = 5;
/** Valgrind looks for a tool from its own folder. */
const TO_ROOT = "../".repeat(8);

function benchmark(project: BenchmarkProject, scratch: string): Record<string, string> {
  const root = join(scratch, "repository");
  const env = { ...process.env, HOTLINE_CACHE_DIR: scratch };
  const run = (file: string, ...args: string[]): Buffer => execFileSync(file, args, { cwd: root, env, stdio: "pipe" });
  mkdirSync(root);
  makeRepository(project, root);
  run("sh", "-c", project.build);
  // Any measurement compiles the tracer into the cache.
  run("node", CLI, "measure", "--build=echo 'int main() {}' >empty.c && cc empty.c -o empty", "--run=./empty");
  const compiled = readdirSync(scratch, { recursive: true, encoding: "utf8" }).find((path) =>
    /\/\w+-\w+-linux$/.test(path),
  );
  if (!compiled) throw new Error("The tracer cannot be built here. `hotline doctor` says why.");
  const tracer = TO_ROOT + join(scratch, compiled.replace(/-\w+-linux$/, ""));

  const tools = {
    callgrind: "--tool=callgrind --skip-plt=no --dump-instr=yes",
    cachegrind: "--tool=cachegrind --cache-sim=no",
    tracer: `--tool=${quote(tracer)} --own-folder=${quote(root)}/`,
  };
  const commands = Object.values(tools).map((tool) => `valgrind ${tool} --vex-guest-chase=no ${project.runs[0]}`);
  const cells = sharesOfFirst(ROUNDS, scratch, (options) => run("hyperfine", ...options, ...commands));
  return Object.fromEntries(Object.keys(tools).map((name, index) => [name, cells[index] ?? ""]));
}

printTables(process.argv.length > 2 ? process.argv.slice(2) : ["sqlite", "lua-billion"], benchmark);
