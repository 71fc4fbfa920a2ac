import { expect, test } from "vitest";
import { Project } from "../support/project.js";
import { CORTEX_M4, compareSize, deltasOf } from "./support.js";

const FILES = {
  "mix.h": `void sink(unsigned);
static inline __attribute__((always_inline)) unsigned mix(unsigned value) {
  return value * 31;
}
`,
  "lib.c": `#include "mix.h"
struct entry { int key; };
struct entry entries[4];
const char weights[16] = {1};
void hash(unsigned value) {
  sink(mix(value) + weights[value]);
}
void old_name(unsigned value) { for (unsigned i = 0; i < value; i++) sink(i ^ value); }
`,
};

test.each([
  ["gcc", "cc -c lib.c", "lib.o"],
  ["gcc", "cc -shared -fPIC lib.c -o lib.so", "lib.so"],
  ["clang", "cc -c lib.c && ar rc lib.a lib.o", "lib.a"],
  [CORTEX_M4, "cc -c lib.c", "lib.o"],
  ["riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32", "cc -c lib.c", "lib.o"],
  ["avr-gcc -mmcu=atmega328p", "cc -c lib.c", "lib.o"],
])("%s, %s: bytes are on their lines, and inlined code at its definition", async (cc, build, path) => {
  const project = Project.of(FILES)
    .replace("mix.h", "value * 31", "sink(value ^ 1237), value * 31")
    .replace("lib.c", "weights[16]", "weights[80]")
    .replace("lib.c", "int key;", "int key; char tag[12];");
  const { size } = await compareSize(project, build, path, "--cc", cc);
  const deltaOn = (text) => size.lines.find((line) => line.text?.includes(text))?.delta;
  expect([deltaOn("weights[80]"), deltaOn("entries[4]")]).toEqual([64, 48]);
  expect(deltaOn("1237")).toBeGreaterThan(0);
  expect(deltasOf(size.files)["mix.h"]).toBe(deltaOn("1237"));
  expect(deltasOf(size.types)).toEqual({ entry: 12 });
});

test("a symbol that was renamed has no row, and one that also grew has one", async () => {
  const project = Project.of(FILES).replace("lib.c", "old_name", "count_up");
  const renamed = await compareSize(project, "cc -c lib.c", "lib.o");
  expect([renamed.size.symbols, renamed.size.frames]).toEqual([[], []]);
  expect(renamed.comment).toMatch(/^✅ \*\*No change in size/);

  project.replace("lib.c", "sink(i ^ value)", "sink(i ^ value), sink(i)");
  const { size } = await compareSize(project, "cc -c lib.c", "lib.o");
  expect(size.symbols).toMatchObject([{ name: "count_up", baseName: "old_name", delta: size.sections[0].delta }]);
});

test("a function that moves to another file costs nothing", async () => {
  const moved = /^void old_name.*\n/m.exec(FILES["lib.c"])[0];
  const project = Project.of({ ...FILES, "more.c": "void sink(unsigned);\n" })
    .replace("lib.c", moved, "")
    .write({ "more.c": `void sink(unsigned);\n${moved}` });
  const { size } = await compareSize(project, "cc -shared -fPIC lib.c more.c -o lib.so", "lib.so");
  expect([size.symbols, size.lines, size.frames]).toEqual([[], [], []]);
});

test.each([
  ["gcc", "struct Log { ~Log(); } log;"],
  [CORTEX_M4, "struct Log { ~Log(); } log;"],
  ["gcc", '__attribute__((visibility("hidden"))) extern int level; int get() { return level; }'],
])("%s: an archive with `%s`, which needs a hidden symbol from elsewhere, has its lines", async (cc, line) => {
  const project = Project.of({ "lib.cc": `${line}\nchar table[16] = {1};\n` }).replace("lib.cc", "16", "80");
  const { size, warnings } = await compareSize(project, "c++ -c lib.cc && ar rc lib.a lib.o", "lib.a", "--cc", cc);
  expect(warnings).toEqual([]);
  expect(size.lines).toMatchObject([{ text: "char table[80] = {1};", delta: 64 }]);
});

test("an archive that has no machine code yet earns no tick, and the advice gives its size", async () => {
  const project = Project.of(FILES).replace("lib.c", "weights[16]", "weights[80]");
  const build = "cc -flto -fno-fat-lto-objects -c lib.c && ar rc lib.a lib.o";
  const slim = await compareSize(project, build, "lib.a");
  expect([slim.warnings, slim.comment]).toEqual([["size-unchecked"], expect.stringMatching(/^⚠️ \*\*Size not checked/)]);
  const fat = await compareSize(project, build, "lib.a", "--flags=-Os -ffat-lto-objects");
  expect([fat.warnings, fat.size.total.delta]).toEqual([[], 64]);
});

test.each([
  ["clang", "cc -flto -c lib.c && ar rc lib.a lib.o", "lib.o"],
  ["gcc", "cc -c lib.c && ar rc lib.a lib.o mix.h", "mix.h"],
])("%s: after `%s`, the error names the member that is no object", async (cc, build, member) => {
  const { report } = await Project.of(FILES).compare("--cc", cc, "--build", build, "--size", "lib.a");
  expect(report.errors).toMatchObject([
    { message: `The size of \`lib.a\` is unknown, as binutils find no machine code in \`${member}\`.` },
  ]);
});

test("with `-fno-lto`, as advised, clang's archive has a size", async () => {
  const project = Project.of(FILES).replace("lib.c", "weights[16]", "weights[80]");
  const build = "cc -flto -c lib.c && ar rc lib.a lib.o";
  const { size } = await compareSize(project, build, "lib.a", "--cc", "clang", "--flags=-Os -fno-lto");
  expect(size.total.delta).toBe(64);
});

test("a file that is there, but is no ELF file, is not called a wrong path", async () => {
  const build = "cc -shared -fPIC lib.c -o lib.so && objcopy -O binary lib.so lib.bin";
  const { report } = await Project.of(FILES).compare("--build", build, "--size", "lib.bin");
  expect(report.errors).toMatchObject([{ advice: expect.stringMatching(/leaves out `lib.bin`.* It made `lib.so`/) }]);
});

test("the sections that an object has for each template are one row", async () => {
  const source = `template <int N> __attribute__((noipa)) int times(int value) { return N * value; }
int scale(int value) { return times<3>(value); }
`;
  const project = Project.of({ "lib.cc": source }).replace("lib.cc", "<3>(value)", "<3>(times<77>(value))");
  const { size } = await compareSize(project, "c++ -c lib.cc", "lib.o");
  expect(Object.keys(deltasOf(size.sections)).sort()).toEqual([".eh_frame", ".text"]);
});
