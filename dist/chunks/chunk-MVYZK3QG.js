import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  withVerdict
} from "./chunk-XPOBXEV5.js";
import {
  warning
} from "./chunk-SXMKGVJR.js";
import {
  digest
} from "./chunk-AGC7S6NN.js";
import {
  formatOf,
  labelOf,
  signed
} from "./chunk-KOU3D366.js";
import {
  isSampled,
  isSizeMetric
} from "./chunk-CRB4V5JH.js";

// src/github/names.ts
function shortDigest(...parts) {
  return digest(JSON.stringify(parts)).slice(0, 10);
}
function stepName(id) {
  if (id === "") return "hotline";
  const plain = id.replace(/[^\w.+-]/g, "-").replace(/-+/g, "-").slice(0, 60);
  return plain === id ? `hotline-${id}` : `hotline-${plain}-${shortDigest(id)}`;
}
function shardArtifact(name, shard) {
  return `${name}@shard-${shard}`;
}

// src/github/accept.ts
var MOST_COSTS = 200;
var MOST_WARNINGS = 5;
function hasLabel(labels, label) {
  return label !== "" && labels.some((name) => name.toLowerCase() === label.toLowerCase());
}
function withAcceptance(report, accepted) {
  return report.verdict === "error" ? report : withVerdict(report, { accepted });
}
function followCosts(report, head, last) {
  const earlier = last?.head === head && last.earlier ? last.earlier : last?.costs ?? null;
  const isWatched = report.verdict === "accepted" && earlier !== null;
  const grown = isWatched ? brokenIn(report).flatMap((check) => growthOf(check, earlier, report)) : [];
  const costs = Object.fromEntries(brokenIn(report).map((check) => [keyOf(check), costOf(check)]));
  return {
    warnings: grown.slice(0, MOST_WARNINGS),
    costs: report.verdict === "error" ? last?.costs ?? null : costs,
    earlier: grown.length > 0 ? earlier : null
  };
}
function brokenIn({ budgets }) {
  return budgets.filter(({ broken }) => broken).slice(0, MOST_COSTS);
}
function keyOf({ kind, metric, subject }) {
  return shortDigest(kind, metric, subject);
}
function costOf({ kind, value }) {
  return (kind === "ceiling" ? value.head : value.delta) ?? 0;
}
function growthOf(check, earlier, { workloads }) {
  const { kind, metric, subject } = check;
  const [before, now] = [earlier[keyOf(check)], costOf(check)];
  const show = (value) => kind === "ceiling" ? formatOf(metric)(value) : signed(value, formatOf(metric));
  const spread = isSizeMetric(metric) ? 0 : workloads.find(({ name }) => name === subject)?.spread ?? 0;
  if (typeof before === "number" && (isSampled(metric) || now - before <= spread)) return [];
  const figures = { before: typeof before === "number" ? show(before) : null, now: show(now) };
  return [warning("cost-grew", { label: labelOf(metric), subject, ...figures })];
}

// src/github/event.ts
function describeRun(env, payload) {
  const eventName = env.GITHUB_EVENT_NAME ?? "";
  const repository = env.GITHUB_REPOSITORY ?? "";
  const serverUrl = (env.GITHUB_SERVER_URL || "https://github.com").replace(/\/$/, "");
  const apiUrl = (env.GITHUB_API_URL || "https://api.github.com").replace(/\/$/, "");
  const isDefaultBranch = env.GITHUB_REF === `refs/heads/${payload.repository?.default_branch}`;
  return {
    event: eventOf(env, payload),
    eventName,
    repository,
    serverUrl,
    apiUrl,
    url: `${serverUrl}/${repository}/actions/runs/${isGitea({ apiUrl }) ? env.GITHUB_RUN_NUMBER : env.GITHUB_RUN_ID}`,
    commit: env.GITHUB_SHA ?? "",
    onDefaultBranch: eventName === "schedule" || ["push", "workflow_dispatch"].includes(eventName) && isDefaultBranch
  };
}
function isGitea({ apiUrl }) {
  return apiUrl.endsWith("/api/v1");
}
function isEnterpriseServer({ apiUrl }) {
  return apiUrl.endsWith("/api/v3");
}
function pullRequestOf({ number, head, labels }) {
  return { number, head: head.sha, labels: (labels ?? []).map(({ name }) => name) };
}
function eventOf(env, payload) {
  const { pull_request: pull, merge_group: group, workflow_run: run } = payload;
  if (env.GITHUB_EVENT_NAME === "workflow_run" && run) {
    return {
      kind: "workflow-run",
      id: run.id,
      url: run.html_url,
      trigger: run.event,
      conclusion: run.conclusion,
      started: Date.parse(run.run_started_at),
      head: run.head_sha,
      branch: run.head_branch,
      headRepository: run.head_repository?.full_name ?? null
    };
  }
  if (pull) {
    const source = pull.head.repo?.full_name ?? "a deleted fork";
    const fork = source === env.GITHUB_REPOSITORY ? null : source;
    const { sha: base, ref: baseBranch } = pull.base;
    return { kind: "pull-request", ...pullRequestOf(pull), base, baseBranch, fork };
  }
  if (group) {
    const number = group.head_ref.match(/\/pr-(\d+)-[0-9a-f]+$/)?.[1];
    return { kind: "merge-group", base: group.base_sha, head: group.head_sha, number: number ? Number(number) : null };
  }
  return env.GITHUB_EVENT_NAME === "push" ? { kind: "push", before: payload.before ?? "" } : { kind: "other" };
}

export {
  shortDigest,
  stepName,
  shardArtifact,
  hasLabel,
  withAcceptance,
  followCosts,
  describeRun,
  isGitea,
  isEnterpriseServer,
  pullRequestOf
};
