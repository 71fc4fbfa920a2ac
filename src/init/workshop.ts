// A copy of the working tree, on which `init` tries configs. Each build is made once.
import { type Built, buildSide, shimsOf } from "../build/build.js";
import { resolvePlan } from "../config/plan.js";
import { describeToolchain, requireLinux } from "../engines/toolchain.js";
import type { Context } from "../jobs/context.js";
import { flagToAllow } from "../jobs/failures.js";
import { RunStore } from "../jobs/store.js";
import { ensure } from "../model/collections.js";
import { failureOf } from "../model/errors.js";
import type { Build, Plan } from "../model/plan.js";
import type { Progress } from "../model/progress.js";
import type { Failure, WorkloadReport } from "../model/report.js";
import { type Evidence, hasFigures, recordOf } from "../pipeline/evidence.js";
import { measureBuilds } from "../pipeline/measure.js";
import { checkoutsOf } from "../pipeline/request.js";
import { resultOf } from "../pipeline/results.js";
import { Stage } from "../stage/stage.js";
import { prepareTrees, type Tree } from "../stage/trees.js";
import { cachePath } from "../system/cache.js";
import { allEnded } from "../system/gate.js";
import type { Repository } from "../system/git.js";
import { type Starter, starterConfig } from "./starter.js";

/** A workload that takes longer than this under valgrind is no gate for a pull request. */
const RUN_TIMEOUT = "2m";
/** Each takes another build. */
const MOST_ALLOWANCES = 4;

export interface Tried {
  workloads: (WorkloadReport & { readsClock: boolean })[];
  errors: Failure[];
}

export class Workshop {
  private readonly builds = new Map<string, Promise<Built>>();
  private readonly allowances = new Set<string>();

  private constructor(
    readonly context: Context,
    private readonly tree: Tree,
  ) {}

  static async use<T>(
    repository: Repository,
    directory: string,
    progress: Progress,
    task: (workshop: Workshop) => Promise<T>,
  ): Promise<T> {
    requireLinux();
    const plan = await resolvePlan({ directory, run: ["true"] }, null);
    const checkouts = await checkoutsOf(repository, { cwd: repository.root, settings: {}, base: null });
    const toolchain = await describeToolchain(plan);
    const stage = await Stage.open(repository.root, plan.jobs, progress);
    try {
      const [store, runs] = [new RunStore(cachePath("runs")), { made: 0, reused: 0 }];
      const context = { plan, stage, checkout: repository.root, toolchain, store, progress, runs };
      return await task(new Workshop(context, (await prepareTrees(stage, repository, checkouts, plan)).head));
    } finally {
      stage.close();
    }
  }

  /** A project need never have seen the warnings that `-Os` raises. Those that stop the build are allowed from then on. */
  async build(command: string): Promise<Built> {
    const { plan, stage } = this.context;
    const build = { ...plan.builds[0], command, flags: [plan.builds[0].flags, ...this.allowances].join(" ") };
    return this.built({ ...plan, builds: [build] }, build).catch(async (error) => {
      const flag = flagToAllow(failureOf(error).output);
      if (!flag || this.allowances.has(flag) || this.allowances.size === MOST_ALLOWANCES) throw error;
      this.allowances.add(flag);
      // They hold the flags.
      await stage.home.removeTree(shimsOf(this.context, plan.builds[0]));
      return this.build(command);
    });
  }

  /** Goes through the very text that will be written. `twice` adds the tracer's run, which shows if a count varies. */
  async measure(starter: Starter, { timeout = RUN_TIMEOUT, twice = false } = {}): Promise<Tried> {
    const content = Buffer.from(starterConfig(starter));
    const plan = await resolvePlan({ explain: twice ? "always" : "never", timeout }, { path: "hotline.yml", content });
    const context = { ...this.context, plan };
    const start = (build: Build) => ({ head: this.built(plan, build), base: null });
    const measured = await measureBuilds(context, plan.workloads, start);
    const results = await allEnded(measured.map((build) => resultOf(context, build)));
    const clocked = readersOfClock(measured.flatMap(({ workloads }) => workloads.map(({ evidence }) => evidence)));
    return {
      workloads: results
        .flatMap(({ workloads }) => workloads)
        .map((report) => ({ ...report, readsClock: clocked.has(report.name) })),
      errors: results.flatMap(({ errors }) => errors),
    };
  }

  private built({ builds }: Plan, build: Build): Promise<Built> {
    const { context, tree } = this;
    return ensure(this.builds, JSON.stringify([build.command, build.flags]), async () =>
      buildSide(
        { ...context, plan: { ...context.plan, builds } },
        { side: "head", build, tree, snapshot: await tree.write() },
      ),
    );
  }
}

/** Cases that share a process are not among them, as it is not known which of them read it. */
function readersOfClock(all: Evidence[]): Set<string> {
  const whole = all.filter((evidence) => hasFigures(evidence) && !evidence.workload.case?.sharesProcess);
  return new Set(whole.filter((one) => recordOf(one, "head").run.readsClock).map(({ workload }) => workload.name));
}
