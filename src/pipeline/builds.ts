// In which order the two sides are built.
import { type BuildLog, type Built, buildSide } from "../build/build.js";
import { mayShareFiles, namesOutsidePath } from "../build/isolation.js";
import type { Context } from "../jobs/context.js";
import { hasCompilerError } from "../jobs/failures.js";
import type { Side } from "../model/change.js";
import { failureOf, MeasurementError } from "../model/errors.js";
import type { Build } from "../model/plan.js";
import type { Tree, Trees } from "../stage/trees.js";

export interface Building {
  head: Promise<Built>;
  /** Null if no base is wanted. It also fails if head does. */
  base: Promise<Built> | null;
}

type Attempts = Partial<Record<Side, PromiseSettledResult<Built>>>;

/** Side by side where that is safe. Else head goes first, and its runs can overlap with the build of base. */
export function startBuilding(context: Context, build: Build, trees: Trees): Building {
  const alone = (side: Side, tree: Tree, copy = tree.write()): Promise<Built> =>
    copy.then((snapshot) => buildSide(context, { side, build, tree, snapshot })).catch((error) => blame(side, error));
  const together = buildTogether(context, build, trees);

  const head = together.then(({ head: attempt }) => {
    if (attempt?.status === "fulfilled") return attempt.value;
    // Anything but a plain compiler error may come from the company, or from the private mount.
    const isFinal = attempt && (hasCompilerError(failureOf(attempt.reason).output) || hasTimedOut(attempt.reason));
    return isFinal ? blame("head", attempt.reason) : alone("head", trees.head);
  });
  const tree = trees.base;
  if (!tree) return { head, base: null };
  const base = together.then(async ({ base: attempt }) => {
    const copy = attempt ? undefined : tree.write();
    await Promise.allSettled([head, copy]);
    await head;
    if (attempt?.status === "fulfilled") return attempt.value;
    if (attempt) return hasTimedOut(attempt.reason) ? blame("base", attempt.reason) : alone("base", tree);
    // A base that fails may only be flaky, and without it the budgets would go unchecked.
    return alone("base", tree, copy).catch((error) =>
      hasTimedOut(error) ? Promise.reject(error) : alone("base", tree),
    );
  });
  return { head, base };
}

/** Empty if the sides have to take turns. */
async function buildTogether(context: Context, build: Build, { base, head }: Trees): Promise<Attempts> {
  const { stage } = context;
  if (!base || namesOutsidePath(context, build) || !(await stage.canOverlap)) return {};
  return stage.pairsOfBuilds(async () => {
    const headFailed = new AbortController();
    const logs: BuildLog[] = [];
    const together = { signal: headFailed.signal, onEnd: (log: BuildLog) => logs.push(log) };
    const start = async (side: Side, tree: Tree): Promise<Built> =>
      buildSide(context, { side, build, tree, snapshot: await tree.write() }, together);
    const building = [start("head", head), start("base", base)] as const;
    building[0].catch(() => headFailed.abort());
    const [ofHead, ofBase] = await Promise.allSettled(building);
    if (!mayShareFiles(context, logs)) return { head: ofHead, base: ofBase };
    for (const attempt of [ofHead, ofBase]) if (attempt.status === "fulfilled") await attempt.value.snapshot.remove();
    return {};
  });
}

function hasTimedOut(error: unknown): boolean {
  return error instanceof MeasurementError && error.blame === "timeout";
}

function blame(side: Side, error: unknown): never {
  throw new MeasurementError(
    { ...failureOf(error), side },
    error instanceof MeasurementError ? error.blame : "machine",
  );
}
