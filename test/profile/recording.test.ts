import { expect, test } from "vitest";
import { profileOf, recordingOf } from "../../src/profile/recording.js";
import { costsIn } from "../../src/profile/windows.js";

const part = (notes: string, count: number, padding = "") =>
  Buffer.from(
    `# callgrind format\npositions: instr line\nevents: Ir\n${notes}fl=(1) /tree/a.c\nfn=(1) f\n0x1af 3 ${count}\n${padding}totals: ${count}\n`,
  );
const nameFile = (path: string) => path.replace("/tree/", "");

test("a recording has its totals and its lines, for one iteration", () => {
  const recording = recordingOf({ parts: [part("", 30), part("", 12)], divisor: 3 }, nameFile);
  expect(recording.totals.instructions).toBe(14);
  expect([...recording.lines].map(([file, lines]) => [file, [...lines]])).toEqual([["a.c", [3]]]);
});

test("a profile is let go once many others were read, and comes back the same without the tree", () => {
  let isTreeThere = true;
  const written = { parts: [part("", 7, `#${"x".repeat(2 ** 21)}\n`)], divisor: 1 };
  const recording = recordingOf(written, (path) => (isTreeThere ? nameFile(path) : ""));
  const first = profileOf(recording);
  expect(profileOf(recording)).toBe(first);

  isTreeThere = false;
  for (let other = 0; other < 10; other++) recordingOf(written, nameFile);
  const again = profileOf(recording);
  expect(again).not.toBe(first);
  expect(again).toEqual(first);
  expect(again.blocks).toMatchObject([{ file: "a.c", addresses: [0x1af], instructions: [7] }]);
});

test("two runs of a case are told apart by their costs, and not by their notes", () => {
  const costs = costsIn(part("#window 31.1\n#title größe\n", 7));
  expect(costsIn(part("#window 4077.1\n", 7))).toEqual(costs);
  expect(costsIn(part("#window 31.1\n#title größe\n", 8))).not.toEqual(costs);
  expect(Buffer.from(costs).toString()).toMatch(/^fl=/);
});
