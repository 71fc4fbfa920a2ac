import { beforeAll, describe, expect, test } from "vitest";
import type { WorkloadReport } from "../../src/model/report.js";
import { Project } from "../support/project.js";
import { compareBench, lineWith, namesOf, rowOf } from "../support/rows.js";

const CHECKSUM = `unsigned checksum(const unsigned char *bytes, int size)
{
    unsigned low = 1, high = 0;
    for (int i = 0; i < size; i++) {
        low = (low + bytes[i]) % 65521;
        high = (high + low) % 65521;
    }
    return high << 16 | low;
}
`;

const COUNT_WORDS = `    for (int i = 1; i < size; i++)
        if (bytes[i] > 32 && bytes[i - 1] <= 32)
            words++;
`;

const SCORE = `unsigned score(const unsigned char *bytes, int size)
{
    unsigned words = 0, longest = 0, run = 0;
${COUNT_WORDS}    for (int i = 0; i < size; i++) {
        run = bytes[i] > 32 ? run + 1 : 0;
        if (run > longest)
            longest = run;
    }
    return words * longest;
}
`;

const MIX = `__attribute__((noinline))
static unsigned scramble(const unsigned char *bytes, int size)
{
    unsigned state = 7;
    for (int i = 0; i < size; i++)
        state = (state << 5 | state >> 27) ^ bytes[i];
    return state;
}

unsigned mix(const unsigned char *bytes, int size)
{
    return scramble(bytes, size) * 33;
}
`;

const BENCH = `unsigned checksum(const unsigned char *bytes, int size);
unsigned score(const unsigned char *bytes, int size);
unsigned mix(const unsigned char *bytes, int size);
static unsigned char text[400];
volatile unsigned result;

int main(void)
{
    for (int i = 0; i < 400; i++)
        text[i] = i * 7 % 96;
    for (int i = 0; i < 100; i++) {
        result = checksum(text, 400);
        result = score(text, 400);
        result = mix(text, 400);
    }
    return 0;
}
`;

const FILES = { "checksum.c": CHECKSUM, "score.c": SCORE, "mix.c": MIX, "bench.c": BENCH };
const BUILD = "cc -o bench *.c";

describe("a function that changes shape", () => {
  let workload: WorkloadReport;
  beforeAll(async () => {
    const countWords = `__attribute__((noinline))
static unsigned count_words(const unsigned char *bytes, int size)
{
    unsigned words = 0;
${COUNT_WORDS}    return words;
}

`;
    const project = Project.of(FILES).write({
      "checksum.c": CHECKSUM.replace("checksum", "adler32").replace("high << 16 | low", "(high << 16 | low) % 1000003"),
      "bench.c": BENCH.replaceAll("checksum", "adler32"),
      "score.c": countWords + SCORE.replace(COUNT_WORDS, "    words = count_words(bytes, size);\n"),
      "mix.c": MIX.replace(/.*scramble(?=\(const)/s, "unsigned mix").replace(
        /return state;.*/s,
        "return state * 33;\n}\n",
      ),
    });
    ({ workload } = await compareBench(project, BUILD));
  });

  test("is one row when renamed", () => {
    const row = rowOf(workload, "adler32");
    expect(row.paired).toEqual([{ name: "checksum", relation: "renamed" }]);
    expect(row.calls).toEqual({ base: 100, head: 100, delta: 0 });
    expect(lineWith(row, "% 1000003").delta).toBeGreaterThan(0);
  });

  test("is one row when split", () => {
    expect(rowOf(workload, "score").paired).toEqual([{ name: "count_words", relation: "split" }]);
  });

  test("is one row when it was inlined by hand", () => {
    expect(rowOf(workload, "mix").paired).toEqual([{ name: "scramble", relation: "inlined" }]);
  });

  test("leaves no rows that cancel", () => {
    // Each of the three loops runs 40,000 times, so an unpaired one would show 200,000 instructions or more.
    for (const row of workload.functions) expect(Math.abs(row.delta), row.name).toBeLessThan(100_000);
  });
});

test("comments, indentation, a move between files and a renamed file add no rows beside a real edit", async () => {
  const project = Project.of(FILES).write({
    "checksum.c": null,
    "mix.c": null,
    "stir.c": `/* Rotates and adds. */\n\n${MIX.replace("state = 7;", "state = 7; /* any odd number */")}`,
    "score.c": `${SCORE.replaceAll("    ", "\t")}\n/* Adler-32. */\n${CHECKSUM}`,
  });
  project.replace("bench.c", "i * 7 % 96;", "i * 7 % 96, result = i;");
  const { workload } = await compareBench(project, BUILD);
  expect(namesOf(workload)).toEqual(["main"]);
  expect(workload.functions[0].lines[0]).toMatchObject({ line: project.lineOf("bench.c", "result = i"), edited: true });
  expect(workload.other.delta).toBe(0);
});

test("static functions of one name in two files keep their own rows", async () => {
  const unit = (name: string, steps: number) => `extern volatile int sink;
__attribute__((noinline)) static void step(void)
{
    for (int i = 0; i < ${steps}; i++)
        sink = i;
}
void ${name}(void) { step(); step(); }
`;
  const project = Project.of({
    "read/util.c": unit("reader", 3000),
    "write/util.c": unit("writer", 2000),
    "bench.c": "volatile int sink;\nvoid reader(void), writer(void);\nint main(void) { reader(); writer(); }\n",
  }).write({ "read/util.c": unit("reader", 2000), "write/util.c": unit("writer", 3000) });
  const { workload } = await compareBench(project, "cc -o bench bench.c */util.c");

  const rows = workload.functions.toSorted((left, right) => left.delta - right.delta);
  expect(workload.metrics.instructions.delta).toBe(0);
  expect(rows).toMatchObject([
    { name: "step", file: "read/util.c", edited: true },
    { name: "step", file: "write/util.c", edited: true, delta: -rows[0]?.delta },
  ]);
  expect(rows[1].delta).toBeGreaterThanOrEqual(2 * 1000 * 3);
});

test("a statement that moves into a loop is an edit, though no line's text is new", async () => {
  const statement = "    result = checksum(text, 400);\n";
  const base = BENCH.replace(`    ${statement}`, "").replace("    return 0;", `${statement}    return 0;`);
  const project = Project.of({ ...FILES, "bench.c": base }).write({ "bench.c": BENCH });
  const { workload } = await compareBench(project, BUILD);
  expect(workload.functions).toMatchObject([
    { name: "main", edited: true },
    { name: "checksum", edited: false, calls: { base: 1, head: 100 } },
  ]);
  expect(workload.functions[0].lines[0]).toMatchObject({ line: project.lineOf("bench.c", "= checksum"), edited: true });
});

test("a function that moves to another file and is rewritten there keeps one row", async () => {
  const project = Project.of({
    "main.c": "void fill(void);\nvolatile int sink;\nint main(void) { fill(); }\n",
    "old.c": "extern volatile int sink;\nvoid fill(void) {\n  for (int i = 0; i < 9000; i++) sink = i;\n}\n",
    "new.c": "extern volatile int sink;\n",
  });
  project.write({
    "old.c": "extern volatile int sink;\n",
    "new.c":
      "extern volatile int sink;\nvoid\nfill()\n{\n  unsigned left = 20000;\n  do sink += left;\n  while (--left); }\n",
  });
  const { workload } = await project.compare("--build=cc *.c -o bench", "--run=./bench");
  const { delta } = workload.metrics.instructions;
  expect(workload.functions).toMatchObject([{ name: "fill", file: "new.c", edited: true, delta }]);
});
