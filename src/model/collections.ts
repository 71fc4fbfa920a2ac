export function sum(values: Iterable<number | null>): number {
  let total = 0;
  for (const value of values) total += value ?? 0;
  return total;
}

export function addTo<Key>(totals: Map<Key, number>, key: Key, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

/** A `Map` or a `WeakMap`. */
interface AnyMap<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** The value under `key`, which is made and kept if there is none. */
export function ensure<Key, Value>(map: AnyMap<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  const known = map.get(key);
  if (known !== undefined || map.has(key)) return known as Value;
  const made = make();
  map.set(key, made);
  return made;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) ensure(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** The first item for each key. */
export function uniqueBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first as Item);
}

export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => ensure(known, key, () => compute(key));
}

/** Works on a copy of each text: V8 keeps all of a tool's output for as long as a piece that was cut from it lives. */
export function memoizeText<Value>(compute: (text: string) => Value): (piece: string) => Value {
  const known = new Map<string, Value>();
  return (piece) => {
    const value = known.get(piece);
    if (value !== undefined) return value;
    const copy = structuredClone(piece);
    return ensure(known, copy, () => compute(copy));
  };
}

/** Gives one copy of each text. */
export function textKeeper(): (piece: string) => string {
  return memoizeText((text) => text);
}

/** The first of those that score highest. */
export function largest<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const its = score(item);
    if (best === undefined || its > highest) [best, highest] = [item, its];
  }
  return best;
}

/** The first of those with the median score, so that it stays the same while further items agree with it. */
export function medianOf<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  const median = items.map(score).sort((a, b) => a - b)[(items.length - 1) >> 1];
  return items.find((item) => score(item) === median);
}

/** The same in every locale. */
export function byText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
