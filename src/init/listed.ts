// Which tests of a long list are tried. Its start will not do, as tests of one kind stand together.
import { groupBy } from "../model/collections.js";

export const MOST_LISTED = 100;

/** Each program gets an equal share, and what one does not need goes to the others. */
export function fairShare<Test>(tests: Test[], programOf: (test: Test) => unknown, most = MOST_LISTED): Test[] {
  const programs = evenly([...groupBy(tests, programOf).values()], most).sort(
    (one, other) => one.length - other.length,
  );
  const taken: Test[] = [];
  for (const [index, its] of programs.entries())
    taken.push(...evenly(its, Math.floor((most - taken.length) / (programs.length - index))));
  return taken;
}

function evenly<Item>(items: Item[], most: number): Item[] {
  const stretchOf = (index: number): number => Math.floor((index * most) / items.length);
  return items.filter((_, index) => stretchOf(index) > stretchOf(index - 1));
}
