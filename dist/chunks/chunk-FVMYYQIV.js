import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);

// src/model/change.ts
var SIDES = ["base", "head"];
function change(base, head) {
  return { base: base ?? null, head: head ?? null, delta: base == null || head == null ? null : head - base };
}
function percentOf({ base, delta }) {
  return base && delta !== null ? 100 * delta / base : null;
}
function mapSides(make) {
  return { base: make("base"), head: make("head") };
}
function opposite(side) {
  return side === "base" ? "head" : "base";
}
function byMagnitude(a, b) {
  return Math.abs(b.delta ?? 0) - Math.abs(a.delta ?? 0);
}
function movedByName({ base, head }) {
  return [.../* @__PURE__ */ new Set([...base.keys(), ...head.keys()])].sort().map((name) => ({ name, ...change(base.get(name) ?? 0, head.get(name) ?? 0) })).filter(({ delta }) => delta !== 0).sort(byMagnitude);
}

export {
  SIDES,
  change,
  percentOf,
  mapSides,
  opposite,
  byMagnitude,
  movedByName
};
