import { narrowedTo } from "../analysis/budgets/breach.js";
import { checkDrift, figureIn, type Growth, growthIn, noDriftBaseline } from "../analysis/budgets/drift.js";
import { combine, recordIn, type Series } from "../analysis/history/series.js";
import { failure } from "../diagnostics/failures.js";
import { readRecords } from "../history/notes.js";
import { byText } from "../model/collections.js";
import { HotlineError } from "../model/errors.js";
import type { HistoryRecord } from "../model/history.js";
import { isTestList, type Plan } from "../model/plan.js";
import type { Report } from "../model/report.js";
import type { CompareRequest } from "../model/request.js";
import type { Repository } from "../system/git.js";
import { labelled, measureTotals, type Totals } from "./totals.js";

type Planned = CompareRequest & { plan: Plan };
/** For the commit from which the drift is measured. */
type Start = Planned & { head: string };

/** Adds the drift budget's checks, warnings and errors. The verdict is left as it was. */
export async function withDrift(repository: Repository, request: Planned, report: Report, series: Series) {
  const { drift } = request.plan;
  if (!drift || !report.base) return report;
  const { since } = drift;
  let commit: string;
  try {
    commit =
      (await repository.find(since)) ?? (await request.fetchRevision?.(since)) ?? (await repository.resolve(since));
  } catch (error) {
    if (!(error instanceof HotlineError)) throw error;
    const advice = `Set \`budgets.drift.since\` to a tag or a commit. To fetch one tag: \`git fetch origin tag ${since}\`.`;
    return {
      ...report,
      errors: [failure(`The drift budget has no start. ${error.message}`, advice), ...report.errors],
    };
  }
  const growth = growthIn(report, drift);
  if (growth.length === 0) return report;
  const progress = labelled(request.progress, since);
  const start = { ...request, head: commit, progress };
  const { record, errors } = await totalsAt(repository, start, growth, series);
  const doubted = growth.filter((grown) => wasCountedAlone(report, grown) && checkDrift(grown, since, record)?.broken);
  const alone = await countAlone(start, doubted, series);
  const checks = growth.flatMap((grown) => checkDrift(grown, since, figureIn(alone, grown) ? alone : record) ?? []);
  const warnings = growth
    .filter((grown) => !figureIn(record, grown))
    .map((grown) => noDriftBaseline(grown, since, errors, request.plan.fromHead))
    .sort((one, other) => byText(one.message, other.message));
  return { ...report, budgets: [...report.budgets, ...checks], warnings: [...report.warnings, ...warnings] };
}

/** From the notes where they hold the same series, and measured where they do not. */
async function totalsAt(repository: Repository, request: Start, growth: Growth[], series: Series): Promise<Totals> {
  const { head, plan } = request;
  const recorded = recordIn(series, (await readRecords(repository, [head])).get(head) ?? []);
  const missing = growth.filter((grown) => !figureIn(recorded, grown));
  if (missing.length === 0) return { record: recorded, errors: [] };
  const { record, errors } = await measureTotals({ ...request, plan: narrowedTo(missing, plan) }, series);
  return { record: combine([recorded, record].filter((known) => known !== null)), errors };
}

function wasCountedAlone({ workloads, base }: Report, { subject }: Growth): boolean {
  return !base?.lastRun && workloads.some(({ name, harness }) => name === subject && harness && !isTestList(harness));
}

/** At the start, the cases before one may have made it cheaper. */
async function countAlone(request: Start, cases: Growth[], series: Series): Promise<HistoryRecord | null> {
  if (cases.length === 0) return null;
  const plan = narrowedTo(cases, request.plan);
  const workloads = plan.workloads.map((one) => ({ ...one, cases: one.cases && { ...one.cases, areAlone: true } }));
  return (await measureTotals({ ...request, plan: { ...plan, workloads } }, series)).record;
}
