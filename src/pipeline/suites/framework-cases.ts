// The cases of a framework share their runs: whichever asks for one first starts it for all.
import DataLoader from "dataloader";
import { refusal } from "../../diagnostics/errors.js";
import type { Target } from "../../engines/target/target.js";
import { runSuite, type SuiteRun } from "../../engines/tracer/suite.js";
import { runInTurns } from "../../engines/tracer/turns.js";
import type { Choice, Framework } from "../../harnesses/harness.js";
import { ensure } from "../../model/collections.js";
import { MeasurementError } from "../../model/errors.js";
import { caseOf, type Workload } from "../../model/plan.js";
import type { Count, RunRequest } from "../../model/sample.js";
import type { Cases } from "./suites.js";

/** Cases that are wanted alone at one moment take turns in one run. The bound keeps its command and its time short. */
const BATCHES = { maxBatchSize: 200, batchScheduleFn: setImmediate };

export async function casesOfFramework(target: Target, frameworks: Framework[], attempt: number): Promise<Cases> {
  const [framework, ...others] = frameworks as [Framework, ...Framework[]];
  const { workload, built } = target;
  const { side } = built;
  const runs = new Map<string, Promise<SuiteRun>>();
  const keyOf = ({ purpose, number }: Pick<RunRequest, "purpose" | "number">): string => `${purpose} ${number}`;
  const together = (request: RunRequest): Promise<SuiteRun> =>
    ensure(runs, keyOf(request), () => runSuite(target, request, framework, choiceOf(workload)));
  const queues = new Map<string, DataLoader<string, Count | null>>();
  const inTurn = (request: RunRequest, name: string): Promise<Count | null> => {
    const queue = () =>
      new DataLoader((names: readonly string[]) => runInTurns(target, request, framework, names), BATCHES);
    return ensure(queues, keyOf(request), queue).load(name);
  };
  // A run of its own also tells why a case had no turn, or failed in it.
  const alone = async (request: RunRequest, name: string): Promise<Count | MeasurementError | undefined> =>
    (await inTurn(request, name)) ??
    (await runSuite(target, request, framework, { only: [name], skip: [] }, `${workload.name}/${name}`)).cases.get(
      name,
    );
  const first = await runSuite(
    target,
    { side, purpose: "count", engine: "tracer", number: attempt },
    framework,
    choiceOf(workload),
  );
  runs.set(keyOf({ purpose: "count", number: 0 }), Promise.resolve(first));
  if (first.cases.size === 0 && others.length > 0) return casesOfFramework(target, others, attempt);
  return {
    harness: framework.name,
    names: [...first.cases.keys()],
    uncounted: first.uncounted,
    workloadOf: (name) => caseOf(workload, name, framework.name, { sharesProcess: true }),
    targetOf: async () => target,
    engineOf: (name) => async (_, request) => {
      const count = request.isAlone ? await alone(request, name) : (await together(request)).cases.get(name);
      if (!count) throw refusal("case-vanished", { side, name }, { command: workload.run });
      if (count instanceof MeasurementError) throw count;
      return count;
    },
  };
}

/** Frameworks differ in their patterns, so they are only given whole names. Hotline applies the patterns afterwards. */
function choiceOf({ name, cases }: Workload): Choice {
  const { only, skip } = cases || { skip: [] };
  const isWhole = (pattern: string): boolean => !/[*?]/.test(pattern);
  const named = only?.filter((pattern) => pattern.startsWith(`${name}/`)) ?? [];
  return {
    only: only?.every(isWhole) ? named.map((pattern) => pattern.slice(name.length + 1)) : null,
    skip: skip.filter(isWhole),
  };
}
