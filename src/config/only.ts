import { quoted, suggestion } from "../diagnostics/wording.js";
import { groupBy } from "../model/collections.js";
import { HotlineError } from "../model/errors.js";
import { globOf } from "../model/patterns.js";
import type { Workload } from "../model/plan.js";
import { itemsOf } from "./typed-text.js";

/** A workload, or those of its cases that a pattern matches. */
interface Selection {
  workload: Workload;
  pattern?: string;
}

/** The workloads that `--only` names, in the config's order. */
export function selectWorkloads(workloads: Workload[], only: string[] | undefined): Workload[] {
  if (!only) return workloads;
  const chosen = groupBy(
    only.flatMap((entry) => select(workloads, entry)),
    ({ workload }) => workload,
  );
  return workloads.flatMap((workload) => {
    const patterns = chosen.get(workload)?.map(({ pattern }) => pattern);
    if (!patterns) return [];
    if (!workload.cases || patterns.includes(undefined)) return workload;
    return { ...workload, cases: { ...workload.cases, only: [...new Set(patterns as string[])] } };
  });
}

function select(workloads: Workload[], entry: string): Selection[] {
  // A name can be a command or a case, with commas and stars of its own.
  const exact = workloads.filter(({ name, family }) => name === entry || family === entry);
  if (exact.length > 0) return exact.map((workload) => ({ workload }));
  const asOne = workloads.flatMap((workload) =>
    workload.cases && entry.startsWith(`${workload.name}/`) ? { workload, pattern: entry } : [],
  );
  const asList = itemsOf(entry, /,/).flatMap((pattern) => {
    const found = workloads.flatMap((workload) => match(workload, pattern) ?? []);
    if (found.length > 0 || asOne.length > 0) return found;
    const names = [...new Set(workloads.map(({ name, family }) => (pattern.includes("[") ? name : family)))];
    const fix = names.length > 0 ? suggestion(pattern, names) : "there are none";
    throw new HotlineError(`\`--only\`: no workload matches ${quoted(pattern)}; ${fix}`);
  });
  return [...asOne, ...asList];
}

function match(workload: Workload, pattern: string): Selection | null {
  const { name, family, cases } = workload;
  if ([name, family].some((text) => globOf(pattern).test(text))) return { workload };
  const [start = "", ...rest] = pattern.split("*");
  const mayMatchCase = start.startsWith(`${name}/`) || (rest.length > 0 && `${name}/`.startsWith(start));
  return cases && mayMatchCase ? { workload, pattern } : null;
}
