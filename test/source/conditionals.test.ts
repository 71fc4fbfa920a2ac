import { expect, test } from "vitest";
import { SourceText } from "../../src/source/text.js";

test.each([
  ["#ifdef _WIN32", true],
  ["#if 0", true],
  ["# if defined(_MSC_VER) && _MSC_VER < 1900", true],
  ["#if (defined __APPLE__) || \\\n  defined(__FreeBSD__) // BSD", true],
  ["#if A\n#elif defined(WIN32) && !defined(B)", true],
  ["#ifndef _WIN32\n#else", true],
  ["#if !defined(_WIN32)\n#elif A", true],
  ["#ifdef _WIN32\n#ifdef A", true],
  ["#ifndef _WIN32", false],
  ["#ifdef _WIN32\n#else", false],
  ["#ifdef _WIN32\n#endif\n#if A", false],
  ["#if _MSC_VER < 1900", false],
  ["#if defined(_WIN32) || defined(__linux__)", false],
  ["#if !(defined(A) && defined(_WIN32))", false],
  ["#if !defined(_WIN32) && A\n#else", false],
])("a line after %j is never compiled: %s", (directives, expected) => {
  const source = new SourceText("a.c", `${directives}\nint x;\n#endif\n#endif\n`);
  expect(source.isNeverCompiled(source.lineCount - 2)).toBe(expected);
});
