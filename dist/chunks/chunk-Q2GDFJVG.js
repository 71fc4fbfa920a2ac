import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);

// src/model/collections.ts
function sum(values) {
  let total = 0;
  for (const value of values) total += value ?? 0;
  return total;
}
function addTo(totals, key, amount) {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}
function ensure(map, key, make) {
  const known = map.get(key);
  if (known !== void 0 || map.has(key)) return known;
  const made = make();
  map.set(key, made);
  return made;
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) ensure(groups, keyOf(item), () => []).push(item);
  return groups;
}
function uniqueBy(items, keyOf) {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}
function memoize(compute) {
  const known = /* @__PURE__ */ new Map();
  return (key) => ensure(known, key, () => compute(key));
}
function memoizeText(compute) {
  const known = /* @__PURE__ */ new Map();
  return (piece) => {
    const value = known.get(piece);
    if (value !== void 0) return value;
    const copy = structuredClone(piece);
    return ensure(known, copy, () => compute(copy));
  };
}
function textKeeper() {
  return memoizeText((text) => text);
}
function largest(items, score) {
  let best;
  let highest = -Infinity;
  for (const item of items) {
    const its = score(item);
    if (best === void 0 || its > highest) [best, highest] = [item, its];
  }
  return best;
}
function medianOf(items, score) {
  const median = items.map(score).sort((a, b) => a - b)[items.length - 1 >> 1];
  return items.find((item) => score(item) === median);
}
function byText(a, b) {
  return Number(a > b) - Number(a < b);
}

export {
  sum,
  addTo,
  ensure,
  groupBy,
  uniqueBy,
  memoize,
  memoizeText,
  textKeeper,
  largest,
  medianOf,
  byText
};
