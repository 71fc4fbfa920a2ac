import { expect, test } from "vitest";
import { measure, REGION_TRACERS, roundsOf, source } from "../support/programs.js";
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
    const workloads = Object.fromEntries(
      Object.entries(cases).map(([name, within]) => [name, { run: "./bench", within }]),
    );
    const project = Project.of({ "bench.c": source(MAIN, FUNCTIONS), "hotline.yml": JSON.stringify({ workloads }) });
    project.env = { HOTLINE_TRACER: tracer };
    const { report } = await measure(project, "--build=cc -o bench bench.c");
    expect(report.workloads.slice(0, 3).map((workload) => roundsOf(workload))).toEqual([22000, 322000, 26000]);
    expect(report.errors.map(({ message, advice }) => `${message} ${advice}`)).toEqual([
      expect.stringMatching(/`outre`, which never ran.*Did you mean `outer`/),
      expect.stringMatching(/`folded`.*inlined away.*noinline/),
      expect.stringMatching(/`sometimes`.*partly inlined into `main`/),
    ]);
  },
);
