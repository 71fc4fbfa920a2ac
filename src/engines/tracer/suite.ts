// One run of a framework's program under the tracer, cut into a count for each case.
import { quote } from "../../config/shell.js";
import { refusal } from "../../diagnostics/errors.js";
import type { CaseResult, Choice, Framework } from "../../harnesses/harness.js";
import { hideSecrets } from "../../jobs/environment.js";
import { tailOf } from "../../jobs/failures.js";
import { addTo } from "../../model/collections.js";
import { MeasurementError } from "../../model/errors.js";
import type { Run } from "../../model/run.js";
import type { Count, RunRequest } from "../../model/sample.js";
import { windowsIn } from "../../profile/windows.js";
import type { Snapshot } from "../../stage/snapshot.js";
import type { Target } from "../target/target.js";
import type { Origin } from "../valgrind/lost-lines.js";
import { NEVER_STORED, runAndRead } from "../valgrind/run.js";
import { CaseRecorder } from "./case-recorder.js";
import { adviceOnTracer, installTracer } from "./install.js";

export interface SuiteRun {
  /** In the order in which they ran. One that was skipped is not among them. */
  cases: Map<string, Count | MeasurementError>;
  /** Cases that passed, but in which the tracer found nothing to count. */
  uncounted: string[];
}

/** Which cases to run, and how. */
interface Pass {
  framework: Framework;
  /** For the line of progress. */
  title: string;
  /** For the harness. */
  options: string[];
  /** The cases that the tracer lets run, where the harness cannot choose. Empty for all. */
  only: string[];
  /** Empty if the cases share one process. */
  turns: { name: string; filter: string | undefined }[];
  resultsOf: (run: Run) => CaseResult[];
}

type Counted = Pick<Count, "recording" | "run" | "case">;

const NO_OUTPUT = { digest: "", start: "" };

export function withOptions(command: string, options: string[]): string {
  return [command.trimEnd(), ...options.map((option) => quote(option))].join(" ");
}

/** A case's name without the number that tells namesakes apart, which is Hotline's. */
export function inHarness(name: string): string {
  return name.replace(/ #\d+$/, "");
}

export function runSuite(
  suite: Target,
  request: RunRequest,
  framework: Framework,
  choice: Choice,
  title = suite.workload.name,
): Promise<SuiteRun> {
  const resultsOf = ({ results, parts }: Run) =>
    withDistinctNames(framework.read(results?.[0] ?? "", windowsIn(parts)));
  const only = choice.only?.map(inHarness) ?? null;
  const options = framework.options(suite.workload.run, { ...choice, only });
  return runCases(suite, request, { framework, title, options, only: only ?? [], turns: [], resultsOf });
}

export async function runCases(suite: Target, request: RunRequest, pass: Pass): Promise<SuiteRun> {
  const { context, workload } = suite;
  const { framework, only, turns } = pass;
  const { tool: path } = await installTracer();
  if (path === null) throw refusal("cases-need-tracer", { title: framework.title, howToTrace: adviceOnTracer() });
  const target = suite.with({
    name: pass.title,
    run: withOptions(workload.run, pass.options),
    // Or else the first case to call a library's function would pay for finding it.
    env: { LD_BIND_NOW: "1", ...workload.env },
  });
  const options = [
    `--own-folder=${context.stage.path}/`,
    ...framework.roles.map(([role, glob]) => `--role=${role}:${glob}`),
    ...(framework.code ?? []).map((glob) => `--harness-code=${glob}`),
    ...only.map((name) => `--only-case=${name}`),
    ...turns.flatMap(({ name, filter }) => [`--turn-case=${name}`, ...(filter ? [`--turn-filter=${filter}`] : [])]),
  ];
  const tool = { name: "hotline", path, options, isPartial: true, framework, turns: turns.length } as const;
  const { counted, uncounted, ...shared } = await runAndRead(target, request, tool, (run, snapshot) =>
    readCases(suite, pass, run, snapshot),
  );
  // A failure may be chance, and the store goes into a CI's cache. So neither a failure nor a secret is stored.
  const hasFailed = shared.run.failure || [...counted.values()].some((one) => one instanceof MeasurementError);
  const results = shared.run.results?.join("\n") ?? "";
  const conclude = hasFailed || hideSecrets(results, workload.env) !== results ? NEVER_STORED : shared.conclude;
  const cases = [...counted].map(
    ([name, one]) => [name, one instanceof MeasurementError ? one : { ...shared, ...one, conclude }] as const,
  );
  return { cases: new Map<string, Count | MeasurementError>(cases), uncounted };
}

async function readCases(target: Target, { framework, resultsOf }: Pass, run: Run, snapshot: Snapshot) {
  const { built, context, workload } = target;
  const results = resultsOf(run);
  const failureOf = ({ name, error = "" }: CaseResult): MeasurementError => {
    const shown = { command: workload.run, output: tailOf(context, [error], workload.env) };
    return refusal("case-failed", { side: built.side, name, said: shown.output }, shown);
  };
  const failed = results.filter(({ error, failsRepeat }) => error !== undefined || failsRepeat);
  const [last] = failed.slice(-1);
  if (run.failure && (run.hasCrashed || !last)) {
    throw refusal("suite-failed", { failure: run.failure, name: last?.name, isRepeat: last?.failsRepeat });
  }

  const passed = results.filter(({ error, isSkipped }) => error === undefined && !isSkipped);
  const recorder = CaseRecorder.of(target);
  const seen = passed.filter(({ windows }) => windows.length > 0);
  const counts = new Map<string, Counted>();
  // In turn, so that few profiles are held parsed.
  for (const result of seen) counts.set(result.name, await countOf(recorder, { run, snapshot }, result));
  const files = [...counts.values()].flatMap(({ recording }) => [...recording.lines.keys()]);
  if (files.some((file) => framework.timerFiles?.test(file)) || (passed.length > 0 && counts.size === 0))
    throw refusal("harness-inlined", { side: built.side, title: framework.title });
  const counted = results.flatMap((result) => {
    const one = result.error === undefined ? counts.get(result.name) : failureOf(result);
    return one ? [[result.name, one] as const] : [];
  });
  const uncounted = passed.map(({ name }) => name).filter((name) => !counts.has(name));
  return { counted: new Map(counted), uncounted, binaries: await recorder.addresses.lookUp(snapshot, built) };
}

async function countOf(
  recorder: CaseRecorder,
  origin: Origin,
  { windows, iterations = 1, units = {}, isFirstUse }: CaseResult,
): Promise<Counted> {
  const recording = await recorder.record(
    { parts: windows.flatMap((window) => window.parts), divisor: iterations },
    origin,
  );
  return {
    recording,
    // What the program wrote and how its other processes ended cannot be told by case.
    run: {
      ...origin.run,
      parts: recording.parts,
      results: undefined,
      hiddenFailures: [],
      outputs: { stdout: NO_OUTPUT, stderr: NO_OUTPUT },
    },
    case: { units, isFirstUse, body: windows[0]?.body ?? null },
  };
}

export function withDistinctNames<Item extends { name: string }>(items: Item[]): Item[] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    addTo(seen, item.name, 1);
    return seen.get(item.name) === 1 ? item : { ...item, name: `${item.name} #${seen.get(item.name)}` };
  });
}
