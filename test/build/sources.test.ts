import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COUNTER, expectStoreFound, MAIN, proveBuild, withStore } from "../support/counter.js";
import { Project, scratch } from "../support/project.js";
import { compareBench } from "../support/rows.js";

test("a generated source is compared though git does not hold it, even where #line names no file", async () => {
  const project = Project.of({
    ".gitignore": "gen/\n",
    "counter.txt": COUNTER,
    "main.c": `#line 1 "grammar/missing.y"\n${MAIN}`,
  }).write({ "counter.txt": withStore(COUNTER) });
  const build = "mkdir gen && (echo '/* generated */'; cat counter.txt) >gen/counter.c && cc -o bench main.c gen/*.c";
  const result = await compareBench(project, build, "--explain=never");
  expectStoreFound(result, "gen/counter.c", 11);
  expect(result.workload.functions).toHaveLength(1);
});

test.each([
  ["the repository's root", "src/counter.in"],
  ["the generated file's folder", "../counter.in"],
  ["another folder", "counter.in"],
  ["another machine", "/home/someone/demo/src/counter.in"],
])("a #line whose path starts in %s leads to the edited file", async (_, name) => {
  const project = Project.of({ "src/counter.in": COUNTER, "src/gen/.keep": "", "main.c": MAIN });
  project.write({ "src/counter.in": withStore(COUNTER) });
  const generate = `(echo '#line 1 "${name}"'; cat src/counter.in) >src/gen/counter.c`;
  const build = `${generate} && mkdir -p out/a && cd out/a && cc -o ../../bench ../../main.c ../../src/gen/counter.c`;
  const result = await compareBench(project, build);
  expectStoreFound(result, "src/counter.in", 10);
  expect(result.report.reach).toEqual({ edited: 1, ran: 1, missed: [] });
});

test("a #line that is only renumbered is no edit", async () => {
  const unused = (line: number) =>
    `${MAIN}int unused(void) {\n#line ${line} "rules.y"\n  return 1;\n# ${line + 9}\n}\n`;
  const project = Project.of({ "counter.c": COUNTER, "main.c": unused(100) });
  project.write({ "counter.c": withStore(COUNTER), "main.c": unused(101) });
  const { report } = await compareBench(project, "cc -o bench *.c");
  expect(report.reach).toEqual({ edited: 1, ran: 1, missed: [] });
});

test("a project in a subfolder, with spaces and accents in every path, and a linked folder", async () => {
  const project = new Project(join(scratch(), "mes dépôts"));
  project.cache = join(scratch(), "antémémoire à moi");
  project.write({ "outil à part/code source/compteur é.c": COUNTER, "outil à part/main.c": MAIN });
  symlinkSync("code source", join(project.root, "outil à part/lien"));
  project.commit();
  const file = "outil à part/code source/compteur é.c";
  const args = ["--directory", "outil à part", "--run", "'./banc d’essai'", "--explain=always"];
  const { report, workload } = await proveBuild(project, file, "cc -o 'banc d’essai' main.c lien/*.c", ...args);
  expect(workload.explained).toBe(true);
  expect(report.sizes).toMatchObject([{ path: "outil à part/banc d’essai" }]);
});

test("CRLF, Latin-1, a form feed, tabs and a very long line, against a base with LF and a byte-order mark", async () => {
  const longComment = `/* ${"long ".repeat(20_000)}*/`;
  const base = `/* déjà\f vu */\n${COUNTER.replaceAll("    ", "\t")}`;
  const head = withStore(base).replace("second = i;", `second = i; /* café */ ${longComment}`).replaceAll("\n", "\r\n");
  const project = Project.of({ "counter.c": `\ufeff${base}`, "main.c": MAIN });
  project.write({ "counter.c": Buffer.from(head, "latin1") });
  const result = await compareBench(project, "cc -o bench *.c", "--explain=never");

  expectStoreFound(result, "counter.c", 11);
  const [{ lines }] = result.workload.functions;
  expect(lines.filter(({ edited }) => edited)).toHaveLength(1);
  expect(lines[0].text).toMatch(/^\t\tsecond = i; \/\* caf\uFFFD \*\//);
  expect(lines[0].text).not.toContain("\r");
  expect(project.read(".hotline/report.md").length).toBeLessThan(10_000);

  const annotated = join(project.root, ".hotline/annotated");
  const diff = readdirSync(annotated).find((name) => name.endsWith(".diff"));
  const changed = readFileSync(join(annotated, diff), "utf8").match(/^[+-].*(first|second) = i/gm);
  expect(changed).toEqual([expect.stringMatching(/^\+ *10,000\s+second = i$/)]);
});

test("git describe gives base's tag on both sides, and the time of the build is fixed", async () => {
  const project = Project.of({
    "main.c": `#include <stdio.h>
int main(void)
{
    const char *built = __DATE__ __TIME__ __TIMESTAMP__;
    if (sizeof VERSION != sizeof "v1")
        return 1;
    for (int i = 0; built[i]; i++)
        for (volatile int spin = 0; spin < built[i]; spin++) {}
    return 0;
}
const char version[] = VERSION;
`,
  });
  project.git("tag", "-a", "-m", "First", "v1");
  project.commit();
  project.git("tag", "v1.0.1");
  const build = `sleep 1 && cc -DVERSION="\\"$(git describe --tags --dirty)\\"" -o bench main.c`;
  const { report, workload } = await compareBench(project, build, "v1", "v1.0.1");
  expect(workload.metrics.instructions.delta).toBe(0);
  expect(report.sizes[0].symbols).toEqual([]);
});

test("a component's glob may lead up from the folder of the build files", async () => {
  const project = Project.of({
    "src/counter.c": COUNTER,
    "main.c": MAIN,
    "projects/make/Makefile": "bench:\n\tcc -o bench ../../main.c ../../src/counter.c\n",
    "hotline.yml": "directory: projects/make\nbuild: make\nrun: ./bench\ncomponents:\n  core: [../../src]\n",
  }).write({ "src/counter.c": withStore(COUNTER) });
  const { workload } = await project.compare();
  expect(workload.metrics.instructions.delta).toBeGreaterThan(0);
  expect(workload.components[0]).toMatchObject({ name: "core", delta: workload.metrics.instructions.delta });
});
