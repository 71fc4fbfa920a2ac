import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { openHome } from "../../src/system/cache.js";
import { scratch } from "../support/project.js";

afterEach(() => vi.unstubAllEnvs());

test("a cache that was used before, and can no longer be written to, is an error that names the fix", () => {
  vi.stubEnv("HOTLINE_CACHE_DIR", scratch());
  const ignored = join(openHome("/repository").root, ".gitignore");
  // Permissions would not stop root.
  rmSync(ignored);
  mkdirSync(ignored);
  expect(() => openHome("/repository")).toThrow(/^Cannot write to .*Set `HOTLINE_CACHE_DIR`/);
});
