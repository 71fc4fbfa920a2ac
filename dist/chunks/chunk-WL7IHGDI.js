import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);

// src/system/heap.ts
import { setFlagsFromString } from "node:v8";
function collectGarbageEarly() {
  setFlagsFromString("--heap-growing-percent=30");
}

export {
  collectGarbageEarly
};
