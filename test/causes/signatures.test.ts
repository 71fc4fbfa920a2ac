// A caller builds and destroys the arguments and the result, so it pays for an edit to its callee's signature.
import { expect, test } from "vitest";
import { Project } from "../support/project.js";
import { compareBench, rowOf } from "../support/rows.js";

const BENCH = `#include <string>
#define APART __attribute__((noipa))
static volatile int sink;
static std::string text(100, 'a');
APART void take(const std::string &word) {
  sink = word.size();
  sink = word[0];
}
APART void brief(const std::string &word) { sink = word[1]; }
APART const std::string &name() {
  return text;
}
APART void give() {
  take(text);
  brief(text);
  sink = name().size();
}
int main() { for (int i = 0; i < 1000; i++) give(); }
`;
const BUILD = "c++ bench.cc -o bench";

test.each([
  ["a parameter by value", "take(const std::string &word)", "take(std::string word)", "take(std::string)"],
  [
    "the same on a function of one line",
    "brief(const std::string &word)",
    "brief(std::string word)",
    "brief(std::string)",
  ],
  ["a result by value", "const std::string &name()", "std::string name()", "name()"],
])("%s is charged with the change in its caller", async (_, before, after, name) => {
  const { workload } = await compareBench(Project.of({ "bench.cc": BENCH }).replace("bench.cc", before, after), BUILD);
  const [first, caller] = [workload.functions[0], rowOf(workload, "give()")];
  expect(caller.delta).toBeGreaterThan(20_000);
  expect(caller).toMatchObject({ edited: false, unexplained: 0 });
  expect(first).toMatchObject({ name, edited: true, caused: caller.delta });
  expect(first.path[0]).toBe("give()");
  expect(first.lines).toContainEqual(expect.objectContaining({ edited: true, text: expect.stringContaining(after) }));
});

test("so is a parameter that an alias turns into a value", async () => {
  const source = BENCH.replace(
    "APART void take(const std::string &",
    "using Word = const std::string &;\nAPART void take(Word ",
  );
  const project = Project.of({ "bench.cc": source }).replace("bench.cc", "= const std::string &", "= std::string");
  const { workload } = await compareBench(project, BUILD);
  const [first, caller] = [workload.functions[0], rowOf(workload, "give()")];
  expect(caller.unexplained).toBe(0);
  expect(first).toMatchObject({ name: "take(std::string)", caused: caller.delta });
  expect(first.lines[0]).toMatchObject({ edited: true, text: "using Word = std::string;" });
});

test("an edit to a callee's body is not", async () => {
  const project = Project.of({ "bench.cc": BENCH })
    .replace("bench.cc", "word[0];", "word[0] + sink;")
    .replace("bench.cc", "APART void give", '#pragma GCC optimize("O0")\nAPART void give');
  const caller = rowOf((await compareBench(project, BUILD)).workload, "give()");
  expect(caller.unexplained).toBe(caller.delta);
});

test("a renamed parameter is not blamed for a caller that only runs more often", async () => {
  const project = Project.of({ "bench.cc": BENCH })
    .replace("bench.cc", "&word) { sink = word[1];", "&its) { sink = its[1];")
    .replace("bench.cc", "1000", "2000");
  const { workload } = await compareBench(project, BUILD);
  expect(rowOf(workload, "brief(std::string const&)").sameCode).toBe(true);
});

test("a comparator that takes its arguments by value is charged with the copies that std::sort makes", async () => {
  const source = `#include <algorithm>
#include <string>
#include <vector>
struct Shorter {
  bool operator()(const std::string &a, const std::string &b) const {
    return a.size() < b.size();
  }
};
int main() {
  std::vector<std::string> words;
  for (int i = 0; i < 500; i++) words.emplace_back(20 + i * 7 % 13, 'x');
  std::sort(words.begin(), words.end(), Shorter());
}
`;
  const project = Project.of({ "bench.cc": source });
  project.write({ "bench.cc": source.replaceAll("const std::string &", "std::string ") });
  const { workload } = await compareBench(project, BUILD);
  const [first] = workload.functions;
  expect(first.name).toMatch(/operator\(\)/);
  expect(first.caused / workload.metrics.instructions.delta).toBeGreaterThan(0.9);
  expect(rowOf(workload, "main").unexplained).toBe(0);
});
