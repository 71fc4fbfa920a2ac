import { availableParallelism } from "node:os";
import { posix } from "node:path";
import { quoted } from "../diagnostics/wording.js";
import { HotlineError } from "../model/errors.js";
import type { Drift, Plan } from "../model/plan.js";
import type { ConfigFile, Settings } from "../model/settings.js";
import { buildsOf, sizeBudgetsOf } from "./builds.js";
import type { Config } from "./config.js";
import { readFlags } from "./flags.js";
import { orNull } from "./limits.js";
import { Mistake } from "./mistake.js";
import { selectWorkloads } from "./only.js";
import type { Flags } from "./settings.js";
import { type Environment, workloadsOf } from "./workloads.js";

export class NothingToMeasure extends HotlineError {}

/** Lays the settings over the config file, and fills in the defaults. `env` is what `--env NAME` reads. */
export async function resolvePlan(
  settings: Settings,
  file: ConfigFile | null,
  env: Environment = process.env,
): Promise<Plan> {
  const flags = readFlags(settings);
  if (!file) return planOf({}, flags, env);
  const { readConfig } = await import("./file.js");
  const { config, locate } = readConfig(file);
  try {
    return planOf(config, flags, env);
  } catch (error) {
    throw error instanceof Mistake ? locate(error) : error;
  }
}

function planOf(config: Config, flags: Flags, env: Environment): Plan {
  const merged = { ...config, ...flags };
  const workloads = workloadsOf(config, flags, env);
  const plan: Plan = {
    builds: buildsOf(merged, workloads),
    directory: merged.directory ?? ".",
    fromHead: [...new Set(merged["from-head"])],
    size: [...new Set(merged.size)],
    workloads: selectWorkloads(workloads, flags.only),
    components: Object.entries(config.components ?? {}).map(([name, patterns]) => ({ name, patterns })),
    sizeBudgets: sizeBudgetsOf(merged),
    drift: driftOf(config),
    explain: merged.explain ?? "auto",
    requireBaseline: merged["require-baseline"] ?? false,
    timeoutSeconds: merged.timeout ?? 30 * 60,
    jobs: merged.jobs ?? availableParallelism(),
    shard: flags.shard ?? null,
    cache: merged.cache ?? true,
    valgrindOptions: merged["valgrind-options"] ?? [],
  };
  checkPathsStayInside(plan, flags);
  if (plan.workloads.length > 0 || plan.size.length > 0) return plan;
  throw new NothingToMeasure(
    "Nothing to measure. Give a command with `--run`, or `workloads` in `hotline.yml`, which `hotline init` can write.",
  );
}

function driftOf({ budgets: { drift } = {} }: Config): Drift | null {
  return drift ? { since: drift.since, instructions: orNull(drift.instructions), size: orNull(drift.size) } : null;
}

function checkPathsStayInside({ builds, directory, fromHead, size, workloads }: Plan, flags: Flags): void {
  const paths = [
    { keys: ["directory"], path: directory, from: "." },
    ...fromHead.map((path, index) => ({ keys: ["from-head", index], path, from: directory })),
    ...size.map((path, index) => ({ keys: ["size", index], path, from: directory })),
    ...builds.flatMap(({ variant, size: own = [] }) =>
      own.map((path, index) => ({ keys: ["variants", variant ?? "", "size", index], path, from: directory })),
    ),
    ...workloads.map(({ family, stdin }) => ({
      keys: ["workloads", family, "stdin"],
      path: stdin ?? ".",
      from: directory,
    })),
  ];
  const outside = paths.find(({ path, from }) => /^\.\.(\/|$)/.test(posix.join(from, path)));
  if (!outside) return;
  const message = `${quoted(outside.path)} is outside the repository; give a path inside it`;
  const name = String(outside.keys[0]);
  throw name in flags ? new HotlineError(`\`--${name}\`: ${message}`) : new Mistake(outside.keys, message);
}
