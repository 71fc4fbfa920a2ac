import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { doctest } from "../../src/harnesses/doctest.js";
import { windowsIn } from "../../src/profile/windows.js";
import { compiled } from "../engines/tracer/support.js";

const SUITE = `#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>
TEST_CASE_TEMPLATE("plain", T, int, long) { CHECK(T(1) == 1); }
namespace inner { TEST_CASE_TEMPLATE("inner", T, char) { CHECK(T(1) == 1); } }
`;

test("each test of a template has one window, and its registration none", async () => {
  const { run } = await compiled({ "main.cpp": SUITE }, "c++ -g main.cpp -o main");
  const { paths } = await run(
    "hotline",
    doctest.roles.map(([role, glob]) => `--role=${role}:${glob}`),
  );
  expect(windowsIn(paths.map((path) => readFileSync(path)))).toHaveLength(3);
});
