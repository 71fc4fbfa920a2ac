import { expect, test } from "vitest";
import { editsNotRun } from "../../src/github/annotations.js";
import { renderMarkdown } from "../../src/render/markdown/markdown.js";
import { Project } from "../support/project.js";

const FILES = {
  "codec.h": `static inline unsigned mix(unsigned value) { return value + 1; }
static inline unsigned unused(unsigned value) { return value + 2; }
`,
  "main.c": `#include "codec.h"
volatile unsigned sink;
__attribute__((noinline)) void encode(void) {
  for (unsigned i = 0; i < 50000; i++) sink += mix(i);
#ifdef VERBOSE
  sink = 3;
#endif
}
__attribute__((noinline)) void decode(void) {
  sink = 0;
  for (unsigned i = 0; i < 5000; i++) sink ^= i;
}
#if 0
void old(void) { sink = 4; }
#endif
int main(int argc, char **argv) {
  // Either.
  argc > 1 ? decode() : encode();
}
`,
  "tool.c": "int main(void) { return 5; }\n",
  "hotline.yml": "build: cc main.c -o main && cc tool.c -o tool\nrun: ./main\nbudgets: {instructions: 50%}\n",
};

test("an edit that no workload runs is the first line, with a link and a notice", async () => {
  const project = Project.of(FILES);
  project.replace("main.c", "i < 5000;", "i < 5000000;").commit();
  const { report, exitCode } = await project.compare("HEAD~1");
  expect([exitCode, report.reach]).toEqual([
    0,
    { edited: 1, ran: 0, missed: [{ name: "decode", file: "main.c", line: 9 }] },
  ]);
  const comment = renderMarkdown(report, { blobUrl: (_, path, line) => `https://example.com/${path}#L${line}` });
  expect(comment).toMatch(/^⚠️ \*\*The edited code did not run\*\*: no workload reached `decode`/);
  expect(comment).toContain("Not run: `decode` ([`main.c:9`](https://example.com/main.c#L9)).");
  expect(editsNotRun(report)).toMatchObject([{ file: "main.c", line: 9 }]);
});

test("inlined functions, deletions and other programs count; comments and what was not compiled do not", async () => {
  const project = Project.of(FILES);
  project.replace("codec.h", "+ 1", "+ 7").replace("codec.h", "+ 2", "+ 8").replace("tool.c", "5", "6");
  project.replace("main.c", "sink = 3", "sink = 6").replace("main.c", "sink = 4", "sink = 8");
  project.replace("main.c", "Either", "One of them").replace("main.c", "  sink = 0;\n", "");
  const missed = [
    { name: "decode", file: "main.c", line: 9 },
    { name: "main", file: "tool.c", line: 1 },
  ];
  expect((await project.compare()).report.reach).toEqual({ edited: 3, ran: 1, missed });
});

test("an inlined function has not run just because its caller did, in another copy", async () => {
  const source = `#define INLINE static inline __attribute__((always_inline))
volatile unsigned sink;
INLINE unsigned wide(unsigned value) {
  sink = 1;
  return value;
}
INLINE void put(unsigned value, int is_wide) {
  if (is_wide) value = wide(value);
  sink = value;
}
__attribute__((noipa)) void small(unsigned value) { put(value, 0); }
__attribute__((noipa)) void large(unsigned value) { put(value, 1); }
int main(int argc, char **argv) { argc > 1 ? large(argc) : small(argc); }
`;
  const project = Project.of({ ...FILES, "main.c": source }).replace("main.c", "sink = 1", "sink = 2");
  expect((await project.compare()).report.reach).toMatchObject({ ran: 0, missed: [{ name: "wide" }] });
});

test("a file for another platform is not taken for its namesake, and one in an archive still counts", async () => {
  const step = "unsigned step(unsigned value) {\n  return value * 3;\n}\n";
  const project = Project.of({
    "arm/impl.h": step,
    "x86/impl.h": step,
    "extra/impl.h": step.replace("step", "spare"),
    "spare.c": '#include "extra/impl.h"\n',
    "main.c": `#ifdef NEON
#include "arm/impl.h"
#else
#include "x86/impl.h"
#endif
int main(void) { for (volatile unsigned i = 0; i < 90000; i = step(i) / 3 + 1) {} }
`,
    "hotline.yml": "build: cc main.c -o main && cc -c spare.c && ar rc libspare.a spare.o\nrun: ./main\n",
  });
  project.replace("arm/impl.h", "* 3", "* 5").replace("extra/impl.h", "* 3", "* 5");
  const missed = [{ name: "spare", file: "extra/impl.h", line: 1 }];
  expect((await project.compare()).report.reach).toEqual({ edited: 1, ran: 0, missed });
});

test.each([
  ["the file defines its own", "#undef STEP\n#define STEP 5\nvoid other(void) { sink = STEP; }", []],
  ["its includer does", '#undef STEP\n#define STEP 5\n#include "other.h"', []],
  ["its own is made of another that was edited", '#undef STEP\n#define STEP HOP\n#include "other.h"', ["other"]],
  ["its own is only a default", "#ifndef STEP\n#define STEP 5\n#endif\nvoid other(void) { sink = STEP; }", ["other"]],
  ["its own is in another branch", '#if 0\n#define STEP 5\n#else\n#include "other.h"\n#endif', ["other"]],
  ["its own is replaced", '#undef STEP\n#define STEP 5\n#include "step.h"\n#include "other.h"', ["other"]],
])("an edited macro and a function that uses its name, when %s", async (_, rest, missed) => {
  const project = Project.of({
    ...FILES,
    "step.h": "#undef STEP\n#define STEP 3\n#define HOP 7\n",
    "other.h": "void other(void) { sink = STEP; }\n",
    "main.c": `#include "step.h"
volatile unsigned sink;
int main(void) { while (sink < 90000) sink += STEP; }
${rest}
`,
  });
  const { reach } = (await project.replace("step.h", "3", "2").replace("step.h", "7", "8").compare()).report;
  expect([reach.ran, reach.missed.map(({ name }) => name)]).toEqual([1, missed]);
});

test("a macro for another system does not make its users edited", async () => {
  const project = Project.of(FILES).replace("codec.h", "static", "#if _WIN32\n#define sink _sink\n#endif\nstatic");
  expect((await project.compare()).report.reach).toEqual({ edited: 0, ran: 0, missed: [] });
});

test("a function for another platform has not run because its namesake did", async () => {
  const project = Project.of({
    "main.c": `#ifdef _WIN32
static inline unsigned step(unsigned value) { return value + 2; }
#else
static inline unsigned step(unsigned value) { return value + 1; }
#endif
int main(void) { for (volatile unsigned i = 0; i < 90000; i = step(i)) {} }
`,
    "hotline.yml": "build: cc main.c -o main\nrun: ./main\n",
  });
  project.replace("main.c", "+ 2", "+ 3");
  expect((await project.compare()).report.reach).toEqual({ edited: 0, ran: 0, missed: [] });
});

test("a formatter's new line breaks are no edit, though a diff pairs lines that look alike", async () => {
  const source = (...calls) => `volatile int sink;
__attribute__((noipa)) void check(int first, int second) { sink = first + second; }
int main(void) {
${calls.join("\n")}
}
`;
  const before = source("check(1, 2);", "check(\n3, 4);", "check(5,\n6);", "check(\n7, 8);", "check(9, 10);");
  const after = source("check(\n1, 2);", "check(3, 4);", "check(\n5, 6);", "check(7,\n8);", "check(\n9, 10);");
  const { report } = await Project.of({ ...FILES, "main.c": before })
    .write({ "main.c": after })
    .compare();
  expect(report.reach).toEqual({ edited: 0, ran: 0, missed: [] });
});

test("an inlined function has run if all it did was to call inlined ones", async () => {
  const source = `#define INLINE static inline __attribute__((always_inline))
volatile unsigned sink;
INLINE void put(unsigned value) { sink = value; }
INLINE void send(unsigned value, int is_loud) {
  put(value);
  if (is_loud) sink = 0;
}
__attribute__((noipa)) void quietly(unsigned value) { send(value, 0); }
__attribute__((noipa)) void loudly(unsigned value) { send(value, 1); }
int main(int argc, char **argv) { argc > 1 ? loudly(argc) : quietly(argc); }
`;
  const project = Project.of({ ...FILES, "main.c": source }).replace("main.c", "put(value);", "put(value), put(2);");
  expect((await project.compare()).report.reach).toEqual({ edited: 1, ran: 1, missed: [] });
});

test("so has one that was inlined into a library's template, and it is named as the cause", async () => {
  const source = `#include <functional>
#include <string>
__attribute__((noipa)) void repeat(std::function<void(std::string &)> change) {
  for (int round = 0; round < 1000; round++) { std::string text; change(text); }
}
struct Grow {
  __attribute__((always_inline)) void operator()(std::string &text) const {
    text += "abc";
  }
};
int main() { repeat(Grow()); }
`;
  const files = {
    "main.cc": source,
    "hotline.yml": "build: c++ -O2 main.cc -o main\nflags: ''\nworkloads: {main: {run: ./main}}\n",
  };
  const { report } = await Project.of(files).replace("main.cc", '"abc"', '"more than fits in place"').compare();
  expect(report.reach).toEqual({ edited: 1, ran: 1, missed: [] });
  expect(report.workloads[0].functions[0]).toMatchObject({ name: expect.stringContaining("Grow::"), edited: true });
});

test("a caller of the counted function has not run, nor one that was inlined into it", async () => {
  const source = `volatile unsigned sink;
__attribute__((noipa)) void work(unsigned rounds) { while (rounds--) sink++; }
static inline __attribute__((always_inline)) void start(void) { work(90000); }
int main(void) {
  start();
  return sink == 1;
}
`;
  const files = {
    "main.c": source,
    "hotline.yml": "build: cc main.c -o main\nworkloads: {main: {run: ./main, within: work}}\n",
  };
  const project = Project.of(files).replace("main.c", "90000", "90001").replace("main.c", "== 1", "== 2");
  expect((await project.compare()).report.reach).toMatchObject({ edited: 2, ran: 0 });
});
