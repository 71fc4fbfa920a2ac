import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle } from "../../scripts/bundle.mjs";

/** Tests run a fresh bundle, so that they never pass on a stale dist/. */
export default async function setup() {
  const scratch = mkdtempSync(join(tmpdir(), "hotline-test-"));
  chmodSync(scratch, 0o755);
  process.env.HOTLINE_TEST_SCRATCH = scratch;
  await bundle(join(scratch, "dist"));
  compileTracer(scratch);
  // The last run of Hotline may still be removing its stage.
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}

/** Once, as each project's cache gets a copy. Any measurement compiles it. */
function compileTracer(scratch: string) {
  const cwd = join(scratch, "first");
  mkdirSync(cwd);
  const options = { cwd, env: { ...process.env, HOTLINE_CACHE_DIR: join(scratch, "first-cache") }, stdio: "pipe" };
  const run = (program: string, ...args: string[]) => execFileSync(program, args, options);
  run("git", "init");
  run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--allow-empty", "-m", "Start");
  const build = "--build=echo 'int main() {}' >empty.c && cc empty.c -o empty";
  run(process.execPath, join(scratch, "dist/cli.js"), "measure", build, "--run=./empty", "--no-cache");
  const stages = join(options.env.HOTLINE_CACHE_DIR, "stages");
  const hasTracer = (home: string) => readdirSync(join(stages, home)).some((name) => name.endsWith("-linux"));
  for (const home of readdirSync(stages)) if (!hasTracer(home)) rmSync(join(stages, home), { recursive: true });
}
