import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  Api,
  isRefusal,
  readPullRequest,
  statusOf
} from "./chunk-RAQD3OPG.js";
import {
  blobUrlOf,
  withoutCommands
} from "./chunk-YERSRSAP.js";
import {
  followCosts,
  hasLabel,
  isGitea,
  withAcceptance
} from "./chunk-MVYZK3QG.js";
import {
  inbox,
  isGated,
  isShard,
  isTrusted
} from "./chunk-OYJ2ZBZI.js";
import {
  notice,
  setFailed,
  setOutput,
  warning
} from "./chunk-VXU4T7MS.js";
import "./chunk-73SJFKR2.js";
import {
  trustCheckout
} from "./chunk-M3NXK3GU.js";
import {
  failedReport
} from "./chunk-NYXKWW7M.js";
import "./chunk-XPOBXEV5.js";
import {
  readProfiles,
  readReport
} from "./chunk-IXFRPZK6.js";
import {
  renderText
} from "./chunk-TGXOT7UR.js";
import "./chunk-7PYWV3F7.js";
import "./chunk-SXMKGVJR.js";
import {
  Repository
} from "./chunk-I4H5FBYA.js";
import "./chunk-EJFZR5NZ.js";
import {
  writeReport
} from "./chunk-LUHP4U6I.js";
import "./chunk-O5ZDQZZH.js";
import "./chunk-7TEWU7YJ.js";
import "./chunk-SQJFXRXV.js";
import {
  headline,
  movedNothing,
  renderMarkdown
} from "./chunk-22VX2AX4.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-UYJAVDCH.js";
import "./chunk-AO3YYM4D.js";
import {
  diffLines
} from "./chunk-BG76LHKF.js";
import "./chunk-AGC7S6NN.js";
import "./chunk-I2ZXZJQD.js";
import {
  signed
} from "./chunk-KOU3D366.js";
import {
  isCompared
} from "./chunk-CSXVO7SX.js";
import "./chunk-AOSYDMUZ.js";
import {
  change,
  percentOf
} from "./chunk-FVMYYQIV.js";
import "./chunk-Q2GDFJVG.js";
import {
  HotlineError,
  failureOf
} from "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-S4DYVDKI.js";
import "./chunk-CRB4V5JH.js";
import "./chunk-MOQ22KMB.js";

// src/github/steps/publish.ts
import { appendFileSync } from "node:fs";
import { join } from "node:path";

// src/github/annotations.ts
var MOST = 5;
var MESSAGE_LIMIT = 4096;
async function annotate({ commits, pull, checkout, scratch }, report) {
  const marked = [
    { annotations: costliestEdits(report), mark: report.verdict === "fail" ? warning : notice },
    { annotations: editsNotRun(report), mark: notice }
  ];
  for (const { mark, annotations: measured } of marked) {
    let annotations = measured;
    if (annotations.length > 0 && commits && pull && pull.head !== commits.head) {
      trustCheckout(checkout, scratch);
      annotations = await renumber(annotations, new Repository(checkout), commits.head, pull.head);
    }
    for (const { file, line, title, message } of annotations) mark(message, { file, startLine: line, title });
  }
}
function editsNotRun({ reach }) {
  return (reach?.missed ?? []).slice(0, MOST).map(({ name, file, line }) => ({
    file,
    line,
    title: "Not measured",
    message: `No workload ran ${name}, so the cost of this edit is not known.`
  }));
}
function costliestEdits({ workloads }) {
  const costs = workloads.flatMap(
    ({ name, functions }) => functions.flatMap((row) => row.lines.map((line) => ({ ...line, workload: name, inside: row.name })))
  ).flatMap(({ line, delta, ...rest }) => rest.edited && line && delta && delta > 0 ? { ...rest, line, delta } : []).sort((a, b) => b.delta - a.delta);
  const annotations = /* @__PURE__ */ new Map();
  for (const { file, line, delta, workload, inside, library } of costs) {
    const routines = library.slice(0, 2).map((charge) => `${signed(charge.delta ?? 0)} in ${charge.name}`);
    const sentence = [`${workload}: ${signed(delta)} instructions in ${inside}`, ...routines].join(" \xB7 ");
    const known = annotations.get(`${line}:${file}`);
    if (known) known.message = `${known.message}
${sentence}`;
    else annotations.set(`${line}:${file}`, { file, line, title: `${signed(delta)} instructions`, message: sentence });
  }
  return [...annotations.values()].slice(0, MOST).map((one) => ({ ...one, message: one.message.slice(0, MESSAGE_LIMIT) }));
}
async function renumber(annotations, repository, from, to) {
  const textAt = async (commit, file) => Buffer.from(await repository.readFile(commit, file) ?? []).toString("latin1");
  const moved = [];
  for (const annotation of annotations) {
    const line = lineIn(await textAt(to, annotation.file), await textAt(from, annotation.file), annotation.line);
    if (line !== null) moved.push({ ...annotation, line });
  }
  return moved;
}
function lineIn(target, source, line) {
  let [inSource, inTarget] = [0, 0];
  for (const { count: lines, added, removed } of diffLines(source, target, { timeout: 5e3 }) ?? []) {
    if (!added && line <= inSource + lines) return removed ? null : inTarget + line - inSource;
    if (!added) inSource += lines;
    if (!removed) inTarget += lines;
  }
  return null;
}

// src/github/stamp.ts
function markerOf(name) {
  return `<!-- ${name} `;
}
function stampLine(name, stamp) {
  return `${markerOf(name)}${JSON.stringify(stamp)} -->
`;
}
function readStamp(name, body) {
  try {
    const { head, started, costs, earlier } = JSON.parse(body.slice(markerOf(name).length, body.indexOf(" -->")));
    if (typeof head !== "string" || typeof started !== "number") return null;
    return { head, started, costs: costs ?? null, earlier: earlier ?? null };
  } catch {
    return null;
  }
}

// src/github/comment.ts
var COMMENT_LIMIT = 65536;
var ROUNDS = 5;
var Thread = class {
  constructor(api, number, name) {
    this.api = api;
    this.number = number;
    this.name = name;
  }
  api;
  number;
  name;
  author;
  lastStamp() {
    return this.api.persist(async (octokit) => (await this.ownComments(octokit))[0]?.stamp ?? null);
  }
  /** Gives the comment's address, or null when there is no comment or the pull request has moved on. */
  publish({ stamp, render, create }) {
    const line = stampLine(this.name, stamp);
    const body = line + render(COMMENT_LIMIT - line.length);
    return this.api.persist((octokit) => this.settle(octokit, { stamp, body }, create));
  }
  /** Runs that race all aim at the same end: the oldest comment, with the newest run's text. Each checks its writes. */
  async settle(octokit, ours, create) {
    let url = null;
    let created = null;
    for (let round = 0; round < ROUNDS; round++) {
      const comments = await this.ownComments(octokit);
      const [kept, ...doubles] = comments;
      const { head } = await readPullRequest(this.api, octokit, this.number);
      const newest = [...comments, ours].filter(({ stamp }) => stamp?.head === head).reduce((best, next) => isOlder(next, best) ? best : next, null);
      url = head === ours.stamp.head ? kept?.url ?? created : null;
      if (kept && newest && kept.body.trim() !== newest.body.trim()) await this.update(octokit, kept, newest.body);
      else if (doubles.length > 0) for (const double of doubles) await this.remove(octokit, double);
      else if (!kept && newest && create && !created) created = await this.create(octokit, newest.body);
      else break;
    }
    return url;
  }
  async ownComments(octokit) {
    this.author ??= await this.whoAmI(octokit);
    const thread = { ...this.api.repo, issue_number: this.number, per_page: 100 };
    return (await octokit.paginate(octokit.rest.issues.listComments, thread)).filter(({ user, body }) => user?.login === this.author && body?.startsWith(markerOf(this.name))).map(({ id, html_url, body = "" }) => ({ id, url: html_url, body, stamp: readStamp(this.name, body) })).sort((a, b) => a.id - b.id);
  }
  /** An app's token, which the workflow's own is, may not ask for `/user`. Posting a comment corrects a wrong guess. */
  async whoAmI(octokit) {
    try {
      return (await octokit.rest.users.getAuthenticated()).data.login;
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
    if (isGitea(this.api.run)) return "gitea-actions";
    const answer = await octokit.graphql("{ viewer { login } }").catch(() => null);
    return `${answer?.viewer?.login.replace("[bot]", "") ?? "github-actions"}[bot]`;
  }
  async create(octokit, body) {
    const { data } = await octokit.rest.issues.createComment({ ...this.api.repo, issue_number: this.number, body });
    this.author = data.user?.login ?? this.author;
    return data.html_url;
  }
  async update(octokit, { id }, body) {
    await octokit.rest.issues.updateComment({ ...this.api.repo, comment_id: id, body }).catch(unlessDeleted);
  }
  async remove(octokit, { id }) {
    await octokit.rest.issues.deleteComment({ ...this.api.repo, comment_id: id }).catch(unlessDeleted);
  }
};
function isOlder(comment2, than) {
  return (comment2.stamp?.started ?? 0) < (than?.stamp?.started ?? 0);
}
function unlessDeleted(error) {
  if (statusOf(error) !== 404) throw error;
}

// src/github/outputs.ts
function deltasOf({ verdict, workloads, sizes }) {
  const sound = verdict !== "error";
  const instructions = sum(sound ? workloads.map(({ metrics }) => metrics.instructions) : []);
  const size = sum(sound ? sizes.filter(isCompared).map(({ total }) => change(total.base ?? 0, total.head ?? 0)) : []);
  return {
    "instructions-delta": String(instructions.delta ?? ""),
    "instructions-percent": percent(instructions),
    "size-delta": String(size.delta ?? ""),
    "size-percent": percent(size)
  };
}
function sum(changes) {
  const compared = changes.filter(({ delta }) => delta !== null);
  const total = (side) => compared.reduce((sofar, one) => sofar + (one[side] ?? 0), 0);
  return compared.length > 0 ? change(total("base"), total("head")) : change(null, null);
}
function percent(total) {
  const share = percentOf(total);
  return share === null ? "" : String(Number(share.toFixed(6)));
}

// src/github/status.ts
var DESCRIPTION_LIMIT = 140;
function statusContext(name, { event, eventName }) {
  return event.kind === "push" || event.kind === "other" ? `${name} (${eventName})` : name;
}
async function setStatus(api, { commit, context, verdict, gated, headline: headline2, url }) {
  const state = verdict === "error" ? "error" : verdict === "fail" && gated ? "failure" : "success";
  const status = { sha: commit, context, state, description: describe(headline2), target_url: url };
  await api.orWarn(
    "set the commit status",
    "statuses: write",
    () => api.persist((octokit) => octokit.rest.repos.createCommitStatus({ ...api.repo, ...status }))
  );
}
function describe(headline2) {
  const text = headline2.replace(/[\u{10000}-\u{10FFFF}\p{Surrogate}]/gu, "").trim();
  return text.length > DESCRIPTION_LIMIT ? `${text.slice(0, DESCRIPTION_LIMIT - 1)}\u2026` : text;
}

// src/github/steps/publish.ts
var SUMMARY_LIMIT = 1e6;
async function publish(job, token, results) {
  const { run, inputs } = job;
  const api = new Api(run, token);
  const artifactUrl = run.event.kind === "workflow-run" ? `${run.event.url}#artifacts` : results.artifactUrl;
  const links = { blobUrl: blobUrlOf(run), artifactUrl };
  const loaded = await load(job, results).catch((error) => {
    job.failure = failureOf(error).message.replaceAll(`${inbox(job)}/`, "");
    return failedReport(failureOf(new HotlineError(job.failure)));
  });
  const { report, commentUrl } = await comment(job, api, withAcceptance(loaded, await isAccepted(job, api)), links);
  await withoutCommands(() => process.stdout.write(renderText(report, { color: true, columns: 120 })));
  if (!isShard(job)) {
    summarise(report, links);
    if (inputs.status) await postStatus(job, api, report, commentUrl);
    if (inputs.annotations && job.task !== "relay") await annotate(job, report);
    if (inputs.record && isTrusted(job)) await (await import("./history-UJGVYWF7.js")).recordHistory(job, report, token);
  }
  if (!results.measured || report.verdict !== loaded.verdict || report.warnings !== loaded.warnings) {
    writeReport(job.out, { report, profiles: await readProfiles(job.out, report) }, links);
  }
  conclude(job, report, commentUrl);
}
async function load(job, { measured }) {
  if (job.failure !== null) throw new HotlineError(job.failure);
  if (job.task === "relay") return readReport(inbox(job));
  if (measured) return readReport(job.out);
  throw new HotlineError("Hotline stopped before it had a result. The job's log may tell why.");
}
async function isAccepted({ pull, inputs, accepted }, api) {
  if (pull === null || inputs.acceptLabel === "") return accepted;
  const now = await api.persist((octokit) => readPullRequest(api, octokit, pull.number)).catch(() => null);
  return now ? hasLabel(now.labels, inputs.acceptLabel) : accepted;
}
async function comment(job, api, judged, links) {
  const { pull, inputs, started } = job;
  let report = judged;
  if (pull === null || inputs.comment === "never" || isShard(job)) return { report, commentUrl: null };
  const thread = new Thread(api, pull.number, job.name);
  const commentUrl = await api.orWarn("comment on the pull request", "pull-requests: write", async () => {
    const { warnings, ...costs } = followCosts(judged, pull.head, await thread.lastStamp());
    if (warnings.length > 0) report = { ...judged, warnings: [...warnings, ...judged.warnings] };
    return thread.publish({
      stamp: { head: pull.head, started, ...costs },
      render: (limit) => renderMarkdown(report, { ...links, limit }),
      create: inputs.comment === "always" || !movedNothing(report)
    });
  });
  return { report, commentUrl };
}
function summarise(report, links) {
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary) appendFileSync(summary, renderMarkdown(report, { ...links, limit: SUMMARY_LIMIT }));
}
async function postStatus(job, api, report, commentUrl) {
  const { run, pull, commits } = job;
  if (job.task === "relay" && pull === null) return;
  await setStatus(api, {
    commit: pull?.head ?? commits?.head ?? run.commit,
    context: statusContext(job.name, run),
    verdict: report.verdict,
    gated: isGated(job),
    headline: headline(report),
    url: commentUrl ?? (run.event.kind === "workflow-run" ? run.event.url : run.url)
  });
}
function conclude(job, report, commentUrl) {
  const outputs = {
    verdict: report.verdict,
    headline: headline(report),
    ...deltasOf(report),
    "report-path": join(job.out, "report.json"),
    "report-directory": job.out,
    "comment-url": commentUrl ?? ""
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
  if (job.task === "relay" && job.failure === null) return;
  if (report.verdict === "error") setFailed(report.errors[0]?.message ?? outputs.headline);
  if (report.verdict !== "fail" || !isGated(job) || isShard(job)) return;
  const { acceptLabel } = job.inputs;
  setFailed(outputs.headline + (job.pull && acceptLabel ? `. To accept the cost, add the label ${acceptLabel}.` : ""));
}
export {
  publish
};
