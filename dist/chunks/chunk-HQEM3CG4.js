import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  HotlineError
} from "./chunk-K2324SU3.js";

// src/history/commits.ts
var DEFAULT_LAST = 20;
async function selectCommits(repository, selection) {
  const { range, match } = selection;
  const tagged = selection.tags || match !== void 0;
  const last = selection.last ?? (tagged || range ? Infinity : DEFAULT_LAST);
  const tags = await tagsOf(repository, match);
  const walk = tagged ? ["--date-order"] : ["--first-parent", ...last < Infinity ? [`--max-count=${last}`] : []];
  const revisions = range === void 0 && tagged ? ["--tags"] : ["--end-of-options", await checked(repository, range)];
  const format = ["-z", "--no-show-signature", "--encoding=UTF-8", "--format=%H%n%cI%n%s"];
  const commits = (await repository.list(["log", ...format, ...walk, ...revisions, "--"])).map((entry) => entry.split("\n")).filter(([commit = ""]) => !tagged || tags.has(commit)).slice(0, last).map(([commit = "", date = "", subject = ""]) => {
    return { commit, label: tags.get(commit) ?? commit.slice(0, 7), subject, date };
  });
  if (commits.length > 0) return commits.reverse();
  const place = range === void 0 ? "This repository" : `\`${range}\``;
  if (!tagged) throw new HotlineError(`${place} holds no commit. Name the older end first, as in \`v1.0..main\`.`);
  const wanted = match === void 0 ? "tag" : `tag that matches \`${match}\``;
  throw new HotlineError(`${place} holds no ${wanted}. \`git fetch --tags\` gets those of the remote.`);
}
async function tagsOf(repository, glob = "*") {
  const format = "--format=%(refname:strip=2)";
  const names = await repository.git(["tag", "--list", "--no-column", "--sort=version:refname", format, "--", glob]);
  if (names === "") return /* @__PURE__ */ new Map();
  const input = names.replace(/^.+$/gm, "refs/tags/$&^{commit} $&");
  const peeled = await repository.git(["cat-file", "--batch-check=%(objectname) %(rest)"], { input });
  return new Map(peeled.split("\n").map((line) => line.split(" ")));
}
async function checked(repository, range = "HEAD") {
  const ends = range.includes("..") ? range.split(/\.{2,3}/).map((end) => end || "HEAD") : [range];
  for (const end of ends) await repository.resolve(end);
  return range;
}

export {
  DEFAULT_LAST,
  selectCommits
};
