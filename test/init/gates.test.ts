// What `hotline init` makes of projects that were not written for it.
import { chmodSync, copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { recogniseBuildSystems } from "../../src/init/build-systems.js";
import { fairShare } from "../../src/init/listed.js";
import { optionKind } from "../../src/init/names.js";
import { samplesIn } from "../../src/init/samples.js";
import { initialised } from "../support/init.js";
import { Project } from "../support/project.js";

const FILTER = {
  Makefile: "CFLAGS = -O3\nfilter: filter.o\n",
  "filter.c": `#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
volatile unsigned sum;
__attribute__((noinline)) void add(int letter) { for (int i = 0; i < 10; i++) sum += letter; }
void unused(void) {}
int main(void) {
  unsigned short seed;
  getrandom(&seed, sizeof seed, 0);
  for (int i = 0; i < seed % 500; i++) sum++;
  for (int letter; (letter = getchar()) != EOF;) add(letter);
}
`,
  "test/sample.txt": "Some text.\n".repeat(500),
};

test("a filter gets input and a pin, and the shipped level gets a variant", async () => {
  const { config, stdout } = await initialised(FILTER);
  expect(config).toMatchObject({
    workloads: { filter: { run: "./filter", stdin: "test/sample.txt", pin: ["random", "time", "pid"] } },
    "from-head": ["test/sample.txt"],
    variants: { shipped: { flags: "" } },
  });
  expect(stdout).toMatch(/ships -O3.*\n.*reaches 2 of the project's 3 functions/);
});

test("warnings that stop the build at -Os are allowed, one by one", async () => {
  const { project, config } = await initialised({
    Makefile: "CFLAGS = -O2 -Wall -Werror\nbench: bench.o part.o\n",
    "bench.c":
      "#ifdef __OPTIMIZE_SIZE__\n#warning slow\n#endif\nint main(void) { for (volatile int i = 0; i < 50000; i++) {} }\n",
    "part.c": "#ifdef __OPTIMIZE_SIZE__\nstatic int unused;\n#endif\nint part;\n",
  });
  expect(config.flags.split(" ").sort()).toEqual(["-Os", "-Wno-error=cpp", "-Wno-error=unused-variable"]);
  expect((await project.compare()).exitCode).toBe(0);
});

test("a program that reads the clock is pinned, though its count happens to repeat", async () => {
  const { config } = await initialised({
    Makefile: "bench: bench.o\n",
    "bench.c":
      "#include <time.h>\nint main(void) { for (volatile int i = 0; i < 50000; i++) {} return clock() < 0; }\n",
  });
  expect(config.workloads).toEqual({ bench: { run: "./bench", pin: ["random", "time", "pid"] } });
});

test("with nothing to run, the size is that of the library in any version, and not of its tests", async () => {
  const { config } = await initialised({
    Makefile: "all:\n\tcc -shared -fPIC demo.c -o libdemo.so.1.2\n\tcc test/unit.c -o test/unit\n",
    "demo.c": "void work(void) {}\n",
    "test/unit.c": "int main(void) { return 1; }\n",
  });
  expect(config.size).toEqual(["libdemo.so*"]);
});

test.each([
  ["lib", ["examples/Makefile", "ports/x/Makefile", "lib/meson.build"]],
  ["build/cmake", ["doc/Makefile", "build/cmake/CMakeLists.txt"]],
  ["projects/make", ["projects/make.bsd/Makefile", "projects/make/Makefile"]],
])("a project in the subfolder %s is pointed to", async (folder, paths) => {
  const project = Project.of(Object.fromEntries(paths.map((path) => [path, ""])));
  const { exitCode, stderr } = await project.hotline("init");
  expect([exitCode, /as in `--directory (.+)`/.exec(stderr)?.[1]]).toEqual([2, folder]);
});

const { Makefile: _, ...FILTER_SOURCES } = FILTER;

test("build files in a folder of their own get a gate from the source and samples above them", async () => {
  const files = { ...FILTER_SOURCES, "projects/make/Makefile": "all:\n\tcc ../../filter.c -o ../../filter\n" };
  const { project, config, stdout } = await initialised(files, "--directory", "projects/make");
  expect(config).toMatchObject({
    workloads: { filter: { run: "../../filter", stdin: "../../test/sample.txt" } },
    "from-head": ["../../test/sample.txt"],
  });
  expect(stdout).toContain("reaches 2 of the project's 3 functions");

  project.write({
    "filter.c": FILTER["filter.c"].replace("i < 10", "i < 11"),
    "test/sample.txt": "More.\n".repeat(900),
  });
  const { report, workload, warnings } = await project.compare();
  expect([report.verdict, workload.functions[0].name, warnings]).toEqual(["fail", "add", []]);
});

test("a project beside others gets neither their samples nor their committed programs", async () => {
  const files = Object.entries(FILTER).map(([path, text]) => [`app/${path}`, text.replace("-O3", "")]);
  const project = Project.of({ ...Object.fromEntries(files), "other/test/large.txt": "Other text.\n".repeat(5000) });
  copyFileSync("/bin/false", join(project.root, "other/tool"));
  const { stdout } = await project.hotline("init", "--directory", "app");
  expect(parse(project.read("hotline.yml"))["from-head"]).toEqual(["test/sample.txt"]);
  expect(stdout).not.toContain("other/tool");
});

test("a program that works, but reaches none of the project, is said to be left out", async () => {
  const { config, stdout } = await initialised({
    Makefile:
      "all:\n\tcc -c core.c && ar r libcore.a core.o && cp libcore.a libgmock_main.a\n\tcc test/unit.c -o unit_test\n",
    "core.c": "void work(void) {}\n",
    "test/unit.c": "int main(void) { for (volatile int i = 0; i < 50000; i++) {} }\n",
  });
  expect(stdout).toContain("Left out ./unit_test. It reaches no more than 2% of the project's functions.");
  expect(config.size).toEqual(["libcore.a"]);
});

test.each([
  ["tools that are not optimised", "cc -O0 -c a.c && cc -O0 -c b.c && cc -O2 bench.c -o bench", true],
  ["a level for debugging", "cc -Og bench.c -o bench", false],
  ["tests with no level", "cc -c a.c && cc -c b.c && cc -O2 bench.c -o bench", true],
  ["borrowed code", "cc -O2 -c vendor/c.c && cc bench.c -o bench", false],
])("the level that is shipped is not that of %s", async (_, build, hasVariant) => {
  const bench = "int main(void) { for (volatile int i = 0; i < 50000; i++) {} }\n";
  const files = { "a.c": "int a;\n", "b.c": "int b;\n", "vendor/c.c": "int c;\n", "bench.c": bench };
  const { config } = await initialised(files, "--build", build, "--run", "./bench");
  expect("variants" in config).toBe(hasVariant);
});

test("a project whose code is all generated gets a gate", async () => {
  const { stdout } = await initialised({
    Makefile: "filter: filter.o\nfilter.c: filter.in\n\tcp $< $@\n",
    "filter.in": FILTER["filter.c"],
    "test/sample.txt": FILTER["test/sample.txt"],
  });
  expect(stdout).toContain("reaches 2 of the project's 3 functions");
});

test("the user's own command is kept, but called weak, and a comparison warns too", async () => {
  const files = { ...FILTER, Makefile: "filter: filter.o\n" };
  const { project, stdout } = await initialised(files, "--run", "./filter");
  expect(stdout).toMatch(/\.\/filter makes a weak gate\. Only \d\.\d% of its instructions/);
  expect((await project.compare()).warnings).toEqual(["little-own-code"]);
});

test("CMake's option for benchmarks is switched on, only they are built, and the library's size is held", async () => {
  const { config } = await initialised({
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.16)
project(demo CXX)
option(\${PROJECT_NAME}_BUILD_BENCHMARKS "" OFF)
add_compile_options(-Os)
set(CMAKE_CXX_FLAGS_RELEASE "")
add_library(demo demo.cc)
add_executable(broken broken.cc)
if(demo_BUILD_BENCHMARKS)
  add_executable(speed speed.cc)
  target_link_libraries(speed demo benchmark pthread)
endif()`,
    "demo.cc": "volatile int sink;\nvoid work() { for (int i = 0; i < 500; i++) sink = i; }\n",
    "broken.cc": "#error not needed\n",
    "speed.cc": `#include <benchmark/benchmark.h>
void work();
static void Works(benchmark::State &state) { for (auto _ : state) work(); }
static void Fails(benchmark::State &state) { state.SkipWithError("no data"); }
BENCHMARK(Works);
BENCHMARK(Fails);
BENCHMARK_MAIN();`,
  });
  expect(config.build).toMatch(/-Ddemo_BUILD_BENCHMARKS=ON .* --target speed$/);
  expect(config.workloads).toEqual({ speed: { run: "./build/speed", cases: true, "skip-cases": ["Fails"] } });
  expect([config.size, config.variants]).toEqual([["build/libdemo.a"], undefined]);
});

test("a header-only library gets its tests from CTest, less the slow, and no budget on their size", async () => {
  const { config } = await initialised({
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.16)
project(demo C)
set(CMAKE_C_FLAGS_RELEASE "")
option(DEMO_TEST "" OFF)
if(DEMO_TEST)
  enable_testing()
  add_executable(unit test/unit.c)
  add_test(NAME quick COMMAND unit)
  add_test(NAME slow COMMAND unit slow)
endif()`,
    "demo.h": "static inline void work(void) { for (volatile int i = 0; i < 50000; i++) {} }\n",
    "test/unit.c":
      '#include <unistd.h>\n#include "../demo.h"\nint main(int argc) { work(); sleep(argc > 1 ? 100 : 0); }\n',
  });
  expect(config.workloads).toEqual({ ctest: { run: "ctest --test-dir build", cases: true, "skip-cases": ["slow"] } });
  expect(config.budgets).toEqual({ instructions: "1%" });
});

test.each([
  [
    "cannot be read",
    "set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES missing.cmake)",
    "CTest could not list its tests. Output: ",
  ],
  ["has only slow tests", "add_test(NAME slow COMMAND check slow)", "Each of its tests ran for over 5 seconds"],
  ["has only scripts", "add_test(NAME script COMMAND cmake -E true)", "Each of its tests is run by CMake"],
  [
    "has only scripts that name Python in their first line",
    `file(WRITE \${CMAKE_BINARY_DIR}/run "#!/usr/bin/env python3\\n")
execute_process(COMMAND chmod +x \${CMAKE_BINARY_DIR}/run)
add_test(NAME script COMMAND \${CMAKE_BINARY_DIR}/run $<TARGET_FILE:check>)`,
    "Each of its tests is run by CMake or Python",
  ],
])("a list of tests that %s is named", async (_, tests, reason) => {
  const { stdout } = await initialised({
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.16)
project(demo C)
enable_testing()
add_executable(check check.c)
${tests}`,
    "check.c": "#include <unistd.h>\nint main(int argc) { return argc > 1 ? sleep(100) : 1; }\n",
  });
  expect(stdout).toContain(`Left out ctest --test-dir build. ${reason}`);
});

test("a program whose benchmarks cannot serve still gives its tests", async () => {
  const { config, stdout } = await initialised({
    "meson.build": `project('demo', 'cpp')
both = executable('both', 'test/both.cc', link_args: ['-lgtest', '-lbenchmark', '-pthread'])
benchmark('speed', both, args: ['speed'])
test('unit', both)`,
    "demo.h": "inline void work() { for (volatile int i = 0; i < 5000; i = i + 1) {} }\n",
    "test/both.cc": `#include <benchmark/benchmark.h>
#include <gtest/gtest.h>
#include "../demo.h"
TEST(Demo, Works) { work(); }
int main(int count, char **words) {
  if (count > 1 && words[1] == std::string("speed")) return 3 + benchmark::RunSpecifiedBenchmarks();
  testing::InitGoogleTest(&count, words);
  return RUN_ALL_TESTS();
}`,
  });
  expect(Object.values(config.workloads)).toEqual([{ run: "cd build && ./both", cases: "googletest" }]);
  expect(stdout).toContain("Left out cd build && ./both speed.");
});

const besideMeson = (cmake: string) => ({
  "CMakeLists.txt": `cmake_minimum_required(VERSION 3.16)\nproject(demo C)\n${cmake}\n`,
  "meson.build": "project('demo', 'c')\ntest('unit', executable('unit', 'test/unit.c'))\n",
  "demo.h": "static inline void work(void) { for (volatile int i = 0; i < 50000; i++) {} }\n",
  "test/unit.c": '#include "../demo.h"\nint main(void) { work(); }\n',
});

test.each([
  ["makes nothing", "add_library(demo INTERFACE)"],
  ["makes only a library", "add_library(demo test/unit.c)"],
  ["fails", "find_package(Missing REQUIRED)"],
])("the tests come from Meson if CMake %s", async (_, cmake) => {
  const { project, config, stdout } = await initialised(besideMeson(cmake));
  expect(Object.values(config.workloads)).toEqual([{ run: "meson test -C build", cases: true }]);
  expect(stdout).toContain("Build system: Meson.");
  expect(project.read(".github/workflows/hotline.yml")).toContain("meson ninja-build");
});

test.each([
  [
    "CMakeLists.txt",
    "-DDEMO_DOCS=OFF -DDEMO_TESTS=ON",
    `cmake_minimum_required(VERSION 3.16)
project(demo C)
option(DEMO_DOCS "" ON)
if(DEMO_DOCS)
  find_package(Missing REQUIRED)
endif()
option(DEMO_TESTS "" OFF)
if(DEMO_TESTS)
  add_executable(unit test/unit.c)
endif()`,
  ],
  [
    "meson.build",
    "-Ddocs=false &&",
    "project('demo', 'c')\nif get_option('docs')\n  find_program('missing')\nendif\nexecutable('unit', 'test/unit.c')\n",
  ],
])("the docs of a %s are switched off, as their tools may be missing", async (name, switches, text) => {
  const { config } = await initialised({
    [name]: text,
    "meson_options.txt": "option('docs', type: 'boolean')\noption('man', type: 'feature', value: 'disabled')\n",
    "demo.h": "static inline void work(void) { for (volatile int i = 0; i < 50000; i++) {} }\n",
    "test/unit.c": '#include "../demo.h"\nint main(void) { work(); }\n',
  });
  expect(config.build).toContain(switches);
  expect(config.workloads).toEqual({ unit: { run: "./build/unit" } });
});

test("a makefile that needs its configure script is not said to fail", async () => {
  const project = Project.of({
    configure: "#!/bin/sh\necho CC=cc > config.mk\n",
    Makefile: "include config.mk\nlibdemo.a: demo.o\n\tar rc $@ $^\n",
    "demo.c": "void work(void) {}\n",
  });
  chmodSync(join(project.root, "configure"), 0o755);
  const { stdout } = await project.hotline("init");
  expect(stdout).toMatch(/Build system: configure.\n! Only the size of libdemo.a is compared/);
});

test("if one build system makes nothing and the other fails, that failure is shown", async () => {
  const project = Project.of({ ...besideMeson(""), "test/unit.c": "#include <missing.h>\n" });
  const { exitCode, stderr } = await project.hotline("init");
  expect(exitCode).toBe(2);
  expect(stderr).toContain("missing.h");
});

test.each([
  ["only headers", "add_library(demo INTERFACE)", 2],
  ["a library", "add_library(demo demo.c)", 0],
])("a project of %s is told why its tests do not build", async (_, library, status) => {
  const project = Project.of({
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.16)
project(demo C)
${library}
option(DEMO_TESTS "" OFF)
if(DEMO_TESTS)
  message(FATAL_ERROR "The tests need a download")
endif()`,
    "demo.c": "void work(void) {}\n",
  });
  const { exitCode, stdout, stderr } = await project.hotline("init");
  expect(exitCode).toBe(status);
  expect(stdout + stderr).toMatch(/-DDEMO_TESTS=ON.*The tests need a download/s);
});

test.each([
  ["FASTFLOAT_BENCHMARKS", "benchmarks"],
  ["with-perf-tests", "benchmarks"],
  ["BUILD_TESTING", "tests"],
  ["BENCHMARK_ENABLE_TESTING", null],
  ["DEMO_NO_TESTS", null],
  ["DEMO_FUZZ_TESTS", null],
  ["WITH_GTEST", "tests"],
  ["BOOST_SYSTEM_BUILD_TESTS", "tests"],
  ["YAML_USE_SYSTEM_GTEST", null],
  ["DEMO_DOWNLOAD_BENCHMARK", null],
  ["DEMO_CXX_LATEST", null],
  ["DEMO_BUILD_DOCS", "docs"],
  ["man-pages", "docs"],
  ["DEMO_NO_DOCS", null],
  ["WITH_HUFFMAN", null],
])("the option %s adds %s", (name, kind) => expect(optionKind(name)).toBe(kind));

test.each([
  ["a0 a1 a2 a3 a4 a5 a6 a7 b0 c0", 6, "a0 a2 a4 a6 b0 c0"],
  ["a0 a1 a2 a3 b0 b1 b2 b3", 4, "a0 a2 b0 b2"],
  ["a0 b0 b1 c0 d0 e0 e1 f0", 3, "a0 c0 e0"],
  ["a0 a1 b0", 6, "a0 a1 b0"],
  ["", 6, ""],
])("of the tests %s, %i are spread over their programs", (list, most, expected) => {
  const taken = fairShare(list.split(" ").filter(Boolean), ([program]) => program, most);
  expect(taken.sort().join(" ")).toBe(expected);
});

test("a sample is of the program's format if it can be, and never something that a build reads", () => {
  const sizes = { "src/big.c": 9000, "tests/CMakeLists.txt": 8000, NEWS: 7000, "tests/a.yml": 100, "ci.yml": 200 };
  const files = { paths: Object.keys(sizes), sizeOf: (path) => sizes[path] };
  expect(samplesIn(files, ["libyaml.a"])).toEqual({ files: ["tests/a.yml", "ci.yml", "NEWS"], glob: null });
});

test("with no format in the program's name, the commonest kinds of sample are tried too", () => {
  const paths = ["test/config.json", "test/a.text", "test/b.text", "test/big.text", "test/lone.html"];
  const sizeOf = (path) => (path.includes("config") ? 900 : path.includes("big") ? 300 : 100);
  expect(samplesIn({ paths, sizeOf }, ["hoedown"]).files).toEqual(["test/config.json", "test/big.text"]);
});

test("a sample is not taken from a copy of GoogleTest", () => {
  const files = { paths: ["test/googletest-1.16.0/docs/menu.yml", "test/a.yml"], sizeOf: () => 100 };
  expect(samplesIn(files, ["libyaml.a"]).files).toEqual(["test/a.yml"]);
});

test("an option for further tests that breaks the build does not cost the plain tests", async () => {
  const { config, stdout } = await initialised({
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.16)
project(demo C)
set(CMAKE_C_FLAGS_RELEASE "")
option(DEMO_TESTS "" OFF)
option(DEMO_GPU_TESTS "" OFF)
if(DEMO_GPU_TESTS)
  message(FATAL_ERROR "There is no GPU")
elseif(DEMO_TESTS)
  add_executable(unit_test unit.c)
endif()`,
    "unit.c": "int main(void) { for (volatile int i = 0; i < 50000; i++) {} }\n",
  });
  expect(config.build).toContain("=Release -DDEMO_TESTS=ON &&");
  expect(Object.keys(config.workloads)).toEqual(["unit_test"]);
  expect(stdout).toMatch(/The gate lacks .*DEMO_GPU_TESTS.*There is no GPU/);
});

test("a preset that switches benchmarks on is used", async () => {
  const presets = [
    { name: "base", hidden: true, cacheVariables: { DEMO_BENCH: { type: "BOOL", value: "ON" } } },
    { name: "debug", inherits: "base" },
    { name: "fast", inherits: "base" },
  ];
  const files = { "CMakeLists.txt": "", "CMakePresets.json": JSON.stringify({ configurePresets: presets }) };
  const target = JSON.stringify({ name: "speed", type: "EXECUTABLE", paths: { source: "." } });
  const probe = async (command) => ({
    paths: command.includes("--preset") ? ["build/.cmake/api/v1/reply/target-speed.json"] : [],
    read: () => target,
  });
  const [system] = recogniseBuildSystems({ paths: Object.keys(files), read: (path) => files[path] });
  expect((await system.recipes(probe)).benchmarks).toEqual([
    'cmake --preset fast -B build && cmake --build build -j"$(nproc)" --target speed',
  ]);
});

test("programs that are left out for one reason share a line, so that another reason is not cut", async () => {
  const slow = ["a", "b", "c", "d", "e", "f"].map((letter) => `test_${letter}`);
  const { stdout } = await initialised({
    Makefile: `all: ${slow.join(" ")} tool\n`,
    ...Object.fromEntries(slow.map((name) => [`${name}.c`, "#include <unistd.h>\nint main(void) { pause(); }\n"])),
    "tool.c": "int main(void) { return 3; }\n",
  });
  const [waiting, failing, ...more] = stdout.match(/Left out .*/g);
  expect(waiting).toMatch(/^Left out test_\w\. It ran for over 5 seconds .* The same goes for (test_\w[,.] ?){5}$/);
  expect([failing, more]).toEqual(["Left out tool. It exited with status 3.", []]);
});
