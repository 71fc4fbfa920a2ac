import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  placesIn,
  workloadOrder
} from "./chunk-TDRFMM4E.js";
import {
  failedReport
} from "./chunk-NYXKWW7M.js";
import {
  withVerdict
} from "./chunk-XPOBXEV5.js";
import {
  readProfiles,
  readReport
} from "./chunk-IXFRPZK6.js";
import {
  joinReach,
  withBoundedAssembly
} from "./chunk-URO7H7OS.js";
import {
  failure
} from "./chunk-EJFZR5NZ.js";
import {
  byText,
  groupBy,
  largest,
  sum,
  uniqueBy
} from "./chunk-Q2GDFJVG.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";
import {
  isSizeMetric,
  sizeName
} from "./chunk-CRB4V5JH.js";

// src/analysis/merge.ts
function checkShards(given) {
  const shards = given.filter(({ report }) => report.shard);
  const ours = largest(groupBy(shards, ({ report }) => identityOf(report)).values(), ({ length }) => length) ?? [];
  const [first] = ours;
  const strays = given.filter((candidate) => !ours.includes(candidate)).flatMap((stray) => strayFailures(stray, first));
  const count = first?.report.shard?.count ?? 0;
  const byIndex = groupBy(ours, ({ report }) => report.shard?.index);
  const miscounts = Array.from({ length: count }, (_, place) => place + 1).flatMap((index) => {
    const directories = (byIndex.get(index) ?? []).map(({ directory }) => `\`${directory}\``);
    if (directories.length === 1) return [];
    return directories.length === 0 ? failure(`Shard ${index}/${count} is missing.`, "Check that its job ran, and pass its `--out` folder too.") : failure(
      `Shard ${index}/${count} was given more than once: ${directories.join(", ")}.`,
      "Pass each shard once."
    );
  });
  return uniqueBy([...strays, ...miscounts], (error) => JSON.stringify(error));
}
function traitsOf({ base, head, shard, method }) {
  return {
    "another head": [head.commit, head.dirty],
    "other uncommitted files": shard?.files,
    "another base": base?.commit,
    "another number of shards": shard?.count,
    "another version of Hotline": method.hotline,
    "other settings": [shard?.plan, shard?.workloads]
  };
}
var identityOf = (report) => JSON.stringify(traitsOf(report));
function strayFailures({ directory, report }, ours) {
  if (!report.shard && report.errors.length > 0) return report.errors;
  if (!report.shard || !ours)
    return [failure(`\`${directory}\` does not hold a shard.`, "Make each with `hotline compare --shard I/N`.")];
  const expected = traitsOf(ours.report);
  const [difference] = Object.entries(traitsOf(report)).find(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(expected[name])
  ) ?? [];
  const shard = `Shard ${report.shard.index}/${report.shard.count} in \`${directory}\``;
  const message = `${shard} belongs to another comparison than \`${ours.directory}\`: it has ${difference}.`;
  return [failure(message, "Run every shard on the same commits and working tree, with the same settings.")];
}
function mergeShards(given) {
  const shards = given.toSorted((one, other) => (one.shard?.index ?? 0) - (other.shard?.index ?? 0));
  const lead = shards.find(({ source }) => source.lines.head !== null) ?? shards[0] ?? given[0];
  const all = (of, keyOf = (item) => JSON.stringify(item)) => uniqueBy(shards.flatMap(of), keyOf);
  const placeOf = workloadOrder(
    lead.shard?.workloads ?? [],
    shards.flatMap(({ workloads: workloads2 }) => workloads2)
  );
  const buildOf = placesIn(lead.method.builds.map(({ variant }) => variant));
  const sizes = all(({ sizes: sizes2 }) => sizes2, sizeName).sort(
    (one, other) => buildOf(one.variant) - buildOf(other.variant) || byText(one.path, other.path)
  );
  const budgets = all(({ budgets: budgets2 }) => budgets2).sort(budgetOrder(placeOf, placesIn(sizes.map(sizeName))));
  const errors = all(({ errors: errors2 }) => errors2).sort((one, other) => placeOf(one.workload) - placeOf(other.workload));
  const workloads = all(
    ({ workloads: workloads2 }) => workloads2,
    ({ name }) => name
  ).sort((one, other) => placeOf(one.name) - placeOf(other.name));
  const sources = all(
    ({ sources: sources2 }) => sources2,
    ({ basePath, headPath }) => `${basePath}\0${headPath}`
  ).sort((one, other) => byText(one.headPath ?? one.basePath ?? "", other.headPath ?? other.basePath ?? ""));
  const runs = (kind) => sum(shards.map(({ method }) => method.runs[kind]));
  return withVerdict({
    ...lead,
    workloads: withBoundedAssembly(workloads),
    sizes,
    budgets,
    warnings: all(({ warnings }) => warnings).sort(warningOrder(placeOf)),
    errors,
    method: { ...lead.method, runs: { made: runs("made"), reused: runs("reused") } },
    shard: null,
    sources,
    // A workload that failed may have run any of them.
    reach: shards.some(({ errors: errors2 }) => errors2.length > 0) ? void 0 : joinReach(shards.flatMap(({ reach }) => reach ?? []))
  });
}
function budgetOrder(ofWorkload, ofSize) {
  const group = ({ kind, metric }) => 2 * Number(kind === "drift") + Number(isSizeMetric(metric));
  const place = ({ metric, subject }) => (isSizeMetric(metric) ? ofSize : ofWorkload)(subject);
  return (one, other) => group(one) - group(other) || place(one) - place(other);
}
function warningOrder(placeOf) {
  const ofDrift = ({ code, message }) => code === "no-drift-baseline" ? message : "";
  return (one, other) => byText(ofDrift(one), ofDrift(other)) || placeOf(one.workload) - placeOf(other.workload);
}

// src/commands/merge.ts
async function merge(directories) {
  const shards = [];
  const errors = [];
  for (const directory of directories) {
    try {
      shards.push({ directory, report: await readReport(directory) });
    } catch (error) {
      if (!(error instanceof HotlineError)) throw error;
      errors.push(failure(error.message));
    }
  }
  errors.push(...checkShards(shards));
  const [first, ...others] = shards.map(({ report }) => report);
  if (!first || errors.length > 0) {
    const report = failedReport(failure("There are no shards to merge.", "Pass each shard's `--out` folder."), first);
    return { report: errors.length > 0 ? { ...report, errors } : report, profiles: [], plan: null };
  }
  const profiles = await Promise.all(shards.map(({ directory, report }) => readProfiles(directory, report)));
  return { report: mergeShards([first, ...others]), profiles: profiles.flat(), plan: null };
}

export {
  merge
};
