import { HotlineError } from "../model/errors.js";
import type { HistoryEntry } from "../model/history.js";
import type { Selection } from "../model/request.js";
import type { Repository } from "../system/git.js";

export const DEFAULT_LAST = 20;

export type Commit = Omit<HistoryEntry, "record" | "skipped">;

/** Oldest first. Without tags it follows first parents, so a merged branch is one step. */
export async function selectCommits(repository: Repository, selection: Selection): Promise<Commit[]> {
  const { range, match } = selection;
  const tagged = selection.tags || match !== undefined;
  const last = selection.last ?? (tagged || range ? Infinity : DEFAULT_LAST);
  const tags = await tagsOf(repository, match);
  const walk = tagged ? ["--date-order"] : ["--first-parent", ...(last < Infinity ? [`--max-count=${last}`] : [])];
  const revisions = range === undefined && tagged ? ["--tags"] : ["--end-of-options", await checked(repository, range)];
  const format = ["-z", "--no-show-signature", "--encoding=UTF-8", "--format=%H%n%cI%n%s"];
  const commits = (await repository.list(["log", ...format, ...walk, ...revisions, "--"]))
    .map((entry) => entry.split("\n"))
    .filter(([commit = ""]) => !tagged || tags.has(commit))
    .slice(0, last)
    .map(([commit = "", date = "", subject = ""]) => {
      return { commit, label: tags.get(commit) ?? commit.slice(0, 7), subject, date };
    });
  if (commits.length > 0) return commits.reverse();
  const place = range === undefined ? "This repository" : `\`${range}\``;
  if (!tagged) throw new HotlineError(`${place} holds no commit. Name the older end first, as in \`v1.0..main\`.`);
  const wanted = match === undefined ? "tag" : `tag that matches \`${match}\``;
  throw new HotlineError(`${place} holds no ${wanted}. \`git fetch --tags\` gets those of the remote.`);
}

/** Each tagged commit's tag; of several, the highest version. */
async function tagsOf(repository: Repository, glob = "*"): Promise<Map<string, string>> {
  const format = "--format=%(refname:strip=2)";
  const names = await repository.git(["tag", "--list", "--no-column", "--sort=version:refname", format, "--", glob]);
  if (names === "") return new Map();
  const input = names.replace(/^.+$/gm, "refs/tags/$&^{commit} $&");
  const peeled = await repository.git(["cat-file", "--batch-check=%(objectname) %(rest)"], { input });
  return new Map(peeled.split("\n").map((line) => line.split(" ") as [string, string]));
}

/** Names the end of the range that git does not know. */
async function checked(repository: Repository, range = "HEAD"): Promise<string> {
  const ends = range.includes("..") ? range.split(/\.{2,3}/).map((end) => end || "HEAD") : [range];
  for (const end of ends) await repository.resolve(end);
  return range;
}
