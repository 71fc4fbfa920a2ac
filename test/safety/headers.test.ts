// The compile cache notes where gcc looked for headers, and does not preprocess again while those places are the same.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { measure } from "../support/programs.js";
import { Project, scratch } from "../support/project.js";

const ARRAY = "char bytes[SIZE] = {1};\n";
const sized = (size: number) => `#undef SIZE\n#define SIZE ${size}\n`;
const OPTIONAL = (condition: string) => `#if ${condition}\n#define SIZE 300\n#else\n#define SIZE 100\n#endif\n${ARRAY}`;

async function dataOf(project: Project, flags: string) {
  const { report } = await measure(project, `--build=cc ${flags} -c src/data.c`, "--size=data.o");
  expect(report.errors).toEqual([]);
  return report.sizes[0].data.head;
}

const notesOf = ({ cache }: Project) =>
  readdirSync(join(cache, "runs"), { recursive: true, encoding: "utf8" })
    .map((name) => join(cache, "runs", name))
    .filter((path) => statSync(path).isFile() && readFileSync(path, "latin1").includes("src/data.c"));

test.each([
  ["in an earlier folder", "-Iearly -Ilate", { "early/other.h": "" }, "<size.h>", "early/size.h"],
  ["in a folder that was not there", "-Iearly -Ilate", {}, "<size.h>", "early/size.h"],
  ["in a folder for quoted names", "-iquote early -Ilate", {}, '"size.h"', "early/size.h"],
  ["beside the source", "-Ilate", {}, '"size.h"', "src/size.h"],
  ["beside a header", "-Ilate -Imiddle", { "middle/by.h": '#include "size.h"\n' }, "<by.h>", "middle/size.h"],
  ["for a name in a macro", "-Iearly -Ilate '-DNAME=<size.h>'", {}, "NAME", "early/size.h"],
  ["for -include", "-Ilate -include size.h", {}, "<stddef.h>", "size.h"],
  ["for #include_next", "-Ia -Ib -Ilate", { "a/size.h": "#include_next <size.h>\n" }, "<size.h>", "b/size.h"],
  ["in place of the system's", "-Iearly -DSIZE=100", {}, "<stdio.h>", "early/features.h"],
  ["that -MMD does not list", "-MMD -isystem late", {}, "<size.h>", "late/size.h"],
])("a new header %s is seen", async (_, flags, files, name, path) => {
  const project = Project.of({ "late/size.h": sized(100), "src/data.c": `#include ${name}\n${ARRAY}`, ...files });
  expect(await dataOf(project, flags)).toBe(100);
  const next = path.endsWith("features.h") ? "#include_next <features.h>\n" : "";
  expect(await dataOf(project.write({ [path]: next + sized(300) }), flags)).toBe(300);
});

test("a header that was skipped for its guard is looked for again", async () => {
  const project = Project.of({
    "late/size.h": `#ifndef GUARD\n#define GUARD\n${sized(100)}#endif\n`,
    "src/data.c": `#include <size.h>\n#include "size.h"\n${ARRAY}`,
  });
  expect(await dataOf(project, "-Ilate")).toBe(100);
  expect(await dataOf(project.write({ "src/size.h": sized(300) }), "-Ilate")).toBe(300);
});

test.each([
  ["by name", "", OPTIONAL("__has_include(<extra.h>)")],
  ["in quotes", "", OPTIONAL('__has_include("extra.h")')],
  ["through a macro", "", `#define HAS(name) __has_include(name)\n${OPTIONAL("HAS(<extra.h>)")}`],
  ["through an alias", "", `#define HAS __has_include\n${OPTIONAL("HAS(<extra.h>)")}`],
  ["over two lines", "", OPTIONAL("__has_include( \\\n<extra.h>)")],
  ["from the command line", "'-DHAS=__has_include(<extra.h>)'", OPTIONAL("HAS")],
])("a header that is only tested for, %s, is seen to come and go", async (_, flags, text) => {
  const project = Project.of({ "src/data.c": text });
  expect(await dataOf(project, `-Iextras ${flags}`)).toBe(100);
  expect(await dataOf(project.write({ "extras/extra.h": "" }), `-Iextras ${flags}`)).toBe(300);
  project.git("clean", "-fdq");
  expect(await dataOf(project, `-Iextras ${flags}`)).toBe(100);
});

test("a new header outside the repository is seen", async () => {
  const outside = join(scratch(), "with space");
  const project = Project.of({ "late/size.h": sized(100), "src/data.c": `#include <size.h>\n${ARRAY}` });
  expect(await dataOf(project, `'-I${outside}' -Ilate`)).toBe(100);
  mkdirSync(outside);
  writeFileSync(join(outside, "size.h"), sized(300));
  expect(await dataOf(project, `'-I${outside}' -Ilate`)).toBe(300);
});

test("a note is used as it is, and made anew if it is cut short", async () => {
  const project = Project.of({ "src/data.c": `#include <stdio.h>\n${sized(100)}${ARRAY}` });
  await dataOf(project, "");
  const [note] = notesOf(project);
  const [whole, written] = [readFileSync(note, "utf8"), statSync(note).mtimeMs];
  await dataOf(project, "");
  expect(statSync(note).mtimeMs).toBe(written);

  writeFileSync(note, whole.slice(0, whole.trimEnd().lastIndexOf("\n")));
  expect(await dataOf(project, "")).toBe(100);
  expect(readFileSync(note, "utf8")).toBe(whole);
});
