import { setFlagsFromString } from "node:v8";

/** V8's defaults suit a server that has the machine to itself. Hotline shares it with the builds and valgrind. */
export function tuneV8(): void {
  // Otherwise the heap grows up to fourfold between collections.
  setFlagsFromString("--heap-growing-percent=30");
  // Most code runs once, for less time than it takes to optimise it with all its callees inlined.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
}
