import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { flagAdvice, settingOf } from "../diagnostics/advice.js";
import { refusal } from "../diagnostics/errors.js";
import { type Context, step } from "../jobs/context.js";
import { callerEnvironment } from "../jobs/environment.js";
import { type Attempt, failed, flagToAllow, outageIn, succeeded, TAIL_BYTES, tailOf } from "../jobs/failures.js";
import { type Shortage, shortageIn } from "../jobs/shortage.js";
import type { Side } from "../model/change.js";
import { type Build, reportedName } from "../model/plan.js";
import type { Period } from "../model/sample.js";
import { VERSION } from "../model/version.js";
import type { Snapshot } from "../stage/snapshot.js";
import { EPOCH } from "../stage/times.js";
import type { Tree } from "../stage/trees.js";
import { Fifo } from "../system/fifo.js";
import { lookAt, walk } from "../system/files.js";
import { type Job, supervise } from "../system/supervise.js";
import { adviceOnDependency, adviceOnMissing } from "./advice.js";
import { type Compile, parseCompiles } from "./compile-log.js";
import { refuseCheckoutReads } from "./isolation.js";
import { writeShims } from "./shims.js";
import { SourceTree } from "./source-tree.js";

export interface Built {
  side: Side;
  build: Build;
  snapshot: Snapshot;
  source: SourceTree;
  compiles: Compile[];
  period: Period;
  /** Null without a cache. */
  store: Context["store"];
  /** Every file and link in the tree. */
  files: string[];
  links: string[];
}

export interface BuildRequest {
  side: Side;
  build: Build;
  tree: Tree;
  /** A copy of `tree`, which is built in place. */
  snapshot: Snapshot;
}

export interface BuildLog {
  compiles: Compile[];
  began: number;
}

/** For a build that runs beside the other side's, in a private mount. */
export interface Together {
  signal: AbortSignal;
  /** Hears what it compiled, whether or not it succeeded. */
  onEnd: (log: BuildLog) => void;
}

export async function buildSide(context: Context, request: BuildRequest, together?: Together): Promise<Built> {
  const { side, build, tree, snapshot } = request;
  const { stage, plan } = context;
  const cwd = join(stage.tree, plan.directory);
  if (!lookAt(snapshot.parked(snapshot.resolve(cwd)))?.isDirectory()) {
    throw refusal("no-directory", { side, directory: plan.directory });
  }
  const shims = shimsOf(context, build);
  const [log, gitLog] = [join(stage.path, "compiles.log"), join(stage.path, "git.log")];
  if (!lookAt(shims)) {
    const notes = context.store?.folderFor(`preprocessed texts ${VERSION}`);
    writeShims(stage.home, build, { folder: shims, tree: stage.tree, log, cache: plan.cache, notes });
  }
  const env = { ...buildEnvironment(shims, cwd), HOTLINE_STAGE: stage.path, GIT_TRACE: gitLog };
  const argv = ["/bin/sh", "-c", build.command];
  const run = async (start: Pick<Job, "argv" | "cwd">) => {
    const from = Date.now();
    const label = `Building ${reportedName(side, build.variant)}`;
    const ran = await step(context, label, () => runBuild(context, { ...start, env, signal: together?.signal }));
    return { ...ran, period: { from, to: Date.now() } };
  };
  const { ending, text, shortage, period } = await (together
    ? stage.visit(snapshot.folder, (launch) => run(launch(argv, cwd)))
    : stage.occupy(snapshot.folder, () => run({ argv, cwd })));
  const [compileLog = "", gitCalls = ""] = [log, gitLog].map((file) => takeLog(snapshot, file));
  stage.home.remove(snapshot.parked(`${log}.scratch`));
  const compiles = parseCompiles(compileLog);
  together?.onEnd({ compiles, began: period.from });
  // A clone would hold the files of the commit that git reports, which are the other side's.
  if (gitCalls.includes("git upload-pack ") && snapshot.hasBorrowedCommit) {
    await snapshot.remove();
    return buildSide(context, { ...request, snapshot: await tree.write({ ownCommit: true }) }, together);
  }
  if (!succeeded(ending)) {
    const what = `The build of ${side}${build.variant === null ? "" : ` for the variant \`${build.variant}\``}`;
    const output = tailOf(context, [text], callerEnvironment());
    const lack = shortage ?? outageIn(text, build.command, ending);
    const attempt = { what, isBuild: true, command: build.command, output, ending, env, shortage: lack };
    const error = failed(context, attempt, adviceOnBuild(context, snapshot, build, attempt));
    await snapshot.remove();
    throw error;
  }
  snapshot.resetTimes();
  const entries = new Map([...walk(snapshot.tree)].filter(([, entry]) => !entry.isDirectory()));
  const files = [...entries.keys()];
  const links = files.filter((path) => entries.get(path)?.isSymbolicLink());
  const source = new SourceTree(snapshot, entries, compiles);
  const built = { side, build, snapshot, source, compiles, period, store: context.store, files, links };
  await refuseCheckoutReads(context, built, tree, env);
  return built;
}

/** Written for the first build that needs them. Both sides get the same path, as build systems write it into their files. */
export function shimsOf({ stage, plan }: Context, build: Build): string {
  return join(stage.work, `shims-${plan.builds.indexOf(build)}`);
}

function takeLog(snapshot: Snapshot, path: string): string {
  const file = snapshot.parked(path);
  const text = lookAt(file) ? readFileSync(file, "utf8") : "";
  snapshot.stage.home.remove(file);
  return text;
}

/** Its output comes through a pipe, as a full disk would swallow the very words that say so. */
async function runBuild({ stage, plan }: Context, job: Pick<Job, "argv" | "cwd" | "env" | "signal">) {
  const path = join(stage.newFolder("build"), "output");
  let text = "";
  let shortage: Shortage | null = null;
  const pipe = await Fifo.make(path, (more) => {
    const all = text + more;
    shortage ??= shortageIn(all.slice(text.lastIndexOf("\n") + 1));
    text = all.slice(-TAIL_BYTES);
  });
  try {
    const streams = { stdin: "/dev/null", stdout: path, stderr: path };
    const ending = await supervise({ ...job, ...streams, timeoutSeconds: plan.timeoutSeconds, awaitStragglers: false });
    pipe.drain();
    return { ending, text, shortage };
  } finally {
    pipe.close();
  }
}

function buildEnvironment(shims: string, cwd: string): Record<string, string> {
  const inherited = Object.entries(callerEnvironment()).filter(([name]) => !/^(CCACHE_|GIT_NO_REPLACE)/.test(name));
  const env = Object.fromEntries(inherited);
  return {
    ...env,
    // The caller's own choice of compiler could go around the shim.
    ...(env.CC && { CC: "cc" }),
    ...(env.CXX && { CXX: "c++" }),
    PATH: [shims, env.PATH].join(delimiter),
    PWD: cwd,
    SOURCE_DATE_EPOCH: String(EPOCH),
    CCACHE_DISABLE: "1",
    // Untranslated messages, as some of them tell a fault of the machine from one of the commit.
    LANGUAGE: "C",
  };
}

function adviceOnBuild(context: Context, snapshot: Snapshot, build: Build, attempt: Attempt): string {
  const flag = flagToAllow(attempt.output);
  const lenient = flag && flagAdvice(build, flag);
  if (lenient && build.flags) return `If only \`${build.flags}\` raises this warning, allow it: ${lenient}.`;
  if (lenient) return `The build's own flags make this warning an error. Fix it, or allow it: ${lenient}.`;
  if (attempt.ending.status === 127)
    return `A command was not found. Install it, or correct ${settingOf(build, "build")}.`;
  return (
    adviceOnMissing(context, snapshot.tree, attempt) ??
    adviceOnDependency(attempt.output, snapshot.emptySubmodules) ??
    `Check that the command works in a clean checkout. If it fails only here, the cause may be the added \`${build.flags || "-g"}\`: see ${settingOf(build, "flags")}.`
  );
}
