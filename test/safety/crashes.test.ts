import { expect, test } from "vitest";
import { Project } from "../support/project.js";

const SOURCE = `#include <cassert>
#include <csignal>
#include <cstring>
#define APART __attribute__((noipa))
struct HtmlSanitizer {
  APART static int load(int *from, void (*)(int)) { return *from + 1; }
};
APART int length(const char *text) { return strlen(text) + 1; }
APART int check(int *pointer) { return assert(pointer), 1; }
void passOn(int number) { signal(number, SIG_DFL), raise(number); }
int main(int, char **argv) {
  char mode = argv[1][0];
  if (mode == 'h') signal(SIGSEGV, passOn);
  return 1 + (mode == 's' ? length(0) : mode == 'a' ? check(0) : HtmlSanitizer::load(0, 0));
}
`;
const RUNS = ["./bench load", "./bench strlen", "./bench assert", "./bench load | cat", "./bench handled"];
const measuring = Project.of({ "my (old) src/bench.cc": SOURCE }).hotline(
  "measure",
  "--build=c++ my*/bench.cc -o bench",
  "--format=json",
  ...RUNS.map((run) => `--run=${run}`),
);

async function errorOf(run) {
  return JSON.parse((await measuring).stdout).errors.find(({ command }) => command === run);
}

test.each([
  ["./bench load", "SIGSEGV in `HtmlSanitizer::load(int*, void (*)(int))`, near `my (old) src/bench.cc:6`."],
  ["./bench load | cat", "SIGSEGV in `HtmlSanitizer::load(int*, void (*)(int))`, near `my (old) src/bench.cc:6`."],
  ["./bench strlen", "SIGSEGV in `length(char const*)`, near `my (old) src/bench.cc:8`."],
  ["./bench assert", "SIGABRT in `check(int*)`, near `my (old) src/bench.cc:9`."],
])("%s names the project's innermost function, above the stack", async (run, site) => {
  const { message, output, advice } = await errorOf(run);
  expect(message).toContain(`crashed with ${site}`);
  expect(output).toMatch(/The stack, innermost first:\n.*\n {2}main \(my \(old\) src\/bench.cc:14\)$/s);
  expect(output).not.toContain("stack size");
  expect(advice).toMatch(/^Find the fault/);
});

test("a fault that a handler passed on names no function", async () => {
  expect(await errorOf("./bench handled")).toMatchObject({
    message: "The workload on head crashed with SIGSEGV.",
    output: null,
  });
});
