import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  compare
} from "./chunk-T2JJW5DP.js";

// src/commands/measure.ts
function measure(request) {
  return compare({ ...request, base: null });
}

export {
  measure
};
