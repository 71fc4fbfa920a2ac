// The compiler gives a small condition's instructions to the line that calls it, and none to its own.
import { expect, test } from "vitest";
import { Project } from "../support/project.js";

const BENCH = `#include "space.h"
static volatile int sink;
__attribute__((noipa)) void words(const char *text) {
  for (; *text; text++)
    if (is_space(*text)) sink++;
    else sink--;
}
__attribute__((noipa)) void never(char letter) { if (is_space(letter)) sink++; }
int main(void) { for (int i = 0; i < 1000; i++) words("some words are here"); }
`;
const HEADER = "__attribute__((always_inline)) static inline int is_space(char letter) {\n  return letter == ' ';\n}\n";
const OPTIONS = ["--build=cc bench.c -o bench", "--run=./bench"];
const WIDER = "== ' ' || letter == 9 || letter == 13";

test.each([
  ["space.h", { "bench.c": BENCH, "space.h": HEADER }],
  ["bench.c", { "bench.c": BENCH.replace(/.*\n/, HEADER) }],
])("an edit to such a function in %s is shown with its caller, and is one edit that ran", async (file, files) => {
  const project = Project.of(files).replace(file, "== ' '", WIDER);
  const { report } = await project.compare(...OPTIONS);
  const [row] = report.workloads[0].functions;
  expect(row).toMatchObject({ name: "words", edited: true });
  expect(row.lines.slice(0, 2)).toMatchObject([
    { file, defines: "is_space", text: expect.stringContaining(WIDER) },
    { uses: "is_space" },
  ]);
  expect(report.reach).toEqual({ edited: 1, ran: 1, missed: [] });
});

test("so is an edit to such a method, but a namesake's caller is not blamed", async () => {
  const bench = `#include <string_view>
struct Letter {
  char value;
  __attribute__((always_inline)) bool empty() const {
    return value == ' ';
  }
};
static volatile int sink;
__attribute__((noipa)) void words(const char *text) {
  for (; *text; text++)
    if (Letter{*text}.empty()) sink++;
    else sink--;
}
__attribute__((noipa)) void other(std::string_view text) { sink = text.empty(); }
int main() { for (int i = 0; i < 1000; i++) words("some words are here"), other("x"); }
`;
  const project = Project.of({ "bench.cc": bench }).replace("bench.cc", "== ' '", WIDER.replaceAll("letter", "value"));
  const { report } = await project.compare("--build=c++ bench.cc -o bench", "--run=./bench");
  const [row, ...others] = report.workloads[0].functions;
  expect(row.lines.slice(0, 2)).toMatchObject([{ defines: "empty" }, { uses: "empty" }]);
  expect(others).toEqual([]);
  expect(report.reach).toEqual({ edited: 1, ran: 1, missed: [] });
});

test("one that is no longer inlined has a row of its own, and does not use itself", async () => {
  const project = Project.of({ "bench.c": BENCH, "space.h": HEADER.replace("__attribute__((always_inline)) ", "") });
  const { report } = await project.replace("space.h", "== ' '", WIDER).compare(...OPTIONS);
  const [row] = report.workloads[0].functions;
  expect([row.name, row.lines.filter(({ uses }) => uses)]).toEqual(["is_space", []]);
});

const operatorBench = (definition: string, use: string) => `#define INLINE __attribute__((always_inline)) inline
struct Letter { char value; };
${definition} {
  return value == ' ';
}
static volatile int sink;
__attribute__((noipa)) void words(const char *text) {
  for (; *text; text++)
    if (${use}) sink++;
    else sink--;
}
__attribute__((noipa)) void other(const char *text, int i) { sink = i == 3 && i < text[1] << 1; }
int main() { for (int i = 0; i < 1000; i++) words("some words are here"), other("x", i); }
`;

test.each([
  ["operator==", "INLINE bool operator==(Letter, char value)", "Letter{} == *text"],
  ["operator<", "template <class T> INLINE bool operator<(Letter, T value)", "Letter{} < *text"],
  ["operator<<", "template <class T> INLINE bool operator<<(Letter, T value)", "Letter{} << *text"],
  ["operator++", "INLINE bool operator++(Letter letter)", "++Letter{*text}"],
  ["operator[]", "struct Set { bool operator[](char); };\nINLINE bool Set::operator[](char value)", "Set{}[*text]"],
])("an edit to such an %s is shown with the function whose code it changed", async (name, definition, use) => {
  const value = definition.includes("letter") ? "letter.value" : "value";
  const project = Project.of({ "bench.cc": operatorBench(definition, use).replace("value ==", `${value} ==`) });
  project.replace("bench.cc", "== ' '", WIDER.replaceAll("letter", value));
  const { report } = await project.compare("--build=c++ bench.cc -o bench", "--run=./bench");
  const [row, ...others] = report.workloads[0].functions;
  expect(row).toMatchObject({ name: "words(char const*)", edited: true, unexplained: 0 });
  expect(row.lines[0]).toMatchObject({ defines: name, text: expect.stringContaining("== 13") });
  expect(row.lines.filter(({ uses }) => uses)).toEqual([]);
  expect(others).toEqual([]);
});
