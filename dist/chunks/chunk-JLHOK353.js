import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  compare
} from "./chunk-47IZCDE2.js";

// src/commands/measure.ts
function measure(request) {
  return compare({ ...request, base: null });
}

export {
  measure
};
