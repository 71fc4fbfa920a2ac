// Compares made-up GoogleTest suites of growing size: npx tsx scripts/benchmark/cases.ts [CLI]
// Each case compiles a regular expression, so its profile is as large as that of a real C++ test.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { makeRepository, PRINT_PEAK_MEMORY } from "./projects.js";

const [cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url))] = process.argv.slice(2);

const CONFIG = `build: c++ suite.cc -lgtest_main -lgtest -o suite
workloads:
  suite: { run: ./suite, cases: true }
`;

const suiteOf = (cases: number, text: string): string => `#include <gtest/gtest.h>
#include <regex>

bool is_option(int number) {
  std::regex option("--([[:alnum:]][-_[:alnum:]]+)(=(.*))?|-([[:alnum:]]+)");
  return std::regex_match("${text}" + std::string(number, 's'), option);
}

class Options : public testing::TestWithParam<int> {};
TEST_P(Options, Match) { EXPECT_TRUE(is_option(GetParam())); }
INSTANTIATE_TEST_SUITE_P(All, Options, testing::Range(0, ${cases}));
`;

function compare(cases: number, scratch: string): { cases: number; seconds: number; MiB: number } {
  const root = mkdtempSync(join(scratch, "repository-"));
  const write = (text: string): void => writeFileSync(join(root, "suite.cc"), suiteOf(cases, text));
  const fill = (): void => {
    writeFileSync(join(root, "hotline.yml"), CONFIG);
    write("--verbose");
  };
  makeRepository({ fill, edit: () => write("--verbose=yes") }, root);
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    "node",
    ["--import", PRINT_PEAK_MEMORY, cli, "compare", "base", "code"],
    {
      cwd: root,
      env: { ...process.env, HOTLINE_CACHE_DIR: join(scratch, `cache-${cases}`) },
      encoding: "utf8",
    },
  );
  const seconds = Math.round((performance.now() - start) / 1000);
  if (status !== 0) throw new Error(`The comparison of ${cases} cases failed.\n${stdout}${stderr}`);
  const { workloads } = JSON.parse(readFileSync(join(root, ".hotline/report.json"), "utf8"));
  return { cases: workloads.length, seconds, MiB: Math.round(Number(stdout.trim().split("\n").at(-1)) / 1024) };
}

const scratch = mkdtempSync(join(tmpdir(), "hotline-cases-"));
try {
  const [few, many] = [compare(50, scratch), compare(500, scratch)];
  console.table([few, many]);
  console.log(`Ten times the cases took ${(many.MiB / few.MiB).toFixed(1)} times the memory.`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
