import { expect, test } from "vitest";
import { originFinder } from "../../src/build/origins.js";

const FILES = ["a/parse.y", "b/parse.y", "b/sub/parse.y", "grammar/scan.l", "yacc.c"];

test.each([
  ["the nearest above the generated file", { "b/gen/parse.c": "parse.y" }, "/out/parse.y", "b/parse.y"],
  ["the only one of that name", { "out/scan.c": "./scan.l" }, "/out/./scan.l", "grammar/scan.l"],
  ["the longest that fits", { "a/p.c": "parse.y", "b/p.c": "sub/parse.y" }, "/out/sub/parse.y", "b/sub/parse.y"],
  ["none of several namesakes", { "out/parse.c": "parse.y" }, "/out/parse.y", null],
  ["none if two files mean different ones", { "a/p.c": "parse.y", "b/p.c": "parse.y" }, "/out/parse.y", null],
  ["none for a generator's own skeleton", { "a/p.c": "/usr/share/yacc.c" }, "/usr/share/yacc.c", null],
  ["none for a library's file of the same name", { "all.c": "yacc.c" }, "/build/glibc/yacc.c", null],
  ["none for a path that no #line has", { "a/p.c": "parse.y" }, "/out/scan.l", null],
])("the origin is %s", (_, generated, path, origin) => {
  const compiled = Object.entries(generated).map(([file, name]) => ({ path: file, text: `int a;\n# 3 "${name}"\n` }));
  expect(originFinder(compiled, FILES, "/out")(path)).toBe(origin);
});
