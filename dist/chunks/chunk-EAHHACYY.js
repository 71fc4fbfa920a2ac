import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  selectCommits
} from "./chunk-HQEM3CG4.js";
import {
  labelled,
  measureTotals
} from "./chunk-SALVUBG2.js";
import {
  currentSeries
} from "./chunk-RGF5ZVWT.js";
import {
  steadiestRecords
} from "./chunk-TEEGZTNS.js";
import {
  addRecord,
  readRecords
} from "./chunk-XYFQFR2J.js";
import {
  recordIn
} from "./chunk-P52U3RCF.js";
import {
  describeToolchain,
  findMatches,
  requiredBinaries
} from "./chunk-5J63GRXD.js";
import {
  planOf
} from "./chunk-HBGPM2A7.js";
import {
  Repository
} from "./chunk-I4H5FBYA.js";
import {
  reasonOf
} from "./chunk-EJFZR5NZ.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";
import {
  locate
} from "./chunk-CRB4V5JH.js";

// src/commands/history.ts
async function history(request) {
  const repository = await Repository.open(request.cwd);
  const commits = await selectCommits(repository, request);
  const notes = await readRecords(
    repository,
    commits.map(({ commit }) => commit)
  );
  const recordsOf = ({ commit }) => notes.get(commit) ?? [];
  if (request.measure === false) return { schema: 1, commits: asRecorded(commits, commits.map(recordsOf)) };
  const plan = await planOf(repository, request.settings, null);
  const series = await currentSeries(repository, plan, null, await describeToolchain(plan));
  const entries = commits.map((commit) => {
    return { ...commit, record: recordIn(series, recordsOf(commit)), skipped: null };
  });
  const missing = entries.filter(({ record }) => !isComplete(record, plan, series));
  const { cwd, settings } = request;
  for (const [done, entry] of missing.entries()) {
    const progress = labelled(request.progress, `[${done + 1}/${missing.length}] ${entry.label}`);
    const { record, errors } = await measureTotals(
      { cwd, settings, progress, plan, head: entry.commit, reference: null },
      series
    );
    if (record) await addRecord(repository, record);
    Object.assign(entry, { record: record ?? entry.record, skipped: errors.map(reasonOf).join(" ") || null });
  }
  return { schema: 1, commits: entries };
}
function isComplete(record, plan, series) {
  if (!record || new Set(record.workloads.map(({ name }) => series.keyOf(name))).size !== series.workloads.size)
    return false;
  const lacksMemory = ({ name, allocations }) => allocations === void 0 && Boolean(locate(plan, name)?.workload.metrics.includes("memory"));
  if (record.workloads.some(lacksMemory)) return false;
  return plan.builds.every((build) => {
    const globs = requiredBinaries(plan, build);
    const paths = record.sizes.filter((size) => size.variant === build.variant).map(({ path }) => path);
    return paths.length > 0 && globs.every((glob) => findMatches(glob, plan.directory, paths).length > 0);
  });
}
function asRecorded(commits, records) {
  const chosen = steadiestRecords(records);
  if (chosen.every((record) => record === null))
    throw new HotlineError(
      "None of these commits has a record. Run `hotline notes fetch`, or leave out `--no-measure`."
    );
  return commits.map((commit, index) => {
    const record = chosen[index] ?? null;
    return { ...commit, record, skipped: record ? null : "It has no record." };
  });
}

export {
  history
};
