import { readdirSync, readFileSync } from "node:fs";

/** Live processes whose command line holds `word`. */
export const processesWith = (word: string) =>
  readdirSync("/proc").filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(word);
    } catch {
      return false;
    }
  });
