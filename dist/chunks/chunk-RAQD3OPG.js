import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  pullRequestOf
} from "./chunk-MVYZK3QG.js";
import {
  warn
} from "./chunk-VXU4T7MS.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";

// src/github/api.ts
import { setTimeout as sleep } from "node:timers/promises";
var ATTEMPTS = 4;
var REQUEST_SECONDS = 60;
var LONGEST_WAIT_SECONDS = 120;
var Api = class {
  constructor(run, token, wait = (seconds) => sleep(seconds * 1e3)) {
    this.run = run;
    this.token = token;
    this.wait = wait;
    const [owner = "", repo = ""] = run.repository.split("/");
    this.repo = { owner, repo };
  }
  run;
  token;
  wait;
  repo;
  client;
  /**
   * Repeats all of `work` after a passing fault. Octokit's own retries repeat one request, which would post twice
   * after a lost reply, or overwrite what a newer run wrote during the wait.
   */
  async persist(work) {
    this.client ??= this.connect();
    const octokit = await this.client;
    for (let attempt = 1; ; attempt++) {
      try {
        return await work(octokit);
      } catch (error) {
        const seconds = secondsToWait(error, attempt);
        if (seconds === null || seconds > LONGEST_WAIT_SECONDS || attempt === ATTEMPTS) throw error;
        await this.wait(seconds);
      }
    }
  }
  /** Turns a fault into an error that says what failed and, after a refusal, which permission is missing. */
  async orFail(task, permission, work) {
    try {
      return await work();
    } catch (error) {
      if (error instanceof HotlineError) throw error;
      const advice = isRefusal(error) ? ` ${this.adviceOn(permission)}` : "";
      throw new HotlineError(`Could not ${task}: ${describeFault(error)}.${advice}`);
    }
  }
  /** The verdict never depends on the API, so a fault that lasts is a warning, and gives null. */
  orWarn(task, permission, work) {
    return this.orFail(task, permission, work).catch((error) => {
      warn(error.message);
      return null;
    });
  }
  adviceOn(permission) {
    const { event } = this.run;
    return event.kind === "pull-request" && event.fork !== null && permission.endsWith("write") ? `Forks get a token without \`${permission}\`: add the second workflow, on workflow_run.` : `Give the job the permission \`${permission}\`.`;
  }
  async connect() {
    const { getOctokit } = await import("./github-77TKDKWN.js");
    const octokit = getOctokit(this.token, { baseUrl: this.run.apiUrl, userAgent: "hotline" });
    octokit.hook.before("request", (options) => {
      options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_SECONDS * 1e3) };
    });
    return octokit;
  }
};
function statusOf(error) {
  return error.status;
}
function isRefusal(error) {
  return [401, 403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error);
}
function describeFault(error) {
  const { message, status, response } = error;
  const reason = (message.split(/\n| - https?:/)[0] ?? "").slice(0, 300).replace(/\.$/, "");
  return response ? `${reason} (HTTP ${status})` : reason;
}
function isRateLimit({ status, message, response }) {
  const limited = response?.headers["retry-after"] || response?.headers["x-ratelimit-remaining"] === "0";
  return status === 429 || status === 403 && (Boolean(limited) || /rate limit/i.test(message));
}
function secondsToWait(error, attempt) {
  const limited = isRateLimit(error);
  if (!limited && (error.status ?? 0) < 500) return null;
  const headers = error.response?.headers ?? {};
  if (/^\d+$/.test(headers["retry-after"] ?? "")) return Number(headers["retry-after"]);
  if (!limited) return 2 ** (attempt - 1);
  const reset = headers["x-ratelimit-remaining"] === "0" ? Number(headers["x-ratelimit-reset"]) : 0;
  return reset ? Math.max(reset - Date.now() / 1e3, 0) + 1 : 60;
}

// src/github/pulls.ts
async function readPullRequest(api, octokit, number) {
  return pullRequestOf((await octokit.rest.pulls.get({ ...api.repo, pull_number: number })).data);
}
function currentLabels(api, number) {
  return api.orWarn(
    `read the labels of #${number}`,
    "pull-requests: read",
    () => api.persist(async (octokit) => (await readPullRequest(api, octokit, number)).labels)
  );
}
async function pullRequestOfRun(api, run) {
  if (run.headRepository === null) return null;
  const head = `${run.headRepository.split("/")[0]}:${run.branch}`;
  const query = { ...api.repo, state: "open", head, per_page: 100 };
  const open = await api.orFail(
    "look for the pull request",
    "pull-requests: write",
    () => api.persist((octokit) => octokit.paginate(octokit.rest.pulls.list, query))
  );
  const pull = open.find(({ head: head2 }) => head2.sha === run.head && head2.repo?.full_name === run.headRepository);
  return pull ? pullRequestOf(pull) : null;
}

export {
  Api,
  statusOf,
  isRefusal,
  readPullRequest,
  currentLabels,
  pullRequestOfRun
};
