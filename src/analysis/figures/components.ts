import picomatch from "picomatch";
import { change, mapSides, type Sides } from "../../model/change.js";
import { addTo, memoize, sum } from "../../model/collections.js";
import type { Measurement } from "../../model/measurement.js";
import { isSharedLibrary, readingsOf, withoutVersion } from "../../model/patterns.js";
import type { Component } from "../../model/plan.js";
import { instructionsOf, isProject } from "../../model/profile.js";
import type { WorkloadReport } from "../../model/report.js";

const REST = "other";

/** Each instruction goes to the first component that names its file or its library. */
export function componentRows(
  components: Component[],
  sides: Sides<Measurement | null>,
  directory: string,
): WorkloadReport["components"] {
  if (components.length === 0) return [];
  const totals = mapSides((side) => sides[side] && totalsOf(components, sides[side], directory));
  const names = [...new Set([...components.map(({ name }) => name), REST])];
  const { base, head } = totals;
  return names.map((name) => ({ name, ...change(base && (base.get(name) ?? 0), head && (head.get(name) ?? 0)) }));
}

/** Only the explaining pass knows in which library an instruction ran. */
export function namesLibrary(components: Component[], objects: Iterable<string>): boolean {
  return [...objects].some((object) => components.some(({ patterns }) => matchesLibrary(patterns, object)));
}

function totalsOf(
  components: Component[],
  { profile, explanation }: Measurement,
  directory: string,
): Map<string, number> {
  const matchers = components.map(({ patterns }) => {
    const paths = patterns
      .flatMap((pattern) => readingsOf(pattern, directory))
      .map((path) => path.replace(/^\.\/|\/$/g, ""));
    return picomatch(
      paths.flatMap((path) => [path, `${path}/**`]),
      { dot: true },
    );
  });
  const byFile = memoize((file: string) => (isProject(file) ? matchers.findIndex((matches) => matches(file)) : -1));
  const byObject = memoize((object: string) =>
    components.findIndex(({ patterns }) => matchesLibrary(patterns, object)),
  );
  const blocks = explanation?.blocks.some(({ object }) => byObject(object) >= 0) ? explanation.blocks : profile.blocks;
  const totals = new Map<string, number>();
  for (const block of blocks) {
    const claims = [block.header === undefined ? byFile(block.file) : -1, byObject(block.object)].filter(
      (index) => index >= 0,
    );
    const component = components[Math.min(...claims)];
    if (component) addTo(totals, component.name, sum(block.instructions));
  }
  addTo(totals, REST, instructionsOf(profile.blocks) - sum(totals.values()));
  return totals;
}

function matchesLibrary(patterns: string[], object: string): boolean {
  const file = object.slice(object.lastIndexOf("/") + 1);
  if (!isSharedLibrary(file)) return false;
  const stem = withoutVersion(file).replace(/\.so$/, "");
  const sonames = file.split(".").map((_, index, parts) => parts.slice(0, index + 1).join("."));
  const names = patterns.filter((pattern) => !pattern.includes("/") && !pattern.startsWith("**"));
  return names.length > 0 && [stem, `${stem}.so`, ...sonames].some((name) => picomatch.isMatch(name, names));
}
