// What there is to say of a suite, beside the rows of its cases.
import { blankReport } from "../../analysis/figures/workload.js";
import type { EditedFunction } from "../../analysis/reach.js";
import { framesAt } from "../../binary/dwarf.js";
import type { Built } from "../../build/build.js";
import { refusal } from "../../diagnostics/errors.js";
import { warning } from "../../diagnostics/warnings.js";
import { listOf } from "../../harnesses/harnesses.js";
import { groupBy } from "../../model/collections.js";
import { type Plan, reportedName } from "../../model/plan.js";
import { holds } from "../../source/outline.js";
import { type Evidence, hasFigures, recordOf } from "../evidence.js";
import { hasMoved } from "../next-runs.js";
import { type Findings, withoutBaseline } from "../workload-result.js";
import type { Suite } from "./suites.js";

/** A listed test is a whole program, so only the names of its files tell its own code from the code under test. */
const TEST_SOURCE = /(?<![a-z])test|tests?[./]|bench/i;

/** `measured` is the last evidence of all that was measured on its build. */
export async function suiteResult(
  plan: Plan,
  suite: Suite,
  measured: Evidence[],
  { base, head }: { base: Built | null; head: Built },
  edited: EditedFunction[],
): Promise<Findings> {
  const { variant } = head.build;
  const workload = reportedName(suite.workload.name, variant);
  const cases = measured.filter((evidence) => evidence.workload.case?.suite === suite.workload.name);
  const leftOut = cases.flatMap((evidence) => (evidence.isLeftOut ? (evidence.workload.case?.name ?? []) : []));
  const isEmpty = cases.length > 0 && leftOut.length === cases.length && !plan.shard;
  const own = [...suite.warnings, ...(leftOut.length > 0 ? [warning("cases-left-out", { names: leftOut })] : [])];
  const { warnings = [], errors = [] } =
    suite.baseFailure && base ? withoutBaseline(plan, suite.baseFailure, workload) : {};
  const direct = edited.filter(({ isDirect }) => isDirect);
  const moved = direct.length > 0 ? cases.filter((evidence) => hasFigures(evidence) && hasMoved(evidence)) : [];
  const holders = listOf(suite.workload) ? editedTests(moved, direct) : await editedBodies(moved, direct, head);
  const edits = holders.map(([evidence, { file, first }]) => ({
    ...warning("case-edited", { file, line: first }),
    workload: reportedName(evidence.workload.name, variant),
  }));
  return {
    workloads: suite.dropped.map((one) => blankReport(one, variant, "removed")),
    warnings: [...own.map((one) => ({ ...one, workload })), ...warnings, ...edits],
    errors: isEmpty ? [{ ...refusal("no-counted-cases", {}).failure, workload }] : errors,
  };
}

/** A case, and an edited function of its own. */
type EditedCase = [Evidence, EditedFunction];

async function editedBodies(cases: Evidence[], edited: EditedFunction[], built: Built): Promise<EditedCase[]> {
  const bodies = cases.flatMap((evidence) => {
    const body = recordOf(evidence, "head").case?.body;
    return body ? { ...body, evidence } : [];
  });
  const found: EditedCase[] = [];
  for (const [object, its] of groupBy(bodies, (body) => body.object)) {
    const addresses = its.map(({ address }) => address);
    const frames = await framesAt(built.snapshot.parked(object), addresses);
    for (const { evidence, address } of its) {
      const { file = "", line = 0 } = frames.get(address)?.at(-1) ?? {};
      const holder = edited.find((one) => one.file === built.source.nameFile(file) && holds(one, line));
      if (holder) found.push([evidence, holder]);
    }
  }
  return found;
}

function editedTests(cases: Evidence[], edited: EditedFunction[]): EditedCase[] {
  const ofTests = edited.filter(({ file }) => TEST_SOURCE.test(file));
  return cases.flatMap((evidence): EditedCase[] => {
    const { lines } = recordOf(evidence, "head").recording;
    const holder = ofTests.find((one) => lines.get(one.file)?.some((line) => holds(one, line)));
    return holder ? [[evidence, holder]] : [];
  });
}
