import { HotlineError } from "../model/errors.js";
import { bytesOf, pathOf } from "./path-bytes.js";
import { attempt, capture, captureBytes, type Finished, finish, type RunOptions } from "./process.js";

/** Git sets these for its hooks and for `rebase --exec`; they would point every command at one repository. */
export const GIT_LOCATION_VARIABLES = [
  "GIT_DIR",
  "GIT_WORK_TREE",
  "GIT_INDEX_FILE",
  "GIT_COMMON_DIR",
  "GIT_OBJECT_DIRECTORY",
  "GIT_PREFIX",
];

const QUIET_GIT = {
  ...Object.fromEntries(GIT_LOCATION_VARIABLES.map((name) => [name, undefined])),
  GIT_OPTIONAL_LOCKS: "0",
  GIT_TERMINAL_PROMPT: "0",
};

const USUAL_BRANCHES = ["main", "master", "trunk", "develop"];

/** What git reads under `-z`. */
export function nullSeparated(entries: string[]): Buffer {
  return bytesOf(entries.map((entry) => `${entry}\0`).join(""));
}

export class Repository {
  /** `root` is a working tree or a git directory. */
  constructor(readonly root: string) {}

  static async open(cwd: string): Promise<Repository> {
    const { status, stdout, stderr } = await finish("git", ["rev-parse", "--show-toplevel"], { cwd, env: QUIET_GIT });
    if (status === 0) return new Repository(stdout.toString().replace(/\n$/, ""));
    if (!stderr.includes("not a git repository"))
      throw new HotlineError(`Git cannot read \`${cwd}\`: ${stderr.trim()}`);
    throw new HotlineError(`\`${cwd}\` is not in a git repository. Run Hotline inside a checkout of the project.`);
  }

  git(args: string[], options?: RunOptions): Promise<string> {
    return capture("git", args, this.options(options));
  }

  tryGit(args: string[], options?: RunOptions): Promise<string | null> {
    return attempt("git", args, this.options(options));
  }

  finish(args: string[], options?: RunOptions): Promise<Finished> {
    return finish("git", args, this.options(options));
  }

  bytes(args: string[], options?: RunOptions): Promise<Buffer> {
    return captureBytes("git", args, this.options(options));
  }

  /** The entries that a command prints under `-z`. */
  async list(args: string[], options?: RunOptions): Promise<string[]> {
    const entries = (await this.bytes(args, options)).toString("latin1").split("\0").filter(Boolean);
    return entries.map((entry) => pathOf(Buffer.from(entry, "latin1")));
  }

  /** The paths at which two commits differ. */
  async differences(one: string, other: string): Promise<string[]> {
    const options = ["-r", "-z", "--name-only", "--no-renames", "--ignore-submodules=none"];
    return one === other ? [] : this.list(["diff-tree", ...options, one, other, "--"]);
  }

  find(revision: string): Promise<string | null> {
    return this.tryGit(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  }

  async resolve(revision: string): Promise<string> {
    const commit = await this.find(revision);
    if (commit !== null) return commit;
    if (revision === "HEAD") throw new HotlineError("This repository has no commit yet. Commit the project first.");
    throw new HotlineError(
      `\`${revision}\` is not a commit here. ${await this.adviceOnMissingHistory("Check the name.")}`,
    );
  }

  async subject(commit: string): Promise<string> {
    return await this.git(["log", "-1", "--no-show-signature", "--format=%s", commit, "--"]);
  }

  async readFile(commit: string, path: string): Promise<Uint8Array | null> {
    const { status, stdout } = await finish("git", ["cat-file", "blob", `${commit}:${path}`], this.options());
    return status === 0 ? stdout : null;
  }

  /** Where `commit` left the default branch. */
  async forkPoint(commit: string): Promise<string> {
    const remote = ["HEAD", ...USUAL_BRANCHES].map((name) => `refs/remotes/origin/${name}`);
    const candidates = [...remote, ...USUAL_BRANCHES.map((name) => `refs/heads/${name}`)];
    const refs = (await this.git(["for-each-ref", "--format=%(refname)", "refs/heads", ...remote])).split("\n");
    const advice = "Name the base, as in `hotline compare HEAD~1`.";
    const found = candidates.find((name) => refs.includes(name));
    const isSure = /\/(HEAD|main|master|trunk)$/.test(found ?? "");
    if (!isSure && (await this.isPartOfRemote())) {
      throw new HotlineError(
        `This clone lacks the default branch, so there is no base. Fetch it, as with \`git fetch origin main:main\`, and enough history to reach the branch's start. Or name the base, as in \`hotline compare HEAD~1\`.`,
      );
    }
    const branch = found ?? (refs.length === 1 ? refs[0] : undefined);
    if (!branch) throw new HotlineError(`There is no default branch to compare with. ${advice}`);
    const base = await this.tryGit(["merge-base", branch, commit]);
    if (base !== null) return base;
    throw new HotlineError(`Head shares no history with \`${branch}\`. ${await this.adviceOnMissingHistory(advice)}`);
  }

  /** Whether it was cloned or fetched with only some of the branches. */
  private async isPartOfRemote(): Promise<boolean> {
    const refspecs = await this.tryGit(["config", "--get-regexp", "^remote\\..*\\.fetch$"]);
    return (refspecs !== null && !refspecs.includes("*")) || (await this.isShallow());
  }

  private async isShallow(): Promise<boolean> {
    return (await this.tryGit(["rev-parse", "--is-shallow-repository"])) === "true";
  }

  private async adviceOnMissingHistory(otherwise: string): Promise<string> {
    return (await this.isShallow()) ? "The clone is shallow: get more of it with `git fetch --unshallow`." : otherwise;
  }

  private options(options: RunOptions = {}): RunOptions {
    return { cwd: this.root, ...options, env: { ...QUIET_GIT, ...options.env } };
  }
}
