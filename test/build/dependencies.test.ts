import { expect, test } from "vitest";
import { Project } from "../support/project.js";

const make = (...recipe: string[]) => ({ Makefile: `all:\n\t${recipe.join("\n\t")}\n` });
const cmake = (line: string) => ({
  Makefile: "all:\n\tcmake -B build\n",
  "CMakeLists.txt": `cmake_minimum_required(VERSION 3.16)\nproject(demo NONE)\n${line}\n`,
});
const meson = (line: string) => ({ ...make("meson setup build"), "meson.build": `project('demo')\n${line}\n` });

async function adviceOn(files: Record<string, string>) {
  const project = Project.of({ ...files, "main.c": "int main(void) {}\n" });
  const { stdout } = await project.hotline("measure", "--build=make", "--run=./bench", "--format=json");
  return JSON.parse(stdout).errors[0].advice;
}

test.each([
  ["a tool that make starts", make("absent x"), "absent"],
  ["a tool that sh starts", make("-harmless > x", "absent > x"), "absent"],
  ["a tool that bash starts", make("bash -c 'true; absent'"), "absent"],
  ["a tool that autoreconf starts", { ...make("AUTOCONF=absent autoreconf"), "configure.ac": "AC_INIT" }, "absent"],
  ["an interpreter", make("env absent"), "absent"],
  ["a header", { ...make("cc -c b.c"), "b.c": "#include <absent/b.h>\n" }, "absent/b.h"],
  ["a library", make("cc main.c -labsent"), "-labsent"],
  ["a package of CMake's", cmake("find_package(Absent REQUIRED)"), "Absent"],
  ["a version of a package", cmake("find_package(Git 99 REQUIRED)"), "Git"],
  ["a package of pkg-config's", make("pkg-config --libs absent"), "absent"],
  ["one that CMake asks it for", cmake("find_package(PkgConfig)\npkg_check_modules(A REQUIRED absent)"), "absent"],
  ["a program of Meson's", meson("find_program('absent')"), "absent"],
  ["a dependency of Meson's", meson("dependency('absent')"), "absent"],
])("a build that lacks %s is told to install it", async (_, files, name) => {
  expect(await adviceOn(files)).toContain(`\`${name}\` was not found. If it comes from another package`);
});

test("a tool that the build did without is not blamed for a compiler's error", async () => {
  const advice = await adviceOn({ ...make("-absent", "cc -c bad.c"), "bad.c": "int main(void) { return x; }\n" });
  expect(advice).toMatch(/^Check that the command works in a clean checkout/);
});
