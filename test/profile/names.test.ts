import { expect, test } from "vitest";
import { parseCounters } from "../../src/engines/perf/parse.js";
import { simulatedMetrics } from "../../src/profile/events.js";
import { functionName, routineName, unqualifiedName } from "../../src/profile/names.js";

const STRING = "std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >";

test.each([
  ["parse.isra.0.part.2", "parse", "parse"],
  ["parse.constprop.0.cold", "parse", "parse"],
  ["parse.lto_priv.1", "parse", "parse"],
  [`Index::add(${STRING} const&) [clone .cold]`, "Index::add(std::string const&)", "add"],
  [
    "unsigned long (anonymous namespace)::sum<int>(std::vector<int, std::allocator<int> > const&)",
    "sum<int>(std::vector<int> const&)",
    "sum",
  ],
  ["main::{lambda(int)#2}::operator()(int) const", "main::{lambda(int)}::operator()(int) const", "operator()"],
  ["bool operator< <int>(Box<int>, Box<int>)", "operator< <int>(Box<int>, Box<int>)", "operator<"],
  ["Box<int> n::operator+<int>(Box<int>, int)", "n::operator+<int>(Box<int>, int)", "operator+"],
  ["bool operator><int>(Box<int>, int)", "operator><int>(Box<int>, int)", "operator>"],
  ["Box& Box::operator=<long>(long)", "Box::operator=<long>(long)", "operator="],
  ["Box& Box::operator+=<long>(long)", "Box::operator+=<long>(long)", "operator+="],
  ["bool operator&&<int>(Box<int>, int)", "operator&&<int>(Box<int>, int)", "operator&&"],
  ["operator new(unsigned long)", "operator new(unsigned long)", "operator new"],
])("%s is shown as %s and defined as %s", (symbol, shown, defined) => {
  expect([functionName(symbol), unqualifiedName(symbol)]).toEqual([shown, defined]);
});

test.each([
  ["__memcpy_avx_unaligned_erms", "memcpy"],
  ["__strcmp_sse2_unaligned", "strcmp"],
  ["pow@@GLIBC_2.29", "pow"],
  ["__printf_chk", "printf"],
  ["_int_malloc", "_int_malloc"],
  ["__cxa_throw", "__cxa_throw"],
  [
    "void std::vector<int, std::allocator<int> >::_M_realloc_insert<int>(int*, int&&)",
    "std::vector::_M_realloc_insert",
  ],
])("the routine %s is %s", (symbol, name) => {
  expect(routineName(symbol)).toBe(name);
});

test("estimated cycles weigh each level", () => {
  const events = ["Ir", "I1mr", "ILmr", "Dr", "D1mr", "DLmr", "Dw", "D1mw", "DLmw"];
  expect(simulatedMetrics(events, [1000, 10, 1, 500, 20, 2, 100, 30, 3]).estimatedCycles).toBe(1540 + 5 * 54 + 35 * 6);
});

test("perf's counters are read where there are any", () => {
  const hybrid =
    "300,,cpu_core/cycles:u/,9,100.00,,\n100,,cpu_atom/cycles:u/,9,100.00,,\n1000,,instructions:u,9,100.00,2.5,insn per cycle\n";
  expect(parseCounters(hybrid)).toEqual({ cycles: 400, instructionsPerCycle: 2.5 });
  expect(
    parseCounters("<not supported>,,cycles:u,0,100.00,,\n<not supported>,,instructions:u,0,100.00,,\n"),
  ).toBeNull();
});
