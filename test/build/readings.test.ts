import { execFileSync } from "node:child_process";
import { readdirSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serialize } from "node:v8";
import { expect, test } from "vitest";
import { framesAt } from "../../src/binary/dwarf.js";
import { lineTableOf } from "../../src/binary/line-table.js";
import { readText } from "../../src/binary/tools.js";
import { readOnce } from "../../src/build/readings.js";
import { RunStore } from "../../src/jobs/store.js";
import { notingFaults } from "../../src/system/faults.js";
import { BUILD, program } from "../support/programs.js";
import { Project, scratch } from "../support/project.js";

/** Each reading gives the next number, so an old number comes from the store. */
function counter() {
  const [root, binary] = [scratch(), join(scratch(), "bench")];
  let readings = 0;
  const ask = ({ content = "code", question = "lines", name = "a.c", keep = true } = {}) => {
    writeFileSync(binary, content);
    return readOnce({ store: new RunStore(root), source: { nameFile: () => name } }, binary, {
      question,
      read: async (nameFile) => `${++readings} ${nameFile("/stage/a.c")}`,
      isWorthKeeping: () => keep,
    });
  };
  return { root, ask };
}

const filesIn = (root) =>
  readdirSync(root, { recursive: true })
    .map((name) => join(root, name))
    .filter((path) => statSync(path).isFile());

test.each([
  ["nothing", {}, "1 a.c"],
  ["the binary", { content: "other code" }, "2 a.c"],
  ["the question", { question: "types" }, "2 a.c"],
  ["the name of a source file", { name: "b.c" }, "2 b.c"],
])("a binary is read again only after a change: %s", async (_, change, second) => {
  const { ask } = counter();
  expect([await ask(), await ask(change)]).toEqual(["1 a.c", second]);
});

test("a reading that is not worth keeping, or is damaged, is made again", async () => {
  const { root, ask } = counter();
  expect([await ask({ keep: false }), await ask()]).toEqual(["1 a.c", "2 a.c"]);
  for (const path of filesIn(root)) truncateSync(path, statSync(path).size - 1);
  expect(await ask()).toBe("3 a.c");
});

test("nothing is stored once a tool has failed", async () => {
  const { ask } = counter();
  await notingFaults(() => readText(["false"], "bench").then(() => ask()));
  expect([await ask(), await ask()]).toEqual(["2 a.c", "2 a.c"]);
});

test("stored readings of a large program give the report that a plain run does", async () => {
  const steps = Array.from({ length: 1500 }, (_, index) => `sum += sum * ${index};`);
  const project = program(`volatile long sum = 1;\n${steps.join("\n")}\nwork(1000);`);
  project.replace("bench.c", "work(1000);", "work(2000); work(sum & 1);");
  const compare = async (...args) => {
    const { report } = await project.compare(BUILD, "--run=./bench", ...args);
    return { ...report, method: null };
  };
  const [plain, first, second] = [await compare("--no-cache"), await compare(), await compare()];
  expect([first, second]).toEqual([plain, plain]);
  const [runs, readings] = [4, 4];
  expect(filesIn(join(project.cache, "runs"))).toHaveLength(runs + readings);
});

test("a long name is stored once for each line, however many chains of inlined functions lead to it", async () => {
  const [name, calls] = [`host_${"x".repeat(20_000)}`, 300];
  const steps = Array.from({ length: calls }, (_, index) => `sum += sum * ${index};`);
  const project = Project.of({
    "bench.c": `volatile long sum = 1;
static inline __attribute__((always_inline)) void steps(void) {\n${steps.join("\n")}\n}
__attribute__((noipa)) void ${name}(void) { steps(); }
int main(void) { ${name}(); }\n`,
  });
  const binary = join(project.root, "bench");
  execFileSync("gcc", ["-Os", "-g", "-no-pie", "bench.c", "-o", binary], { cwd: project.root });
  const addresses = (await lineTableOf(binary)).map(({ address }) => address);
  const frames = await framesAt(binary, addresses);
  expect(new Set([...frames.values()].filter((chain) => chain[1]?.function === name)).size).toBeGreaterThanOrEqual(
    calls,
  );
  expect(serialize(frames).length).toBeLessThan(5 * name.length);
});
