// An edit to a class has no instructions where it stands. It costs in constructors, methods and their callers.
import { describe, expect, test } from "vitest";
import { renderMarkdown } from "../../src/render/markdown/markdown.js";
import { Project } from "../support/project.js";
import { compareBench, rowOf } from "../support/rows.js";

const BUILD = "c++ bench.cc -o bench";

const record = (members) => `extern volatile int sink;
int first();
struct Record {
${members}
};
`;
const RECORDS = `#include "record.h"
volatile int sink;
__attribute__((noipa)) int first() { return 1; }
__attribute__((noipa)) void total(const Record &record) {
  for (int count : record.counts) sink = count;
}
int main() { for (int i = 0; i < 1000; i++) total(Record()); }
`;
const MEMBERS = "  int id = sink;\n  int counts[8] = {first()};\n  int key = first();";

async function compareRecords(members, definitions, before, after) {
  const project = Project.of({ "record.h": record(members), "bench.cc": RECORDS + definitions });
  const { workload } = await compareBench(project.replace("record.h", before, after), BUILD);
  return workload.functions;
}

describe.each([
  ["an implicit constructor", MEMBERS, ""],
  ["a constructor in the class", `  Record() {}\n${MEMBERS}`, ""],
  ["a constructor in another file", `  Record();\n${MEMBERS}`, "__attribute__((noipa)) Record::Record() {}\n"],
])("in a class with %s", (_, members, definitions) => {
  test("an edited initialiser is the cause in that constructor", async () => {
    const functions = await compareRecords(members, definitions, "id = sink", "id = sink * sink");
    expect(functions).toMatchObject([{ name: expect.stringContaining("Record"), edited: true, delta: 2000 }]);
    expect(functions[0].lines[0]).toMatchObject({ file: "record.h", text: "  int id = sink * sink;", edited: true });
    expect(functions[0].unexplained).toBe(0);
  });

  test("a wider member is the cause in a function that reads it", async () => {
    const functions = await compareRecords(members, definitions, "[8]", "[16]");
    const total = functions.find(({ name }) => name.startsWith("total"));
    expect(total).toMatchObject({ edited: true, unexplained: 0 });
    expect(total.lines[0]).toMatchObject({ edited: true, text: "  int counts[16] = {first()};" });
  });
});

const STORE = `#include <map>
#include <unordered_map>
#define APART __attribute__((noipa))
static volatile int sink;
class Store {
public:
  using Row = int[3];
  APART void fill() {
    for (int &cell : row) cell = sink;
  }
  APART void find() const { sink = index.count(+sink); }
  APART void clear() {
    for (int &count : counts) count = sink;
  }
  APART void hit(int at) { hits[at] += sink; }
  APART void wait();
  APART void spin(int from,
                  int rounds = 3);
private:
  std::unordered_map<int, int> index;
  int counts[8] = {};
  Row row;
  int hits[2]{};
  int limit = 5;
} store;
void Store::wait() {
  for (int i = 0; i < limit; i++) sink = i;
}
void Store::spin(int from, int rounds) {
  for (int i = from; i < rounds; i++) sink = i;
}
struct Options {
  int depth = 2;
};
template <class T,
          int N = 4>
struct Ring {
  APART void fill() {
    for (int i = 0; i < N; i++) sink = i;
  }
};
struct Other {
  APART void namesake() {
    for (int i = 0; i < limit; i++) sink = i;
  }
  int limit = 2;
} other;
APART void rest(int rounds = 2);
void rest(int rounds) { while (rounds--) sink = 1; }
APART void spinner(Store &its) { its.spin(0); }
APART void parse(const Options &options) {
  for (int i = 0; i < options.depth; i++) sink = i;
}
APART void rester() { rest(); }
int main() {
  for (int i = 0; i < 1000; i++) {
    store.find(), store.clear(), store.hit(i & 1), store.wait(), spinner(store);
    Ring<int>().fill(), other.namesake(), rester(), parse({}), store.fill();
  }
}
`;

test.each([
  ["a member's size", "[8]", "[64]", "Store::clear()", "counts"],
  [
    "a member's container",
    "  std::unordered_map<int, int> index;",
    "  std::map<int, int> index;",
    "Store::find() const",
    "index",
  ],
  ["a member's first value", "limit = 5", "limit = 9", "Store::wait()", "limit"],
  ["a struct's first value", "depth = 2", "depth = 9", "parse(Options const&)", "depth"],
  ["an alias for a member's type", "int[3]", "int[30]", "Store::fill()", "row"],
  ["a template's default", "N = 4", "N = 16", "Ring::fill", "N"],
  ["a method's default argument", "rounds = 3", "rounds = 9", "spinner(Store&)", "spin"],
  ["a function's default argument", "rounds = 2", "rounds = 9", "rester()", "rest"],
])("%s is shown as the cause", async (_, before, after, name, uses) => {
  const { workload } = await compareBench(Project.of({ "bench.cc": STORE }).replace("bench.cc", before, after), BUILD);
  const [first] = workload.functions;
  expect(first).toMatchObject({ name, edited: true, unexplained: 0 });
  expect(first.lines.slice(0, 2)).toMatchObject([{ edited: true, text: expect.stringContaining(after) }, { uses }]);
  expect((first.delta + first.caused) / workload.metrics.instructions.delta).toBeGreaterThan(0.5);
});

test("a method of another class is not blamed for a member of the same name", async () => {
  const project = Project.of({ "bench.cc": STORE })
    .replace("bench.cc", "limit = 5", "limit = 9")
    .replace("bench.cc", "struct Other", '#pragma GCC optimize("O0")\nstruct Other');
  const { workload } = await compareBench(project, BUILD);
  expect(rowOf(workload, "Other::namesake()").edited).toBe(false);
});

test("a default that no one relies on makes no method an edited function", async () => {
  const project = Project.of({ "bench.cc": STORE.replace("Ring<int>", "Ring<int, 4>") });
  const { report, workload } = await compareBench(project.replace("bench.cc", "N = 4", "N = 16"), BUILD);
  expect([report.reach?.edited ?? 0, workload.functions]).toEqual([0, []]);
});

const SHAPES = {
  "shape.h": "namespace flat {\nstruct Shape {\n  int sides = 3;\n};\n}\n",
  "polygon.h": `#include "shape.h"
template <class Heir> struct Counted {};
template <class T> struct Polygon : Counted<Polygon<T>>,
                                    public flat::Shape {};
struct Tile final : Polygon<int> { void draw(); };
struct Holder : Counted<flat::Shape> { void draw(); int sides = 2; };
`,
  "bench.cc": `#include "polygon.h"
static volatile int sink;
__attribute__((noipa)) void Tile::draw() {
  for (int i = 0; i < sides; i++) sink = i;
}
__attribute__((noipa)) void Holder::draw() {
  for (int i = 0; i < sides; i++) sink = i;
}
int main() {
  for (int i = 0; i < 1000; i++) Tile().draw(), Holder().draw();
}
`,
};

test("an inherited member is the cause in an heir's method, and not in a class that only names its base", async () => {
  const { report, workload } = await compareBench(Project.of(SHAPES).replace("shape.h", "= 3", "= 9"), BUILD);
  expect(workload.functions[0]).toMatchObject({ name: "Tile::draw()", edited: true, unexplained: 0 });
  expect(workload.functions[0].lines.slice(0, 2)).toMatchObject([{ file: "shape.h" }, { uses: "sides" }]);
  expect(report.reach).toEqual({ edited: 1, ran: 1, missed: [] });
});

const ROWS = `#include <vector>
using Row = std::vector<long>;
static volatile int sink;
__attribute__((noipa)) void fill() {
  Row row;
  for (int i = 0; i < 20; i++) row.push_back(i);
}
__attribute__((noipa)) void rest() { sink = 1; }
int main() { for (int i = 0; i < 1000; i++) fill(), rest(); }
`;

test("a type explains its user's library work, unless an edited function ran too", async () => {
  const project = Project.of({ "bench.cc": ROWS }).replace("bench.cc", "<long>", "<char>");
  expect(rowOf((await compareBench(project, BUILD)).workload, "fill()")).toMatchObject({ unexplained: 0 });
  const { report } = await compareBench(project.replace("bench.cc", "sink = 1", "sink += 1"), BUILD);
  expect(renderMarkdown(report)).toMatch(/No edit explains .*`fill\(\)`: it uses an edited type/);
});

const items = (members) => `#include <string>
#include <vector>
struct Item {
  std::string name = std::string(40, 'a');
${members}};
int main() {
  std::vector<Item> items;
  for (int i = 0; i < 1000; i++) items.emplace_back();
}
`;

test("a defaulted constructor that is deleted comes first, and the lines of the others are not edited", async () => {
  const kept = "  Item() = default;\n  Item(const Item &) = default;\n";
  const project = Project.of({ "bench.cc": items(`${kept}  Item(Item &&) = default;\n`) });
  const { workload } = await compareBench(project.write({ "bench.cc": items(kept) }), BUILD);
  const changed = workload.functions.flatMap(({ lines }) =>
    lines.filter(({ edited, uses, defines }) => edited && !uses && !defines),
  );
  expect(changed).toMatchObject([{ baseLine: 7, line: null }]);
  expect(workload.functions[0].lines).toContain(changed[0]);
});

test("a new destructor, which turns moves into copies, is shown as the cause", async () => {
  const project = Project.of({ "bench.cc": items("") }).write({ "bench.cc": items("  ~Item() {}\n") });
  const { workload } = await compareBench(project, BUILD);
  expect(rowOf(workload, "Item::Item(Item const&)").edited).toBe(true);
  expect(workload.functions[0].lines).toContainEqual(expect.objectContaining({ text: "  ~Item() {}", edited: true }));
});
