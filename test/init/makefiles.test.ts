// What `hotline init` makes of makefiles as people write them.
import { expect, test } from "vitest";
import { initialised } from "../support/init.js";
import { Project } from "../support/project.js";

const MAKE = 'make -j"$(nproc)"';
const SOURCES = {
  "work.c": "volatile int sink;\nvoid work(void) { for (int i = 0; i < 90000; i++) sink++; }\n",
  "tests/unit.c": "void work(void);\nint main(void) { work(); }\n",
};

test("a test that a variable and an included file name is built, and not run by the build", async () => {
  const { config } = await initialised({
    ...SOURCES,
    Makefile: "all: work.o\ninclude rules.mk\n.PHONY: check\ncheck: $(TESTS)\n\tfalse\n",
    "rules.mk": "TESTS = tests/unit\n$(TESTS): %: %.o work.o\n\t$(CC) -o $@ $^\n",
  });
  expect(config).toMatchObject({ build: `${MAKE} && make tests/unit`, workloads: { unit: { run: "./tests/unit" } } });
});

const WITH_VIEWER = "default: all\nall: viewer tests/unit\ntests/unit: tests/unit.o work.o\nviewer: viewer.o\n";

test("the parts that need no missing package are built, and the package is named", async () => {
  const { config, stdout } = await initialised({
    ...SOURCES,
    Makefile: WITH_VIEWER,
    "viewer.c": "#include <absent/window.h>\n",
  });
  expect(config).toMatchObject({ build: `${MAKE} tests/unit`, workloads: { unit: { run: "./tests/unit" } } });
  expect(stdout).toMatch(/The gate lacks what only make .* makes.*absent\/window\.h/);
});

test("but a mistake in the project's own code is an error, whose advice suits init", async () => {
  const project = Project.of({ ...SOURCES, Makefile: WITH_VIEWER, "viewer.c": "int main(void) { return x; }\n" });
  const { exitCode, stderr } = await project.hotline("init");
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/viewer\.c:1.*see --flags.*--no-trial and then set flags in the config/s);
});

const sharedWith = (flags: string) => ({
  ...SOURCES,
  Makefile: `tests/unit: tests/unit.o lib/libwork.so
\tcc -o $@ $< -Llib -lwork ${flags}
lib/libwork.so: work.c
\tmkdir -p lib && cc -shared -fPIC -o $@ $<
`,
});

test.each([[[]], [["--run", "./tests/unit"]]])("with %j, a program finds the library that was built", async (args) => {
  const { project, config } = await initialised(sharedWith(""), ...args);
  expect(config.workloads).toEqual({ unit: { run: "./tests/unit", env: { LD_LIBRARY_PATH: "lib" } } });
  expect((await project.replace("work.c", "90000", "99000").compare()).report.verdict).toBe("fail");
});

test("a program with an rpath needs no help with that", async () => {
  const { config } = await initialised(sharedWith("-Wl,-rpath,'$$ORIGIN/../lib'"));
  expect(config.workloads).toEqual({ unit: { run: "./tests/unit" } });
});

test("a test that reads files beside it is started in its own folder", async () => {
  const { config } = await initialised({
    ...sharedWith(""),
    "tests/unit.c": '#include <stdio.h>\nvoid work(void);\nint main(void) { work(); return !fopen("data", "r"); }\n',
    "tests/data": "",
  });
  expect(config.workloads).toEqual({ unit: { run: "cd tests && ./unit", env: { LD_LIBRARY_PATH: "../lib" } } });
});

test("a test that CTest starts in the right folder is not tried again as a program, and a script is named", async () => {
  const { stdout } = await initialised({
    ...SOURCES,
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.16)
project(demo C)
enable_testing()
add_executable(unit_test tests/unit.c work.c spare.c)
add_test(NAME unit COMMAND unit_test WORKING_DIRECTORY \${CMAKE_SOURCE_DIR}/tests)
add_test(NAME lint COMMAND cmake -E true)`,
    "spare.c": "void one(void) {}\nvoid two(void) {}\n",
    "tests/unit.c": '#include <stdio.h>\nvoid work(void);\nint main(void) { work(); return !fopen("data", "r"); }\n',
    "tests/data": "",
  });
  expect(stdout).toMatch(/reaches 1 of the project's 3 functions/);
  expect(stdout.match(/Left out .*?,/g)).toEqual(["Left out lint. That test is run by CMake or Python,"]);
});

test("a test that takes over a second is kept if there is nothing else", async () => {
  const { config } = await initialised({
    ...SOURCES,
    Makefile: "tests/unit: tests/unit.o work.o\n",
    "tests/unit.c": "#include <unistd.h>\nvoid work(void);\nint main(void) { work(); usleep(1200000); }\n",
  });
  expect(config.workloads).toMatchObject({ unit: { run: "./tests/unit" } });
});
