// Several cases, each by itself, in one start of valgrind. The tracer forks for each: that is its turn.
import type { Framework } from "../../harnesses/harness.js";
import { groupBy } from "../../model/collections.js";
import { MeasurementError } from "../../model/errors.js";
import type { Run } from "../../model/run.js";
import type { Count, RunRequest } from "../../model/sample.js";
import { windowsIn } from "../../profile/windows.js";
import type { Target } from "../target/target.js";
import { inHarness, runCases, withDistinctNames } from "./suite.js";

/** An argument over which each fork writes its filter. It has one length, so that no count depends on the other turns. */
const ROOM_FOR_FILTER = "hotline_turn".padEnd(1000, "_");

/** Null for a case that did not pass in its turn, or had none. */
export async function runInTurns(
  suite: Target,
  request: RunRequest,
  framework: Framework,
  names: readonly string[],
): Promise<(Count | null)[]> {
  const optionsFor = (only: string[] | null): string[] => framework.options(suite.workload.run, { only, skip: [] });
  const usual = optionsFor(null);
  const turns = names.map(inHarness).map((name) => ({ name, filter: optionsFor([name])[usual.length] }));
  const title = `${suite.workload.name}/${names[0]}${names.length > 1 ? ` and ${names.length - 1} more` : ""}`;
  try {
    const { cases } = await runCases(suite, request, {
      framework,
      title,
      options: turns[0]?.filter ? [...usual, ROOM_FOR_FILTER] : usual,
      only: [ROOM_FOR_FILTER],
      turns,
      resultsOf: (run) => passedInTurns(run, framework, names),
    });
    const counts = names.map((name) => cases.get(name)).map((one) => (one && "run" in one ? one : null));
    // The forks share a tree, so one may have found another's file.
    if (names.length === 1 || !counts.some((count) => count?.run.mayHaveWritten)) return counts;
    return (await Promise.all(names.map((name) => runInTurns(suite, request, framework, [name])))).flat();
  } catch (error) {
    if (error instanceof MeasurementError) return names.map(() => null);
    throw error;
  }
}

function passedInTurns({ parts, results = [] }: Run, framework: Framework, names: readonly string[]) {
  const windows = groupBy(windowsIn(parts), ({ turn }) => turn);
  return results
    .map((its, turn) => (its === null ? [] : withDistinctNames(framework.read(its, windows.get(turn) ?? []))))
    .flatMap((all, turn) => all.filter(({ name, error }) => name === names[turn] && error === undefined));
}
