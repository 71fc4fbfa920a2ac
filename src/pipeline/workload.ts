import { isDeepStrictEqual } from "node:util";
import { checkBudgets } from "../analysis/budgets/budgets.js";
import { layoutSuspects } from "../analysis/causes/layout.js";
import { type Code, compareWorkload } from "../analysis/figures/workload.js";
import type { Sides } from "../model/change.js";
import { sum } from "../model/collections.js";
import type { Build, Plan } from "../model/plan.js";
import { isStringRoutine } from "../model/profile.js";
import type { WorkloadReport } from "../model/report.js";
import type { Evidence } from "./evidence.js";
import { type Basis, basisOf, measurementOf } from "./measurement.js";
import type { Assessment } from "./next-runs.js";

/** String routines with this much of the change are worth a test of the data layout. */
const LAYOUT_SHARE = 0.1;
const LEAST_LAYOUT_DELTA = 1000;

/** One workload's figures. They take long to work out, so they are kept while further runs only confirm them. */
export class WorkloadFigures {
  private last: { bases: Sides<Basis | null>; report: WorkloadReport } | null = null;

  constructor(
    private readonly plan: Plan,
    private readonly build: Build,
    private readonly code: Code,
  ) {}

  of(evidence: Evidence): WorkloadReport {
    const { plan, build, code, last } = this;
    const bases = {
      head: basisOf(evidence, "head", plan),
      base: evidence.sides.includes("base") ? basisOf(evidence, "base", plan) : null,
    };
    if (last && isDeepStrictEqual(last.bases, bases)) return last.report;
    const sides = { head: measurementOf(bases.head), base: bases.base && measurementOf(bases.base) };
    const { tool, case: its } = bases.head.record;
    const report = {
      ...compareWorkload({ workload: evidence.workload, variant: build.variant, plan }, sides, code),
      countedBy: tool,
      ...(evidence.isAdded && { added: true }),
      ...(its?.isFirstUse && { firstUse: true }),
    };
    this.last = { bases, report };
    return report;
  }

  assess(evidence: Evidence, breaksOverhead: boolean): Assessment {
    const report = this.of(evidence);
    return {
      isOverBudget: breaksOverhead || this.isOver(report),
      suspectsLayout: this.suspectsLayout(report),
    };
  }

  private isOver(report: WorkloadReport): boolean {
    // The drift budget is checked later, and any growth may break it.
    const mayDrift = this.plan.drift?.instructions && (report.metrics.instructions.delta ?? 0) > report.layoutDelta;
    return Boolean(mayDrift) || checkBudgets(this.plan, [report], []).some(({ broken }) => broken);
  }

  private suspectsLayout(report: WorkloadReport): boolean {
    const { explained, functions, libraries, metrics } = report;
    const routines = libraries.filter(({ name }) => isStringRoutine(name)).map(({ delta }) => delta ?? 0);
    const suspected = sum(explained ? layoutSuspects(functions).values() : routines);
    if (this.isOver(report) && !this.isOver({ ...report, layoutDelta: suspected })) return true;
    const least = Math.max(LEAST_LAYOUT_DELTA, LAYOUT_SHARE * Math.abs(metrics.instructions.delta ?? 0));
    return explained && Math.abs(suspected) >= least;
  }
}
