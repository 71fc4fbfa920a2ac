// Times Hotline beside the recipe by hand: npx tsx scripts/benchmark/speed.ts [--runs N] [--cli FILE] [PROJECT...]
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { quote } from "../../src/config/shell.js";
import { type BenchmarkProject, makeRepository, PRINT_PEAK_MEMORY, PROJECTS, printTables } from "./projects.js";
import { sharesOfFirst } from "./shares.js";

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "5" }, cli: { type: "string", default: beside("../../dist/cli.js") } },
});
const command = (...words: string[]): string => words.map((word) => quote(word)).join(" ");

function benchmark(project: BenchmarkProject, scratch: string): Record<string, string> {
  const [root, cache] = [join(scratch, "repository"), join(scratch, "cache")];
  mkdirSync(root);
  makeRepository(project, root);
  // Extra certificates would add 50 ms to each start of Node, and say nothing about Hotline.
  const env = { ...process.env, HOTLINE_CACHE_DIR: cache, NODE_EXTRA_CA_CERTS: undefined };
  const run = (file: string, args: string[]): string =>
    execFileSync(file, args, {
      cwd: root,
      env,
      encoding: "utf8",
      stdio: "pipe",
    });
  const hotline = (...args: string[]): string[] => [
    values.cli,
    ...args,
    "--build",
    project.build,
    ...project.runs.flatMap((line) => ["--run", line]),
  ];
  const keep = (name: string, ...args: string[]): string => {
    run("node", hotline(...args));
    run("cp", ["-a", cache, join(scratch, name)]);
    return command("sh", "-c", 'rm -rf "$1" && cp -a "$0" "$1"', join(scratch, name), cache);
  };
  const baseKnown = keep("base-known", "measure", "base");
  const bothKnown = keep("both-known", "compare", "base", "code");
  const peakKiB = Number(
    run("node", ["--import", PRINT_PEAK_MEMORY, ...hotline("compare", "base", "code")])
      .trim()
      .split("\n")
      .at(-1),
  );

  const compare = (head: string): string => command("node", ...hotline("compare", "base", head));
  // As on GitHub's runners, where `unshare` fails.
  const refusing = join(scratch, "bin");
  mkdirSync(refusing);
  symlinkSync("/bin/false", join(refusing, "unshare"));
  const withoutMounts = (head: string): string => `PATH=${quote(refusing)}:"$PATH" ${compare(head)}`;
  const cases = {
    "By hand": ["true", command(beside("by-hand.sh"), "base", "code", project.binary, project.build, ...project.runs)],
    "Nothing cached, one file changed": [command("rm", "-rf", cache), compare("code")],
    "Base known, one file changed": [baseKnown, compare("code")],
    "Base known, only docs changed": [baseKnown, compare("docs")],
    "No mounts, nothing cached": [command("rm", "-rf", cache), withoutMounts("code")],
    "No mounts, base known": [baseKnown, withoutMounts("code")],
    "No mounts, only docs changed": [baseKnown, withoutMounts("docs")],
    "Both known: Hotline's own work": [bothKnown, compare("code")],
  };
  const timed = Object.values(cases).flatMap(([prepare = "", line = ""]) => ["--prepare", prepare, line]);
  const cells = sharesOfFirst(Number(values.runs), scratch, (options) => run("hyperfine", [...options, ...timed]));
  return {
    ...Object.fromEntries(Object.keys(cases).map((name, index) => [name, cells[index]])),
    "Its peak memory": `${Math.round(peakKiB / 1024)} MiB`,
  };
}

printTables(positionals.length > 0 ? positionals : Object.keys(PROJECTS), benchmark);
