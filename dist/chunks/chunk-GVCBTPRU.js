import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  breachesIn,
  compare,
  findingOf,
  hasBudget,
  isExact,
  isSameBudget,
  narrowedTo,
  recheck,
  restsOnLibraries
} from "./chunk-T2JJW5DP.js";
import {
  labelled
} from "./chunk-SALVUBG2.js";
import {
  planOf
} from "./chunk-HBGPM2A7.js";
import {
  Repository
} from "./chunk-I4H5FBYA.js";
import {
  reasonOf
} from "./chunk-EJFZR5NZ.js";
import {
  largest
} from "./chunk-Q2GDFJVG.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";

// src/analysis/history/bisection.ts
async function narrow(graph, test) {
  const suspects = new Map(graph);
  const skipped = /* @__PURE__ */ new Set();
  for (let commit = nextToTest(suspects, skipped); commit; commit = nextToTest(suspects, skipped)) {
    const finding = await test(commit);
    if (finding === "skipped") {
      skipped.add(commit);
      continue;
    }
    const ancestry = ancestryOf(suspects, commit);
    for (const suspect of suspects.keys())
      if (ancestry.has(suspect) === (finding === "within")) suspects.delete(suspect);
  }
  return [...suspects.keys()];
}
function nextToTest(suspects, skipped) {
  const weights = weigh(suspects);
  const posts = [0, suspects.size, ...[...skipped].flatMap((commit) => weights.get(commit) ?? [])];
  const untested = [...weights].filter(([commit, weight]) => !skipped.has(commit) && weight < suspects.size);
  return largest(untested, ([, weight]) => Math.min(...posts.map((post) => Math.abs(post - weight))))?.[0];
}
function weigh(suspects) {
  const weights = /* @__PURE__ */ new Map();
  for (const [commit, parents] of suspects) {
    const [weight = 0, ...others] = parents.flatMap((parent) => weights.get(parent) ?? []);
    weights.set(commit, others.length > 0 ? ancestryOf(suspects, commit).size : weight + 1);
  }
  return weights;
}
function ancestryOf(graph, commit) {
  const ancestry = /* @__PURE__ */ new Set([commit]);
  for (const child of ancestry)
    for (const parent of graph.get(child) ?? []) if (graph.has(parent)) ancestry.add(parent);
  return ancestry;
}

// src/commands/bisect-search.ts
async function findCause(search, good, whole, breaches) {
  const bad = whole.head.commit;
  const graph = await graphOf(search.repository, good, bad);
  const checksAt = /* @__PURE__ */ new Map([[bad, breaches]]);
  const suspects = await narrow(graph, async (commit2) => {
    const { checks, report } = await judge(search, { good, commit: commit2 }, whole, breaches);
    const finding = findingOf(checks);
    const reason = report.errors[0] ? reasonOf(report.errors[0]) : "It lacks the binary that the budget is for.";
    search.note({ commit: commit2, subject: report.head.subject, finding, reason: finding === "skipped" ? reason : null });
    checksAt.set(commit2, checks);
    return finding;
  });
  const commit = suspects.at(-1) ?? bad;
  const budgets = checksAt.get(commit)?.filter(({ broken }) => broken) ?? [];
  const parents = suspects.toReversed().flatMap((suspect) => graph.get(suspect) ?? []);
  const [inside, outside] = [true, false].map(
    (wanted) => parents.filter((parent) => (graph.has(parent) || parent === good) === wanted)
  );
  const before = inside?.find((parent) => !suspects.includes(parent)) ?? good;
  for (const tip of outside ?? []) {
    const cause = await findOnBranch(search, good, tip, budgets);
    if (cause) return cause;
  }
  return { before, unmeasured: suspects.slice(0, -1), commit, budgets };
}
async function graphOf(repository, good, bad) {
  const walk = ["rev-list", "--ancestry-path", "--topo-order", "--reverse", "--parents", `${good}..${bad}`];
  const lines = (await repository.git(walk)).split("\n").map((line) => line.split(" "));
  return new Map(lines.map(([commit = "", ...parents]) => [commit, parents]));
}
async function findOnBranch(search, good, tip, budgets) {
  const fork = await search.repository.tryGit(["merge-base", good, tip]);
  if (fork === null || fork === tip) return null;
  const { report } = await search.trial(fork, tip, narrowedTo(budgets, search.plan));
  const breaches = breachesIn(report).filter((check) => budgets.some((budget) => isSameBudget(budget, check)));
  return breaches.length > 0 ? findCause(search, fork, report, breaches) : null;
}
async function judge(search, { good, commit }, whole, breaches) {
  const plan = { ...narrowedTo(breaches, search.plan), explain: "never", requireBaseline: false };
  if (breaches.every((check) => isExact(check, whole))) {
    const { report: report2 } = await search.trial(null, commit, plan);
    const checks2 = breaches.map((check) => recheck(check, report2));
    const broken = checks2.filter((check) => check.broken);
    if (broken.length === 0 || !broken.every((check) => restsOnLibraries(check, whole, report2)))
      return { checks: checks2, report: report2 };
  }
  const { report } = await search.trial(good, commit, plan);
  const unchecked = (check) => ({ ...recheck(check, report), excess: 0, broken: false });
  const checks = breaches.map(
    (check) => report.budgets.find((other) => isSameBudget(check, other)) ?? unchecked(check)
  );
  return { checks, report };
}

// src/commands/bisect.ts
async function bisect({
  good,
  bad,
  onStep,
  ...request
}) {
  const repository = await Repository.open(request.cwd);
  const [first, last] = await endsOf(repository, good, bad);
  const plan = { ...await planOf(repository, request.settings, last), shard: null };
  if (!hasBudget(plan))
    throw new HotlineError(
      "There is no budget to bisect. Give one, as in `--max-instructions 1%` or `--max-size 4KiB`."
    );
  const steps = [];
  const search = {
    repository,
    plan,
    trial: (base, head, narrowed) => {
      const progress = labelled(request.progress, head.slice(0, 7));
      return compare({ ...request, base, head, reference: last, plan: narrowed, progress });
    },
    note: (step) => {
      steps.push(step);
      onStep?.(step);
    }
  };
  const whole = await search.trial(first, last, plan);
  const breaches = breachesIn(whole.report);
  if (breaches.length === 0) throw new HotlineError(whyNothingBroke(whole.report, good, bad));
  const { before, commit, budgets, ...cause } = await findCause(search, first, whole.report, breaches);
  const { report, profiles } = before === first && commit === last ? whole : await search.trial(before, commit, plan);
  const unmeasured = cause.unmeasured.flatMap((skipped) => steps.find((step) => step.commit === skipped) ?? []);
  const subject = await repository.subject(commit);
  return { bisection: { schema: 1, commit, subject, unmeasured, budgets, steps, report }, profiles };
}
async function endsOf(repository, good, bad) {
  const [first, last] = [await repository.resolve(good), await repository.resolve(bad)];
  if (first !== last && await repository.tryGit(["merge-base", first, last]) === first) return [first, last];
  const advice = "Name the older, good commit first. In a shallow clone, run `git fetch --unshallow`.";
  throw new HotlineError(`\`${good}\` is not an ancestor of \`${bad}\`. ${advice}`);
}
function whyNothingBroke({ errors: [error], warnings, budgets }, good, bad) {
  if (error) {
    const culprit = error.side === null ? "" : `\`${error.side === "base" ? good : bad}\` cannot be measured. `;
    return `${culprit}${reasonOf(error)} ${error.advice ?? ""}`.trimEnd();
  }
  if (budgets.some(({ broken }) => broken)) return `\`${good}\` is over budget already. Name an older commit as good.`;
  const unknown = warnings.find(({ code }) => code === "no-baseline" || code === "no-drift-baseline");
  if (unknown) return `\`${bad}\` cannot be held to the budget from \`${good}\`. ${unknown.message}`;
  return `\`${bad}\` is within budget against \`${good}\`, so there is nothing to find. Tighten the budget, or name an older commit as good.`;
}

export {
  bisect
};
