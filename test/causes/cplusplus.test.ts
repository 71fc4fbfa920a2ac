import { beforeAll, describe, expect, test } from "vitest";
import type { WorkloadReport } from "../../src/model/report.js";
import { Project } from "../support/project.js";
import { compareBench, lineWith, namesOf, rowOf } from "../support/rows.js";

const BUILD = "c++ -o bench bench.cpp";

describe("C++ with templates and the standard library", () => {
  const source = `#include <map>
#include <vector>
#define APART __attribute__((noipa))

namespace shop {
template <typename T> APART T total(const std::vector<T> &values)
{
    T sum = 0;
    for (T value : values)
        sum += value;
    return sum;
}

struct Ledger {
    std::vector<int> amounts = std::vector<int>(64, 3);
    std::map<int, int> visits;

    APART int first() const
    {
        const auto &all = amounts;
        return all[0];
    }

    APART void visit(int customer)
    {
        amounts[1] = customer;
    }
};
}

int main()
{
    shop::Ledger ledger;
    std::vector<double> weights(32, 0.5);
    double sum = 0;
    for (int i = 0; i < 500; i++) {
        sum += ledger.first() + shop::total(ledger.amounts) + shop::total(weights);
        ledger.visit(i);
    }
    return sum < 0;
}
`;
  let workload: WorkloadReport;
  beforeAll(async () => {
    const project = Project.of({ "bench.cpp": source })
      .replace("bench.cpp", "sum += value;", "sum += value * value;")
      .replace("bench.cpp", "const auto &all = amounts;", "const auto all = amounts;")
      .replace("bench.cpp", "amounts[1] = customer;", "amounts[1] = customer;\n        visits[customer]++;");
    ({ workload } = await compareBench(project, BUILD));
  });

  test("has readable names, and one row for all instances of a template", () => {
    expect(lineWith(rowOf(workload, /shop::total/), "value * value").delta).toBeGreaterThanOrEqual(500 * (64 + 32));
    for (const name of namesOf(workload)) expect(name).not.toMatch(/^_Z|std::allocator/);
  });

  test("charges an accidental copy to its function, with the calls to the allocator", () => {
    const row = rowOf(workload, /^shop::Ledger::first/);
    expect(row.edited).toBe(true);
    expect(row.lines[0]).toMatchObject({ file: "bench.cpp", text: "        const auto all = amounts;" });
    expect(row.lines[0].delta).toBeGreaterThan(500 * 50);
    expect(row.lines[0].library.some(({ calls }) => calls?.delta === 500)).toBe(true);
  });

  test("charges a container's code to the line that uses it", () => {
    const row = rowOf(workload, /^shop::Ledger::visit/);
    expect(row.lines[0]).toBe(lineWith(row, "visits[customer]++"));
    expect(row.lines[0].delta).toBeGreaterThan(500 * 200);
    expect(row.lines[0].delta).toBeGreaterThan(0.9 * row.delta);
  });

  test("has rows for the project's functions alone", () => {
    expect(new Set(workload.functions.map(({ file }) => file))).toEqual(new Set(["bench.cpp"]));
    expect(Math.abs(workload.other.delta)).toBeLessThan(0.02 * workload.metrics.instructions.delta);
  });
});

test("a new lambda has a row, and those that it renumbers have none", async () => {
  const lambda = (name: string, steps: number) => `    auto ${name} = [](int seed) __attribute__((noipa)) {
        for (int i = 0; i < ${steps}; i++)
            sink = seed + i * ${steps};
    };
    ${name}(1);
`;
  const program = (...lambdas: string[]) => `volatile int sink;\nint main()\n{\n${lambdas.join("")}}\n`;
  const existing = [lambda("parse", 50_000), lambda("print", 20_000)];
  const project = Project.of({ "bench.cpp": program(...existing) });
  project.write({ "bench.cpp": program(lambda("check", 1000), ...existing) });
  const { workload } = await compareBench(project, BUILD);

  const [cause] = workload.functions;
  expect(cause).toMatchObject({ name: expect.stringContaining("lambda"), edited: true, base: 0 });
  expect(lineWith(cause, "i * 1000").edited).toBe(true);
  expect(cause.delta).toBeGreaterThan(0.99 * workload.metrics.instructions.delta);
  expect(namesOf(workload).slice(1)).toEqual(["main"]);
});

test("a static function keeps its own name where it is inlined into a method of that name", async () => {
  const source = `volatile int sink;
namespace impl {
static inline __attribute__((always_inline)) void store(int n) {
    sink = n;
}
static inline __attribute__((always_inline)) void append(int n) {
    store(n);
    sink = n + 1;
}
}
struct Node {
    __attribute__((noipa)) void append(int n) {
        impl::append(n);
        sink = 0;
    }
};
int main() { for (int i = 0; i < 1000; i++) Node().append(i); }
`;
  const project = Project.of({ "bench.cpp": source }).replace("bench.cpp", "n + 1", "n + sink + sink");
  const { workload } = await compareBench(project, BUILD);
  expect(workload.functions).toMatchObject([{ name: "append", inlinedInto: ["Node::append(int)"], paired: [] }]);
});
