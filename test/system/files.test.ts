import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { textsIn } from "../../src/system/files.js";
import { scratch } from "../support/project.js";

test("a search is not remembered for other texts, or once the file has changed", () => {
  const path = join(scratch(), "binary");
  writeFileSync(path, "one two");
  expect([textsIn(path, ["one", "three"]), textsIn(path, ["two"])]).toEqual([["one"], ["two"]]);
  writeFileSync(path, "two three");
  expect(textsIn(path, ["one", "three"])).toEqual(["three"]);
});
