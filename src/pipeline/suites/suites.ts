// From a workload of the plan to what is measured: the workload itself, or each of its cases.
import type { Built } from "../../build/build.js";
import { refusal } from "../../diagnostics/errors.js";
import { warning } from "../../diagnostics/warnings.js";
import { type Engine, Target } from "../../engines/target/target.js";
import { FRAMEWORKS, listOf } from "../../harnesses/harnesses.js";
import type { Context } from "../../jobs/context.js";
import { mapSides, type Side } from "../../model/change.js";
import { byText, memoize } from "../../model/collections.js";
import { failureOf, isOfCommit } from "../../model/errors.js";
import { globOf } from "../../model/patterns.js";
import { caseOf, type HarnessName, type Workload } from "../../model/plan.js";
import type { Failure, Warning } from "../../model/report.js";
import type { Building } from "../builds.js";
import { noEvidence } from "../evidence.js";
import type { Subject } from "../gather.js";
import { casesOfFramework } from "./framework-cases.js";
import { casesOfList } from "./list-cases.js";

/** What one side has. */
export interface Cases {
  harness: HarnessName;
  /** In their order. */
  names: string[];
  /** Those that ran, but cannot be counted. */
  uncounted: string[];
  /** The program of a case that has one of its own. */
  programOf?: (name: string) => string;
  workloadOf: (name: string) => Workload;
  targetOf: (name: string) => Promise<Target>;
  engineOf?: (name: string) => Engine;
}

export interface Suite {
  workload: Workload;
  subjects: Subject[];
  /** Cases that only base has. */
  dropped: Workload[];
  /** Why base has no cases. */
  baseFailure: Failure | null;
  warnings: Warning[];
}

export async function openSuite(context: Context, building: Building, workload: Workload): Promise<Suite> {
  const targets = lazily(async (side) => Target.of(context, (await building[side]) as Built, workload));
  const evidence = noEvidence(workload, building.base ? ["head", "base"] : ["head"]);
  const whole: Suite = { workload, subjects: [{ evidence, targets }], dropped: [], baseFailure: null, warnings: [] };
  try {
    const find = await finderOf(await targets.head());
    if (!find) return { ...whole, warnings: adviceOnHarness(await targets.head()) };
    const fromBase = async (): Promise<Cases> => find(await targets.base(), 0).catch(orAgain(targets.base, find));
    const [head, base] = await Promise.allSettled([find(await targets.head(), 0), building.base && fromBase()]);
    if (head.status === "rejected") throw head.reason;
    if (base.status === "fulfilled") return suiteOf(context, workload, head.value, base.value);
    const baseFailure = { ...failureOf(base.reason), side: "base" as const };
    if (isOfCommit(base.reason)) return { ...suiteOf(context, workload, head.value, null), baseFailure };
    return { ...whole, subjects: [{ evidence: { ...evidence, failure: baseFailure }, targets }] };
  } catch (error) {
    const failure = { ...failureOf(error), side: "head" as const };
    return { ...whole, subjects: [{ evidence: { ...evidence, failure }, targets }] };
  }
}

type Finder = (target: Target, attempt: number) => Promise<Cases>;

/** A base that fails may only be flaky, and without it the budgets would go unchecked. */
function orAgain(target: () => Promise<Target>, find: Finder): (error: unknown) => Promise<Cases> {
  return async (error) => (isOfCommit(error) ? find(await target(), 1) : Promise.reject(error));
}

/** Null if the workload is counted whole. */
async function finderOf({ workload, recognised }: Target): Promise<Finder | null> {
  const { cases, within, metrics } = workload;
  if (!cases) return null;
  const list = listOf(workload);
  if (list) return (target) => casesOfList(target, list);
  const frameworks = cases.harness ? FRAMEWORKS.filter(({ name }) => name === cases.harness) : recognised.frameworks;
  const [first] = frameworks;
  if (!first && cases.isRequired) throw refusal("no-harness", {}, { command: workload.run });
  if (!first || (within.length > 0 && !cases.isRequired)) return null;
  const refused = within.length > 0 ? ["within"] : metrics.filter((group) => group !== "memory");
  if (refused.length > 0) throw refusal("not-by-case", { title: first.title, refused });
  return (target, attempt) => casesOfFramework(target, frameworks, attempt);
}

function adviceOnHarness({ workload, recognised }: Target): Warning[] {
  const { frameworks, isTimed } = recognised;
  const title = (listOf(workload) ?? frameworks[0])?.title;
  const isChosen = workload.cases !== undefined || workload.within.length > 0;
  return title && !isChosen ? [warning("counted-whole", { title, isTimed })] : [];
}

function suiteOf({ plan }: Context, workload: Workload, head: Cases, base: Cases | null): Suite {
  const { only, skip, areAlone } = workload.cases || { skip: [] };
  const [wanted, unwanted] = [only?.map(globOf), skip.map(globOf)];
  const isChosen = (name: string): boolean =>
    (wanted?.some((glob) => glob.test(`${workload.name}/${name}`)) ?? true) &&
    !unwanted.some((glob) => glob.test(name));
  const names = head.names.filter(isChosen);
  const isAskedFor = only?.every((pattern) => pattern.startsWith(`${workload.name}/`)) ?? true;
  if (names.length === 0 && isAskedFor && !base?.names.some((name) => only && isChosen(name))) {
    throw refusal("no-cases", { harness: head.harness, only, others: head.names }, { command: workload.run });
  }

  const programs = [...new Set(names.map((name) => head.programOf?.(name)))].sort((a = "", b = "") => byText(a, b));
  const isInShard = (index: number): boolean =>
    !plan.shard || !head.programOf || index % plan.shard.count === plan.shard.index - 1;
  const [onHead, onBase] = [new Set(head.names), new Set(base?.names)];
  const subjects = names
    .filter((name) => isInShard(programs.indexOf(head.programOf?.(name))))
    .map((name) => subjectOf(name, { head, base: onBase.has(name) ? base : null }, base !== null, areAlone));
  const dropped = [...onBase].filter((name) => !onHead.has(name) && isChosen(name) && isInShard(0));
  const uncounted = head.uncounted.filter(isChosen);
  return {
    workload,
    subjects,
    dropped: dropped.map((name) => caseOf(workload, name, head.harness)),
    baseFailure: null,
    warnings: uncounted.length > 0 ? [warning("cases-left-out", { names: uncounted })] : [],
  };
}

function subjectOf(
  name: string,
  cases: { head: Cases; base: Cases | null },
  isCompared: boolean,
  isAlone = false,
): Subject {
  const { head, base } = cases;
  const of = (side: Side): Cases => cases[side] ?? head;
  const engine = mapSides((side) => of(side).engineOf?.(name));
  return {
    evidence: {
      ...noEvidence(head.workloadOf(name), base ? ["head", "base"] : ["head"]),
      isAdded: isCompared && !base,
      ...(isAlone && { company: "left" }),
    },
    targets: lazily((side) => of(side).targetOf(name)),
    engine,
  };
}

function lazily(make: (side: Side) => Promise<Target>): Subject["targets"] {
  const once = memoize(make);
  return mapSides((side) => () => once(side));
}
