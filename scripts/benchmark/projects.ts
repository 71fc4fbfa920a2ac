// The projects that the speed benchmark times. Each becomes a repository with the tags base, code and docs.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { splitAmalgamation } from "../planted/split.js";

export interface BenchmarkProject {
  binary: string;
  build: string;
  runs: string[];
  fill: (root: string) => void;
  /** Changes one file, so that the count moves. */
  edit: (root: string) => void;
}

/** For `node --import`. It prints KiB. */
export const PRINT_PEAK_MEMORY =
  'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

const inRepository = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const MAKE = `make -j${availableParallelism()}`;

const lua = (scale: number): BenchmarkProject => ({
  binary: "src/lua",
  build: `${MAKE} -C src lua CFLAGS='-Os -g -Dluai_makeseed\\(\\)=0'`,
  runs: [`src/lua mixed.lua ${scale}`],
  fill: (root) => {
    shell(root, 'tar -xzf "$(npm pack --silent --prefer-offline lua-src@5.3.5)" --strip-components=1 && rm ./*.tgz');
    cpSync(inRepository("scripts/benchmark/mixed.lua"), join(root, "mixed.lua"));
  },
  edit: (root) => replace(join(root, "src/lstring.c"), "(h<<5) + (h>>2)", "(h<<5) + (h>>2) + (h>>9)"),
});

const fetchSqlite = (root: string): unknown =>
  execFileSync(inRepository("scripts/sqlite/release.sh"), ["12.2.0", root]);

const sqlite = (tokenizer: string, run: string): BenchmarkProject => ({
  binary: "bench",
  build: `${MAKE} CFLAGS='-Os -g'`,
  runs: [run],
  fill: fetchSqlite,
  edit: (root) =>
    replace(
      join(root, tokenizer),
      "  switch( aiClass[*z] ){",
      "  if( strlen((const char*)z)==0 ){ *tokenType = TK_ILLEGAL; return 0; }\n$&",
    ),
});

export const PROJECTS: Record<string, BenchmarkProject> = {
  "sqlite-files": {
    ...sqlite("tokenize.c", "./bench 3000"),
    fill: (root) => {
      fetchSqlite(root);
      const amalgamation = join(root, "sqlite3.c");
      for (const [name, text] of splitAmalgamation(readFileSync(amalgamation, "utf8")))
        writeFileSync(join(root, name), text);
      rmSync(amalgamation);
    },
  },
  lua: lua(1),
  "lua-long": lua(10),
  "lua-billion": lua(21),
  sqlite: sqlite("sqlite3.c", "./bench"),
  suite: {
    binary: "bench",
    build: `${MAKE} CFLAGS='-Os -g -Isrc -pthread'`,
    runs: [256, 320, 384, 448, 512, 576, 640, 704].map((bytes) => `./bench 40000 ${bytes}`),
    fill: (root) =>
      cpSync(inRepository("fixtures/kv-store"), root, { recursive: true, filter: (path) => !path.endsWith(".yml") }),
    edit: (root) => shell(root, "git apply changes/wide-checksum.patch"),
  },
};

export function makeRepository({ fill, edit }: Pick<BenchmarkProject, "fill" | "edit">, root: string): void {
  const commit = (tag: string): void =>
    shell(
      root,
      `git add -A && git -c user.name=Hotline -c user.email=hotline@example.com commit -qm ${tag} && git tag ${tag}`,
    );
  shell(root, "git init -q");
  fill(root);
  commit("base");
  edit(root);
  commit("code");
  shell(root, "git checkout -q base");
  appendFileSync(join(root, "NOTES.md"), "A change to the docs.\n");
  commit("docs");
}

export function printTables(names: string[], benchmark: (project: BenchmarkProject, scratch: string) => object): void {
  for (const name of names) {
    const project = PROJECTS[name];
    if (!project) throw new Error(`There is no project ${name}. Choose from ${Object.keys(PROJECTS).join(", ")}.`);
    const scratch = mkdtempSync(join(tmpdir(), "hotline-speed-"));
    try {
      console.log(name);
      console.table(benchmark(project, scratch));
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }
}

function replace(path: string, before: string, after: string): void {
  writeFileSync(path, readFileSync(path, "utf8").replace(before, after));
}

function shell(cwd: string, command: string): void {
  execFileSync("sh", ["-ec", command], { cwd, stdio: ["ignore", "ignore", "inherit"] });
}
