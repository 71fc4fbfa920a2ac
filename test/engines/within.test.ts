import { expect, test } from "vitest";
import { BUILD, configWithin, costOf, measure, REGION_TRACERS, ROUND, roundsOf, source } from "../support/programs.js";
import { Project } from "../support/project.js";

const FUNCTIONS = `volatile int done;
__attribute__((noipa)) void inner(int depth) { work(1000); if (depth) inner(depth - 1); done++; }
__attribute__((noipa)) void outer(void) { work(20000); inner(1); done++; }
__attribute__((noipa)) void other(void) { work(300000); done++; }
static void folded(void) { done += 2; }
inline __attribute__((always_inline)) void sometimes(void) { done += 3; }
extern void sometimes(void);`;
const MAIN =
  "void (*volatile call)(void) = sometimes; work(50000); outer(); inner(3); other(); folded(); sometimes(); call();";

test.each(REGION_TRACERS)(
  "under %s, within counts the named functions and their callees once, and refuses what it cannot count",
  async (tracer) => {
    const cases = {
      one: ["outer"],
      apart: ["outer", "other"],
      nested: ["outer", "inner"],
      typo: ["outre"],
      gone: ["folded"],
      part: ["sometimes"],
    };
    const project = Project.of({ "bench.c": source(MAIN, FUNCTIONS), "hotline.yml": configWithin(cases) });
    project.env = { HOTLINE_TRACER: tracer };
    const { report } = await measure(project, BUILD);
    expect(report.workloads.slice(0, 3).map((workload) => roundsOf(workload))).toEqual([22000, 322000, 26000]);
    expect(report.errors.map(({ message, advice }) => `${message} ${advice}`)).toEqual([
      expect.stringMatching(/`outre`, which never ran.*Did you mean `outer`/),
      expect.stringMatching(/`folded`.*inlined away into `main`.*`bench.c:\d+`.*noinline/),
      expect.stringMatching(/`sometimes`.*partly inlined into `main`/),
    ]);
  },
);

test.each(REGION_TRACERS)("under %s, within refuses a static C++ function that is partly inlined", async (tracer) => {
  const functions = `volatile int done;
namespace a { static void first() { done += 2; }
static void later() { done += 3; }
template <int N> static void add() { done += N; }
__attribute__((noipa)) static void apart() { work(1000); done++; } }
namespace { template <int N> struct Box { static void fill() { done += N; } }; }
namespace b { static void apart() { done += 5; } }
void (*volatile calls[])() = { a::first, a::later, a::add<4>, a::add<6>, Box<7>::fill };
__attribute__((noipa, flatten)) void host() { a::first(); a::later(); a::add<4>(); Box<7>::fill(); b::apart(); }`;
  const refused = { atStart: ["first"], qualified: ["a::later"], instance: ["a::add<4>"], method: ["Box<7>::fill"] };
  const counted = { namesake: ["a::apart"], otherInstance: ["a::add<6>"] };
  const project = Project.of({
    "bench.cc": source("host(); a::apart(); for (auto call : calls) call();", functions),
    "hotline.yml": configWithin({ ...refused, ...counted }),
  });
  project.env = { HOTLINE_TRACER: tracer };
  const { report } = await measure(project, "--build=c++ -o bench bench.cc");
  const message = expect.stringContaining("partly inlined into `host()`");
  expect(report.errors).toMatchObject(Object.keys(refused).map((workload) => ({ workload, message })));
});

test.each(REGION_TRACERS)("under %s, within tells a wrapper from the namesake inlined into it", async (tracer) => {
  const functions = `volatile int done;
namespace impl { static void add() { done += 2; } }
struct Node { __attribute__((noipa, flatten)) void add() { impl::add(); work(1000); done++; } };
void (*volatile call)() = impl::add;
__attribute__((noipa, flatten)) void host() { impl::add(); }`;
  const project = Project.of({
    "bench.cc": source("Node().add(); host(); call();", functions),
    "hotline.yml": configWithin({ wrapper: ["Node::add"], wrapped: ["impl::add"] }),
  });
  project.env = { HOTLINE_TRACER: tracer };
  const { report } = await measure(project, "--build=c++ -o bench bench.cc");
  const message = expect.stringContaining("partly inlined into `Node::add()`");
  expect(report.errors).toMatchObject([{ workload: "wrapped", message }]);
  expect(costOf(report.workloads[0], "work(long)")).toBeCloseTo(1000 * ROUND, -2);
});

test("the hosts and lines of a method that was inlined away are not those of another class's namesake", async () => {
  const functions = `volatile int done;
namespace { struct Xml {
  static void parse() { work(2); done += 2; } };
struct Path {
  static void parse() {
    work(3); done += 3; } }; }
__attribute__((noipa)) void load() { work(1); Xml::parse(); }
__attribute__((noipa)) void query() { work(1); Path::parse(); }`;
  const bench = source("load(); query();", functions);
  const project = Project.of({
    "bench.cc": bench,
    "hotline.yml": configWithin({ xml: ["Xml::parse"], path: ["Path::parse"], both: ["parse"] }),
  });
  const { report } = await measure(project, "--build=c++ -o bench bench.cc");
  const hosts = report.errors.map(({ message }) => message.match(/load|query/g));
  expect(hosts).toEqual([["load"], ["query"], ["load", "query"]]);
  const line = bench.split("\n").findIndex((text) => text.includes("parse")) + 1;
  const places = report.errors.slice(0, 2).map(({ advice }) => advice.match(/bench.cc:([\d-]+)/)[1]);
  expect(places).toEqual([`${line}`, `${line + 2}-${line + 3}`]);
});

test.each(REGION_TRACERS)("under %s, a copy in a callee is refused only if it also runs outside", async (tracer) => {
  const functions = `volatile int done;
void list(int depth);
void value(int depth) { work(1000); if (depth) list(depth - 1); done++; }
__attribute__((noipa, flatten)) void list(int depth) { value(depth); done++; }
void (*volatile call)(int) = value;`;
  const workloads = { inside: { run: "./bench", within: "value" }, both: { run: "./bench list", within: "value" } };
  const project = Project.of({
    "bench.c": source("call(2); if (argc > 1) list(0);", functions),
    "hotline.yml": JSON.stringify({ workloads }),
  });
  project.env = { HOTLINE_TRACER: tracer };
  const { report, workload } = await measure(project, BUILD);
  expect(roundsOf(workload)).toBe(3000);
  expect(report.errors).toMatchObject([{ workload: "both", message: expect.stringContaining("inlined into `list`") }]);
});

test.each(REGION_TRACERS)("under %s, the star of a pointer in a name is no wildcard", async (tracer) => {
  const overloads = { "f(int *)": 1000, "f(int *, long)": 20000, "g(char *)": 300000, "g(char &)": 400000 };
  const functions = Object.entries(overloads).map(
    ([signature, rounds]) => `__attribute__((noipa)) void ${signature} { work(${rounds}); done++; }`,
  );
  const project = Project.of({
    "bench.cc": source("f(&argc); f(&argc, 1); g(*argv); g(**argv);", ["volatile int done;", ...functions].join("\n")),
    "hotline.yml": configWithin({ one: ["f(int*)"], both: ["f"], twin: ["g(char*)"] }),
  });
  project.env = { HOTLINE_TRACER: tracer };
  const { report } = await measure(project, "--build=c++ -o bench bench.cc");
  const [one, both, twin] = report.workloads.map(({ metrics }) => Math.round(metrics.instructions.head / ROUND / 1000));
  expect([one, both]).toEqual([1, 21]);
  if (tracer === "hotline") expect(twin).toBe(300);
  else expect(report.errors).toMatchObject([{ workload: "twin", message: expect.stringContaining("`g(char&)`") }]);
});

test.each(REGION_TRACERS)("under %s, a signal handler is counted or refused, and is never 0", async (tracer) => {
  const project = Project.of({
    "bench.c": source("signal(SIGUSR1, handler); raise(SIGUSR1);", "void handler(int number) { work(7000); }"),
    "hotline.yml": configWithin({ signal: ["handler"] }),
  });
  project.env = { HOTLINE_TRACER: tracer };
  const { report, workload } = await measure(project, BUILD);
  if (tracer === "hotline") expect(roundsOf(workload)).toBe(7000);
  else expect(report.errors).toMatchObject([{ message: expect.stringContaining("counted nothing in `handler`") }]);
});
