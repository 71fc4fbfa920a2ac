import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  attempt,
  bytesOf,
  capture,
  captureBytes,
  finish,
  pathOf
} from "./chunk-AGC7S6NN.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";

// src/system/git.ts
var GIT_LOCATION_VARIABLES = [
  "GIT_DIR",
  "GIT_WORK_TREE",
  "GIT_INDEX_FILE",
  "GIT_COMMON_DIR",
  "GIT_OBJECT_DIRECTORY",
  "GIT_PREFIX"
];
var QUIET_GIT = {
  ...Object.fromEntries(GIT_LOCATION_VARIABLES.map((name) => [name, void 0])),
  GIT_OPTIONAL_LOCKS: "0",
  GIT_TERMINAL_PROMPT: "0"
};
var USUAL_BRANCHES = ["main", "master", "trunk", "develop"];
function nullSeparated(entries) {
  return bytesOf(entries.map((entry) => `${entry}\0`).join(""));
}
var Repository = class _Repository {
  /** `root` is a working tree or a git directory. */
  constructor(root) {
    this.root = root;
  }
  root;
  static async open(cwd) {
    const { status, stdout, stderr } = await finish("git", ["rev-parse", "--show-toplevel"], { cwd, env: QUIET_GIT });
    if (status === 0) return new _Repository(stdout.toString().replace(/\n$/, ""));
    if (!stderr.includes("not a git repository"))
      throw new HotlineError(`Git cannot read \`${cwd}\`: ${stderr.trim()}`);
    throw new HotlineError(`\`${cwd}\` is not in a git repository. Run Hotline inside a checkout of the project.`);
  }
  git(args, options) {
    return capture("git", args, this.options(options));
  }
  tryGit(args, options) {
    return attempt("git", args, this.options(options));
  }
  finish(args, options) {
    return finish("git", args, this.options(options));
  }
  bytes(args, options) {
    return captureBytes("git", args, this.options(options));
  }
  /** The entries that a command prints under `-z`. */
  async list(args, options) {
    const entries = (await this.bytes(args, options)).toString("latin1").split("\0").filter(Boolean);
    return entries.map((entry) => pathOf(Buffer.from(entry, "latin1")));
  }
  /** The paths at which two commits differ. */
  async differences(one, other) {
    const options = ["-r", "-z", "--name-only", "--no-renames", "--ignore-submodules=none"];
    return one === other ? [] : this.list(["diff-tree", ...options, one, other, "--"]);
  }
  find(revision) {
    return this.tryGit(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  }
  async resolve(revision) {
    const commit = await this.find(revision);
    if (commit !== null) return commit;
    if (revision === "HEAD") throw new HotlineError("This repository has no commit yet. Commit the project first.");
    throw new HotlineError(
      `\`${revision}\` is not a commit here. ${await this.adviceOnMissingHistory("Check the name.")}`
    );
  }
  async subject(commit) {
    return await this.git(["log", "-1", "--no-show-signature", "--format=%s", commit, "--"]);
  }
  async readFile(commit, path) {
    const { status, stdout } = await finish("git", ["cat-file", "blob", `${commit}:${path}`], this.options());
    return status === 0 ? stdout : null;
  }
  /** Where `commit` left the default branch. */
  async forkPoint(commit) {
    const remote = ["HEAD", ...USUAL_BRANCHES].map((name) => `refs/remotes/origin/${name}`);
    const candidates = [...remote, ...USUAL_BRANCHES.map((name) => `refs/heads/${name}`)];
    const refs = (await this.git(["for-each-ref", "--format=%(refname)", "refs/heads", ...remote])).split("\n");
    const advice = "Name the base, as in `hotline compare HEAD~1`.";
    const found = candidates.find((name) => refs.includes(name));
    const isSure = /\/(HEAD|main|master|trunk)$/.test(found ?? "");
    if (!isSure && await this.isPartOfRemote()) {
      throw new HotlineError(
        `This clone lacks the default branch, so there is no base. Fetch it, as with \`git fetch origin main:main\`, and enough history to reach the branch's start. Or name the base, as in \`hotline compare HEAD~1\`.`
      );
    }
    const branch = found ?? (refs.length === 1 ? refs[0] : void 0);
    if (!branch) throw new HotlineError(`There is no default branch to compare with. ${advice}`);
    const base = await this.tryGit(["merge-base", branch, commit]);
    if (base !== null) return base;
    throw new HotlineError(`Head shares no history with \`${branch}\`. ${await this.adviceOnMissingHistory(advice)}`);
  }
  /** Whether it was cloned or fetched with only some of the branches. */
  async isPartOfRemote() {
    const refspecs = await this.tryGit(["config", "--get-regexp", "^remote\\..*\\.fetch$"]);
    return refspecs !== null && !refspecs.includes("*") || await this.isShallow();
  }
  async isShallow() {
    return await this.tryGit(["rev-parse", "--is-shallow-repository"]) === "true";
  }
  async adviceOnMissingHistory(otherwise) {
    return await this.isShallow() ? "The clone is shallow: get more of it with `git fetch --unshallow`." : otherwise;
  }
  options(options = {}) {
    return { cwd: this.root, ...options, env: { ...QUIET_GIT, ...options.env } };
  }
};

export {
  GIT_LOCATION_VARIABLES,
  nullSeparated,
  Repository
};
