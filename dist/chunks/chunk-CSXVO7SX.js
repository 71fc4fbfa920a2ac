import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  change
} from "./chunk-FVMYYQIV.js";
import {
  sum
} from "./chunk-Q2GDFJVG.js";

// src/model/size.ts
function totalWithLibraries(binary, sizes, figure = "total") {
  const libraries = sizes.filter(
    ({ variant, loadedBy }) => variant === binary.variant && loadedBy?.includes(binary.path)
  );
  const on = (side) => {
    const own = binary[figure]?.[side] ?? null;
    return own === null ? null : own + sum(libraries.map((library) => library[figure]?.[side] ?? 0));
  };
  return change(on("base"), on("head"));
}
function isCompared({ total, loadedBy }) {
  return total.delta !== null || loadedBy !== void 0;
}
function growthOf(size, figure = "total") {
  return (size[figure]?.head ?? 0) - (size[figure]?.base ?? 0);
}
function isFirmware({ regions, target }) {
  return regions !== void 0 || target !== void 0;
}

export {
  totalWithLibraries,
  isCompared,
  growthOf,
  isFirmware
};
