import fc from "fast-check";
import { expect, test } from "vitest";
import { compareWorkload, describeCode } from "../../src/analysis/figures/workload.js";
import { diffSources } from "../../src/build/diff.js";
import { memoize } from "../../src/model/collections.js";
import { SourceText } from "../../src/source/text.js";
import { expectRowsAddUp, scratch } from "../support/project.js";

/** A made-up program: each statement's cost is the number in it, so a profile can be read off the text. */
interface Routine {
  name: string;
  file: string;
  statements: string[];
}

function sideOf(routines: Routine[], decorate = (line: string, _: number) => [line]) {
  const texts = new Map<string, string[]>();
  let count = 0;
  const blocks = routines.map(({ name, file, statements }) => {
    const text = texts.get(file) ?? [];
    texts.set(file, text);
    const block = { file, function: name, object: "", lines: [], instructions: [], events: [], addresses: [] };
    for (const line of [`int ${name}(void)`, "{", ...statements, "return 1;", "}"]) {
      text.push(...decorate(line, count++));
      block.lines.push(text.length);
      block.instructions.push(Number(/\b\d+/.exec(line)?.[0] ?? 1));
    }
    return block;
  });
  const sources = memoize((path: string) =>
    texts.has(path) ? new SourceText(path, `${texts.get(path).join("\n")}\n`) : null,
  );
  const profile = { events: ["Ir"], blocks, calls: [] };
  return {
    files: [...texts.keys()],
    sources,
    measurement: { profile, repeats: [], explanation: null, plainExplanation: null, samples: {} },
  };
}

async function compare(base, head) {
  const sources = { base: base.sources, head: head.sources };
  const diffs = await diffSources(sources, [...new Set([...base.files, ...head.files])], scratch());
  const code = describeCode(sources, diffs, { base: base.files, head: head.files });
  const workload = { name: "w", family: "w", params: {}, run: "", within: [], units: {} };
  const report = compareWorkload(
    { workload, variant: null, plan: { components: [], directory: "." } },
    { base: base.measurement, head: head.measurement },
    code,
  );
  expectRowsAddUp({ workloads: [report] });
  return report;
}

const statement = fc
  .tuple(fc.constantFrom("total", "checksum_of_the_record", "x"), fc.integer({ min: 1, max: 9 }))
  .map(([name, cost]) => `${name} += ${cost};`);
const file = fc.constantFrom("a.c", "b.c", "c.c");
const program = fc
  .array(fc.record({ file, statements: fc.array(statement, { minLength: 1, maxLength: 8 }) }), {
    minLength: 1,
    maxLength: 6,
  })
  .map((routines) => routines.map((routine, index) => ({ ...routine, name: `f${index}` })));

/** The same program with its functions in another order and other files, and with comments and spacing of its own. */
const rearranged = (routines: Routine[], noise: number[]) =>
  sideOf(
    routines
      .map((routine, index) => ({
        ...routine,
        file: [routine.file, `new/${routine.file}`, "d.c"][noise[index] % 3],
        place: noise[index + 6],
      }))
      .sort((a, b) => a.place - b.place),
    (line, index) =>
      [[line], ["/* a {", "   comment */", line], [`    ${line.replace(" += ", "+=")} // why`], ["", line]][
        noise[index % noise.length] % 4
      ],
  );
const noise = fc.array(fc.nat(11), { minLength: 12, maxLength: 30 });

test("an edit that only shifts lines moves nothing", async () => {
  await fc.assert(
    fc.asyncProperty(program, noise, async (routines, numbers) => {
      expect((await compare(sideOf(routines), rearranged(routines, numbers))).functions).toEqual([]);
    }),
    { seed: 4, numRuns: 60 },
  );
});

test("one real edit among such shifts is the only row", async () => {
  await fc.assert(
    fc.asyncProperty(program, noise, fc.nat(), async (routines, numbers, pick) => {
      const target = routines[pick % routines.length];
      const edited = routines.map((routine) =>
        routine === target
          ? { ...routine, statements: routine.statements.toSpliced(pick % 9, 0, "extra(700);") }
          : routine,
      );
      const { functions } = await compare(sideOf(routines), rearranged(edited, numbers));
      expect(functions).toMatchObject([
        {
          name: target.name,
          edited: true,
          delta: 700,
          lines: [{ text: expect.stringContaining("extra(700)"), baseLine: null }],
        },
      ]);
    }),
    { seed: 5, numRuns: 100 },
  );
});

test("rows add up between any two programs", async () => {
  await fc.assert(
    fc.asyncProperty(program, program, fc.boolean(), async (before, after, rename) => {
      const head = after.map((routine) => ({ ...routine, name: routine.name + (rename ? "_new" : "") }));
      expect((await compare(sideOf(before), sideOf(head))).other.delta).toBe(0);
    }),
    { seed: 6, numRuns: 100 },
  );
});

test("a replaced line is one row, a deleted one has no number, and a line that changed places is an edit", async () => {
  const routine = (...statements: string[]) => sideOf([{ name: "f", file: "a.c", statements }]);
  const kept = ["first(1);", "second(1);", "third(1);"];
  const { functions } = await compare(
    routine("prepare_the_whole_lookup_table(1);", kept[0], "hash(key, 5);", kept[1], "log(30);", kept[2]),
    routine(kept[0], "hash(key, 9);", kept[1], kept[2], "prepare_the_whole_lookup_table(1);"),
  );
  expect(functions[0].lines.map(({ baseLine, line, delta, edited }) => [baseLine, line, delta, edited])).toEqual([
    [7, null, -30, true],
    [5, 4, 4, true],
    [3, 7, 0, true],
  ]);
});
