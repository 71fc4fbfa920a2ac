import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  Api,
  currentLabels,
  pullRequestOfRun
} from "./chunk-RAQD3OPG.js";
import {
  describeRun,
  hasLabel,
  isEnterpriseServer,
  isGitea,
  shardArtifact,
  shortDigest,
  stepName
} from "./chunk-MVYZK3QG.js";
import {
  inbox,
  isShard,
  isTrusted,
  saveJob
} from "./chunk-OYJ2ZBZI.js";
import {
  Credentials,
  Origin,
  REMOTE
} from "./chunk-SRVADM2U.js";
import {
  info,
  setOutput,
  warn
} from "./chunk-VXU4T7MS.js";
import "./chunk-73SJFKR2.js";
import {
  openCheckout
} from "./chunk-M3NXK3GU.js";
import {
  TREND_REACH
} from "./chunk-TEEGZTNS.js";
import {
  fetchNotes
} from "./chunk-XYFQFR2J.js";
import "./chunk-P52U3RCF.js";
import "./chunk-XPOBXEV5.js";
import {
  cachePath,
  declaredSubmodules,
  planOf
} from "./chunk-HBGPM2A7.js";
import "./chunk-SXMKGVJR.js";
import {
  Repository
} from "./chunk-I4H5FBYA.js";
import {
  VERSION
} from "./chunk-EJFZR5NZ.js";
import {
  SETTINGS
} from "./chunk-O2RAOB43.js";
import "./chunk-G5NJEURJ.js";
import {
  checkFolder,
  makeFolder
} from "./chunk-7TEWU7YJ.js";
import {
  OwnedFolder,
  attempt,
  findProgram,
  finish
} from "./chunk-AGC7S6NN.js";
import "./chunk-KOU3D366.js";
import "./chunk-CSXVO7SX.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-Q2GDFJVG.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-CRB4V5JH.js";
import "./chunk-MOQ22KMB.js";

// src/github/steps/prepare.ts
import { readFileSync as readFileSync2 } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2, resolve } from "node:path";

// src/github/cache.ts
import { existsSync, readFileSync } from "node:fs";
function cacheSettings(name, shard, { base, head }) {
  const system = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  const prefix = `${name}-${shortDigest(VERSION, system.match(/^(VERSION_)?ID=.*/gm), process.arch, shard)}-`;
  return {
    "cache-paths": [cachePath("ccache"), cachePath("runs")].join("\n"),
    "cache-key": prefix + head,
    "cache-restore-keys": (base ? [prefix + base, prefix] : [prefix]).join("\n")
  };
}

// src/github/definitions.ts
var INPUTS = [
  {
    name: "token",
    description: "Token for fetching, the comment and the commit status. The build and the workloads never get it",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: the runner fills it in
    default: "${{ github.token }}"
  },
  {
    name: "id",
    description: "Name that keeps this step's comment, status, artifact and cache apart from those of other steps",
    default: ""
  },
  {
    name: "base",
    description: "Commit, tag or branch to compare with, in place of the one that the event implies",
    default: ""
  },
  {
    name: "comment",
    description: "When to comment on the pull request: always, on-change or never",
    default: "always",
    choices: ["always", "on-change", "never"]
  },
  { name: "status", description: "Set a commit status with the headline figures", default: "true" },
  { name: "annotations", description: "Mark the edited lines that cost most", default: "true" },
  {
    name: "artifact",
    description: "Upload the report folder: true, false, or auto, which leaves out GitHub Enterprise Server and Gitea",
    default: "auto",
    choices: ["auto", "true", "false"]
  },
  {
    name: "gate",
    description: "When a broken budget fails the job: always, never, or auto, which lets pushes only report",
    default: "auto",
    choices: ["auto", "always", "never"]
  },
  {
    name: "accept-label",
    description: "Label of a pull request that turns the verdict fail into accepted. When empty, no label does",
    default: "hotline-accept"
  },
  {
    name: "record",
    description: "On the default branch, record the commit's totals in git notes. Needs contents: write",
    default: "false"
  },
  {
    name: "merge",
    description: "Join the shards' reports and build nothing: true downloads them, or name a folder that holds them",
    default: "false"
  },
  {
    name: "install",
    description: "Install valgrind, and the other tools that the config needs, where they are missing",
    default: "true"
  },
  {
    name: "checkout-path",
    description: "Where the repository is checked out, relative to the workspace",
    default: "."
  },
  {
    name: "out",
    description: "Folder for the report, relative to the workspace, in place of a temporary one",
    default: ""
  }
];

// src/github/inputs.ts
var SWITCH_WORDS = new Map([
  ...["true", "yes", "on"].map((word) => [word, "true"]),
  ...["false", "no", "off"].map((word) => [word, "false"])
]);
function parseInputs(given) {
  const mistakes = [];
  const defaultOf = (name) => [...INPUTS, ...SETTINGS].find((input) => input.name === name)?.default ?? "";
  const text = (name) => (given[name] ?? defaultOf(name)).trim();
  function oneOf(name, choices) {
    const typed = given[name]?.trim() || defaultOf(name);
    const word = typed.toLowerCase();
    const choice2 = choices.find((candidate) => candidate === (SWITCH_WORDS.get(word) ?? word));
    if (!choice2) mistakes.push(`The input \`${name}\` cannot be \`${typed}\`: write one of ${choices.join(", ")}.`);
    return choice2 ?? defaultOf(name);
  }
  const isOn = (name) => oneOf(name, ["true", "false"]) === "true";
  function choice(name) {
    const { choices } = INPUTS.find((input) => input.name === name);
    return oneOf(name, choices);
  }
  const settings = SETTINGS.filter(({ name }) => given[name]?.trim()).map(({ key, name, kind }) => {
    if (kind === "switch") return [key, isOn(name)];
    return [key, kind === "list" ? [given[name]] : given[name]];
  });
  const merge = text("merge") || "false";
  const inputs = {
    settings: Object.fromEntries(settings),
    id: text("id"),
    base: text("base"),
    comment: choice("comment"),
    status: isOn("status"),
    annotations: isOn("annotations"),
    artifact: choice("artifact"),
    gate: choice("gate"),
    acceptLabel: text("accept-label"),
    record: isOn("record"),
    merge: SWITCH_WORDS.has(merge.toLowerCase()) ? isOn("merge") : merge,
    install: isOn("install"),
    checkoutPath: text("checkout-path"),
    out: text("out")
  };
  return { inputs, mistakes };
}

// src/github/attachments.ts
import { existsSync as existsSync2 } from "node:fs";
import { join, posix } from "node:path";
var UNTRUSTED_URLS = { GIT_PROTOCOL_FROM_USER: "0" };
async function fetchAttachments(origin, commit, credentials) {
  const checkout = origin.repository;
  const faults = [];
  async function visit(source, commit2) {
    const { repository } = source;
    await fetchLargeFiles(source, commit2).catch((error) => faults.push(`LFS files: ${error.message}`));
    for (const submodule of await submodulesOf(repository, commit2)) {
      try {
        const store = await storeOf(repository, submodule);
        const inner = new Origin(store, { ...await credentials.forFetching(checkout, store), ...UNTRUSTED_URLS });
        if (!await store.find(submodule.commit)) await inner.fetch(["--depth=1"], [submodule.commit]);
        await visit(inner, submodule.commit);
      } catch (error) {
        faults.push(`the submodule ${submodule.name}: ${error.message}`);
      }
    }
  }
  await visit(origin, commit);
  return faults;
}
async function fetchLargeFiles({ repository, remote, env }, commit) {
  const search = ["grep", "--quiet", "--fixed-strings", "filter=lfs", commit, "--", ":(glob)**/.gitattributes"];
  if (await repository.tryGit(search) !== null) await repository.git(["lfs", "fetch", remote, commit], { env });
}
async function submodulesOf(repository, commit) {
  const declared = await declaredSubmodules(repository, commit);
  return declared.flatMap(
    ({ name, url, commit: commit2 }) => url && !name.split(/[/\\]/).includes("..") ? [{ name, url, commit: commit2 }] : []
  );
}
async function storeOf(parent, { name, url }) {
  const store = new Repository(join(await parent.git(["rev-parse", "--absolute-git-dir"]), "modules", name));
  if (existsSync2(join(store.root, "HEAD"))) return store;
  await parent.git(["init", "--quiet", "--bare", "--", store.root]);
  await store.git(["remote", "add", "--", REMOTE, await absolute(url, parent)]);
  await store.git(["config", "core.bare", "false"]);
  return store;
}
async function absolute(url, parent) {
  if (!/^\.\.?\//.test(url)) return url;
  const own = await parent.git(["config", `remote.${REMOTE}.url`]);
  const [, server = "", path = ""] = own.match(/^(\w+:\/\/[^/]*|[^/]*:)?(.*)$/s) ?? [];
  return server + posix.join(path, url);
}

// src/github/commits.ts
async function chooseCommits(origin, run, named) {
  const { event } = run;
  const head = event.kind === "merge-group" ? await origin.require(event.head) : await origin.repository.resolve("HEAD");
  return { base: named ? await namedBase(origin, named, head) : await impliedBase(origin, run, head), head };
}
async function namedBase(origin, name, head) {
  const base = await origin.revision(name, head);
  if (base === null) throw new HotlineError(`The input \`base\` is \`${name}\`, which is no commit, tag or branch.`);
  return base;
}
async function impliedBase(origin, { event, commit }, head) {
  if (event.kind === "merge-group") return origin.require(event.base);
  const [first, second] = await origin.parentsOf(head);
  if (event.kind === "pull-request") {
    const isTestMerge = first && second && head !== event.head && (second === event.head || head === commit);
    return isTestMerge ? origin.require(first) : forkPoint(origin, event, head);
  }
  const before = event.kind === "push" ? await origin.tryRequire(event.before) : null;
  return before ?? (first ? origin.require(first) : null);
}
async function forkPoint(origin, pull, head) {
  await requireCheckoutOf(origin, pull, head);
  const tip = await origin.tip(pull.baseBranch, ["heads"]);
  const fork = tip && await origin.mergeBase(tip, head, pull.head);
  if (fork && fork !== head && fork !== pull.head) return fork;
  const base = await origin.mergeBase(await origin.require(pull.base), head, pull.head);
  if (base === null) throw new HotlineError(`The pull request shares no history with \`${pull.baseBranch}\`.`);
  return base;
}
async function requireCheckoutOf(origin, pull, head) {
  if (head === pull.head) return;
  if (await origin.mergeBase(await origin.require(pull.head), head, pull.head) === pull.head) return;
  throw new HotlineError(
    `The checkout is at \`${head.slice(0, 7)}\`, which does not hold the pull request's head, \`${pull.head.slice(0, 7)}\`. Remove \`ref\` from the checkout step.`
  );
}

// src/github/tools.ts
import { release } from "node:os";
var APT_OPTIONS = ["-qq", "-o", "DPkg::Lock::Timeout=120", "-o", "Acquire::Retries=3"];
async function installTools(plan, log) {
  const missing = await lacking(toolsFor(plan));
  if (missing.length === 0) return /* @__PURE__ */ new Map();
  const obstacle = await obstacleToInstalling();
  if (obstacle) return new Map(missing.map(({ program }) => [program, obstacle]));
  log(`Installing ${missing.map(({ program }) => program).join(", ")}`);
  if (await install(missing.flatMap(({ packages }) => packages.slice(0, 1))) === null) return /* @__PURE__ */ new Map();
  await apt(["update"]);
  const reasons = /* @__PURE__ */ new Map();
  for (const { program, packages } of missing) {
    let reason = "";
    for (const name of packages) if (reason !== null) reason = await install([name]);
    if (reason !== null) reasons.set(program, reason);
  }
  return reasons;
}
function toolsFor({ workloads, cache }) {
  const metrics = workloads.flatMap((workload) => workload.metrics);
  const named = (program) => ({ program, packages: [program] });
  return [
    ...workloads.length > 0 ? [named("valgrind")] : [],
    { program: "readelf", packages: ["binutils"] },
    ...cache ? [named("ccache")] : [],
    ...metrics.includes("time") ? [named("hyperfine")] : [],
    ...metrics.includes("counters") ? [{ program: "perf", packages: [`linux-tools-${release()}`, "linux-perf"] }] : []
  ];
}
async function lacking(tools) {
  const versions = await Promise.all(tools.map(({ program }) => attempt(program, ["--version"])));
  return tools.filter((_, index) => versions[index] === null);
}
async function obstacleToInstalling() {
  if (!findProgram("apt-get")) return "this system has no `apt-get`";
  const mayInstall = isRoot() || await attempt("sudo", ["-n", "true"]) !== null;
  return mayInstall ? null : "the job is not root and has no `sudo`";
}
async function install(packages) {
  const { status, stderr } = await apt(["install", "--no-install-recommends", ...packages]);
  return status === 0 ? null : `apt-get said \`${stderr.trim().split("\n").at(-1)}\``;
}
function apt(args) {
  const command = ["DEBIAN_FRONTEND=noninteractive", "apt-get", ...APT_OPTIONS, ...args];
  return isRoot() ? finish("env", command) : finish("sudo", ["-n", "env", ...command]);
}
function isRoot() {
  return process.getuid?.() === 0;
}

// src/github/steps/prepare-comparison.ts
async function prepareComparison(job, token) {
  const repository = await openCheckout(job.checkout, job.scratch);
  process.chdir(job.checkout);
  const credentials = new Credentials(job.run.serverUrl, token);
  const origin = await Origin.of(repository, job.run, credentials);
  job.commits = await chooseCommits(origin, job.run, job.inputs.base);
  const { base, head } = job.commits;
  await origin.requireFiles(head);
  const plan = await planOf(repository, job.inputs.settings, head);
  async function fetchTheRest() {
    const since = plan.drift && await origin.revision(plan.drift.since, head);
    if (plan.drift && since) job.revisions[plan.drift.since] = since;
    for (const commit of new Set([head, base, since].filter((one) => one !== null))) {
      await origin.requireFiles(commit);
      for (const fault of await fetchAttachments(origin, commit, credentials)) warn(`Could not fetch ${fault}`);
    }
    await fetchExtras(origin, job).catch((error) => warn(`Could not fetch the history. ${error.message}`));
  }
  const [fetched, installed] = await Promise.allSettled([fetchTheRest(), job.inputs.install && install2(plan)]);
  for (const result of [fetched, installed]) if (result.status === "rejected") throw result.reason;
  return plan;
}
async function fetchExtras(origin, { commits, pull, inputs }) {
  const hasNotes = await fetchNotes(origin.repository, { remote: origin.remote, env: origin.env });
  if (hasNotes && commits?.base) await origin.requireAncestry(commits.base, TREND_REACH);
  if (pull && inputs.annotations && await origin.tryRequire(pull.head)) await origin.requireFiles(pull.head);
}
async function install2(plan) {
  for (const [program, reason] of await installTools(plan, info)) {
    const fault = `\`${program}\` is missing and could not be installed: ${reason}.`;
    if (program === "ccache" || program === "perf") info(`${fault} Going on without it.`);
    else throw new HotlineError(`${fault} Add it to the runner's or the container's image.`);
  }
}

// src/github/steps/prepare.ts
var SHORTEST_TOKEN = 8;
async function prepare(token, given) {
  const job = newJob(token, given);
  const api = new Api(job.run, token);
  let cached = false;
  try {
    if (job.inputs.out) job.out = usableFolder(job.inputs.out);
    if (job.run.event.kind === "workflow-run") await prepareRelay(job, job.run.event, api);
    else {
      job.accepted = await isAccepted(job, api);
      if (job.task === "compare" && job.failure === null) cached = (await prepareComparison(job, token)).cache;
    }
  } catch (error) {
    job.failure ??= error instanceof HotlineError ? error.message : `Hotline could not start: ${error}`;
  }
  saveJob(job);
  for (const [name, value] of Object.entries(directions(job, cached, token))) setOutput(name, value);
}
function newJob(token, given) {
  const { GITHUB_EVENT_PATH, RUNNER_TEMP = tmpdir() } = process.env;
  const run = describeRun(process.env, GITHUB_EVENT_PATH ? JSON.parse(readFileSync2(GITHUB_EVENT_PATH, "utf8")) : {});
  const leaking = Object.keys(given).filter((name) => holds(given[name], token));
  const { inputs, mistakes } = parseInputs({ ...given, ...Object.fromEntries(leaking.map((name) => [name, ""])) });
  const faults = [
    ...refusal(run.eventName, inputs),
    ...leaking.map((name) => `The input \`${name}\` holds the token, which the build and the workloads must not get.`),
    ...mistakes
  ];
  const scratch = OwnedFolder.temporary(RUNNER_TEMP).root;
  return {
    run,
    inputs: { ...inputs, merge: typeof inputs.merge === "string" ? inWorkspace(inputs.merge) : inputs.merge },
    name: stepName(inputs.id),
    task: run.event.kind === "workflow-run" ? "relay" : inputs.merge ? "merge" : "compare",
    started: Date.now(),
    scratch,
    checkout: inWorkspace(inputs.checkoutPath),
    out: join2(scratch, "report"),
    commits: null,
    revisions: {},
    pull: run.event.kind === "pull-request" ? run.event : null,
    accepted: false,
    failure: faults.join("\n") || null
  };
}
function inWorkspace(path) {
  return resolve(process.env.GITHUB_WORKSPACE ?? ".", path);
}
function usableFolder(path) {
  checkFolder(inWorkspace(path));
  makeFolder(inWorkspace(path));
  return inWorkspace(path);
}
function refusal(eventName, { settings, merge }) {
  const wantsToBuild = Object.keys(settings).length > 0 || merge !== false;
  if (eventName !== "pull_request_target" && !(eventName === "workflow_run" && wantsToBuild)) return [];
  return [
    `Hotline refuses to build under \`${eventName}\`, where a pull request's code would run with the repository's secrets. Measure on \`pull_request\`. For forks, add a second workflow on \`workflow_run\` whose Hotline step has no settings: it only publishes.`
  ];
}
async function isAccepted({ run: { event }, inputs, pull }, api) {
  const number = event.kind === "merge-group" ? event.number : pull?.number;
  if (!number || inputs.acceptLabel === "") return false;
  return hasLabel(await currentLabels(api, number) ?? pull?.labels ?? [], inputs.acceptLabel);
}
async function prepareRelay(job, measured, api) {
  if (job.failure !== null) return;
  const ranToItsEnd = ["success", "failure", "timed_out"].includes(measured.conclusion);
  if (measured.trigger === "pull_request" && ranToItsEnd) job.pull = await pullRequestOfRun(api, measured);
  if (job.pull === null) {
    info("Nothing to publish: that run did not measure the newest commit of an open pull request.");
    job.task = "none";
    return;
  }
  job.started = measured.started;
  job.accepted = hasLabel(job.pull.labels, job.inputs.acceptLabel);
  const { downloadReport } = await import("./artifact-NK5WVPY5.js");
  OwnedFolder.at(inbox(job)).write("report.json", await downloadReport(api, measured.id, job.name));
}
function directions(job, cached, token) {
  const { run, inputs, name, task, commits } = job;
  const measures = task === "compare" || task === "merge";
  const uploads = inputs.artifact === "auto" ? !isEnterpriseServer(run) && !isGitea(run) : inputs.artifact === "true";
  const shard = inputs.settings.shard?.match(/\d+/g) ?? [];
  return {
    scratch: job.scratch,
    measure: measures ? "true" : "",
    withheld: Object.keys(process.env).filter((variable) => holds(process.env[variable], token)).join(" "),
    ...cached && commits ? cacheSettings(name, shard.join("/"), commits) : {},
    "cache-save": cached && isTrusted(job) ? "true" : "",
    "shards-pattern": task === "merge" && inputs.merge === true ? shardArtifact(name, "*") : "",
    "shards-path": inbox(job),
    "artifact-name": !measures || !uploads ? "" : isShard(job) ? shardArtifact(name, shard[0] ?? "0") : name,
    "artifact-path": job.out
  };
}
function holds(text, token) {
  return token.length >= SHORTEST_TOKEN && text !== void 0 && text.includes(token);
}
export {
  prepare
};
