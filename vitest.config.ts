import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { pageAssetsForVite } from "./scripts/page-assets.mjs";

export default defineConfig({
  plugins: [
    pageAssetsForVite,
    {
      // The bundle holds awk, C and shell files as text; tests that import the source need the same.
      name: "text-files",
      load: (id) =>
        /\.(awk|c|sh)$/.test(id) ? `export default ${JSON.stringify(readFileSync(id, "utf8"))}` : undefined,
    },
  ],
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/bundle.ts",
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // Some tests mostly wait, so one more than there are cores.
    maxWorkers: availableParallelism() + 1,
  },
});
