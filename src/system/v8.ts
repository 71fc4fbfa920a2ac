import { setFlagsFromString } from "node:v8";

/** V8 lets its heap grow up to fourfold between collections, and the builds and valgrind need that memory too. */
export function collectGarbageEarly(): void {
  setFlagsFromString("--heap-growing-percent=30");
}
