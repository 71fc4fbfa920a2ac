// Takes the README's picture: npx tsx scripts/screenshot.ts [FILE]
// It plants a one-line edit in SQLite, lets the action's own steps comment on a real Gitea, and opens that in Chromium.
// Run `npm test` or `scripts/install.sh test` first, and install the Liberation fonts.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { execa } from "execa";
import { chromium } from "playwright-core";
import { findProgram } from "../src/system/process.js";
import { Gitea } from "../test/github/support/gitea.js";
import { bundle } from "./bundle.mjs";

const ROOT = join(import.meta.dirname, "..");
const PORT = 38_471;
const EDIT = {
  title: "Clear memory when it is allocated",
  before: "  p = SQLITE_MALLOC( nByte+8 );",
  after: "  p = calloc( 1, nByte+8 );",
};
// Debian's default font is far wider than those of most readers.
const STYLE = `.comment-header-right { visibility: hidden }
  .comment { font-family: Arial, "Liberation Sans", sans-serif, "Noto Color Emoji" }`;
const INPUTS = { build: "make", run: "./bench", "max-instructions": "1%" };

const target = resolve(process.argv[2] ?? join(ROOT, "docs/images/comment.png"));
const scratch = mkdtempSync(join(tmpdir(), "hotline-screenshot-"));
// The same path each time, so that a second picture reuses the builds and the runs.
const project = join(ROOT, ".hotline/screenshot-project");
const gitea = new Gitea(PORT);

async function plantEdit() {
  const git = (...args: string[]) =>
    execa("git", ["-c", "user.name=Demo", "-c", "user.email=demo@example.com", ...args], { cwd: project });
  rmSync(project, { recursive: true, force: true });
  await execa(join(ROOT, "scripts/sqlite/release.sh"), ["12.4.1", project]);
  await git("init", "--initial-branch", "main");
  await git("add", "--all");
  await git("commit", "--message", "Add SQLite 3.50.4");
  await git("checkout", "-b", "edit");
  const source = readFileSync(join(project, "sqlite3.c"), "latin1");
  if (source.split(EDIT.before).length !== 2) throw new Error("The line to edit is not in SQLite exactly once.");
  writeFileSync(join(project, "sqlite3.c"), source.replace(EDIT.before, EDIT.after), "latin1");
  await git("commit", "--all", "--message", EDIT.title);
  await git("remote", "add", "origin", `${gitea.url}/demo/sqlite.git`);
}

async function runAction(pull: object, token: string) {
  const [event, output] = [join(scratch, "event.json"), join(scratch, "output")];
  writeFileSync(event, JSON.stringify({ pull_request: pull }));
  writeFileSync(output, "");
  const runner = {
    RUNNER_TEMP: scratch,
    GITHUB_WORKSPACE: project,
    GITHUB_REPOSITORY: "demo/sqlite",
    GITHUB_SERVER_URL: gitea.url,
    GITHUB_API_URL: gitea.apiUrl,
    GITHUB_EVENT_NAME: "pull_request",
    GITHUB_EVENT_PATH: event,
    GITHUB_OUTPUT: output,
  };
  const step = (name: string, env: Record<string, string | undefined>) =>
    execa("node", [join(scratch, "dist/action.js"), name], {
      env: { ...runner, ...env },
      stdio: "inherit",
      reject: false,
    });
  const outputOf = (name: string) => readFileSync(output, "utf8").match(new RegExp(`^${name}<<.*\n(.*)`, "m"))?.[1];

  await bundle(join(scratch, "dist"));
  await step("prepare", { HOTLINE_INPUTS: JSON.stringify({ ...INPUTS, token, status: "false" }) });
  const job = { HOTLINE_SCRATCH: outputOf("scratch") };
  await step("measure", job);
  await step("publish", { ...job, HOTLINE_TOKEN: token, HOTLINE_MEASURED: "success" });
  const url = outputOf("comment-url");
  if (!url || outputOf("verdict") === "error") throw new Error("The action posted no comparison.");
  return url;
}

async function photograph(commentUrl: string) {
  const executablePath = findProgram("chromium") ?? join(ROOT, ".tools/browser/chromium");
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  try {
    const page = await browser.newPage({ viewport: { width: 1600, height: 1400 }, deviceScaleFactor: 2 });
    const [address = "", anchor] = commentUrl.split("#");
    await page.goto(address);
    await page.addStyleTag({ content: STYLE });
    mkdirSync(dirname(target), { recursive: true });
    await page.locator(`#${anchor} > .content`).screenshot({ path: target });
  } finally {
    await browser.close();
  }
}

try {
  await Promise.all([gitea.start("demo"), plantEdit()]);
  await gitea.addUser("demo", "hotline");
  const pull = await gitea.openPullRequest("demo", project, {
    name: "sqlite",
    branch: "edit",
    title: EDIT.title,
    isPrivate: false,
  });
  await photograph(
    await runAction(pull, await gitea.token("hotline", ["write:issue", "read:repository", "read:user"])),
  );
  console.log(`Wrote ${target}`);
} finally {
  await gitea.stop();
  rmSync(scratch, { recursive: true, force: true });
}
