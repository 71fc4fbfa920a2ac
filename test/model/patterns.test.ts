import { expect, test } from "vitest";
import { isSharedLibrary, withoutVersion } from "../../src/model/patterns.js";

test.each([
  "lib/libdemo.so",
  "lib/libdemo.so.1.2",
  "lib/libdemo-1.2.so",
  "lib/libdemo.so.18.0.git",
  "lib/libdemo.so.1.0.2k",
])("%s is a shared library", (path) =>
  expect([isSharedLibrary(path), withoutVersion(path)]).toEqual([true, "lib/libdemo.so"]),
);

test.each(["demo.sort", "libdemo.so.1.debug", "libdemo.so.1.p/demo.o", "libdemo.so.1.p/libdemo.so.1.symbols"])(
  "%s is none",
  (path) => expect([isSharedLibrary(path), withoutVersion(path)]).toEqual([false, path]),
);
