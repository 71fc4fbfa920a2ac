import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  compare
} from "./chunk-W6EEPZU3.js";

// src/commands/measure.ts
function measure(request) {
  return compare({ ...request, base: null });
}

export {
  measure
};
