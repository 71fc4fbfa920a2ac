import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);

// src/system/v8.ts
import { setFlagsFromString } from "node:v8";
function tuneV8() {
  setFlagsFromString("--heap-growing-percent=30");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
}

export {
  tuneV8
};
