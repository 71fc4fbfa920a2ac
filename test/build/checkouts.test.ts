import { expect, test } from "vitest";
import { COUNTER, expectStoreFound, MAIN, proveBuild, withStore } from "../support/counter.js";
import { Project, scratch } from "../support/project.js";
import { compareBench } from "../support/rows.js";

const BUILD = "cc -o bench main.c vendor/counter/counter.c";

function projectWithSubmodule() {
  const library = Project.of({ "counter.c": COUNTER });
  const project = Project.of({ "main.c": MAIN });
  project.git("submodule", "add", `file://${library.root}`, "vendor/counter");
  project.commit("Add the library");
  return { library, project };
}

test("an uncommitted edit inside a submodule", async () => {
  await proveBuild(projectWithSubmodule().project, "vendor/counter/counter.c", BUILD);
});

test("a submodule that cannot be fetched is named if the build fails", async () => {
  const root = scratch("clone");
  const { project } = projectWithSubmodule();
  project.git("config", "--file=.gitmodules", "submodule.vendor/counter.url", `file://${root}-gone`);
  project.commit();
  project.git("clone", project.root, root);
  const { report } = await new Project(root).compare(`--build=${BUILD}`, "--run=./bench");
  expect(report.errors[0].advice).toMatch(/^Git could not fetch `vendor\/counter`.*git submodule update --init/);
});

test("a submodule's update, from a shallow checkout that lacks base's commit of it", async () => {
  const { library, project } = projectWithSubmodule();
  const old = library.git("rev-parse", "HEAD");
  library.write({ "counter.c": withStore(COUNTER) }).commit();
  project.git("submodule", "update", "--remote");
  project.commit("Update the library");

  const root = scratch("shallow");
  project.git("clone", "--depth=2", "--recurse-submodules", "--shallow-submodules", `file://${project.root}`, root);
  const checkout = new Project(root);
  // Git allows submodules on the local disk, which stands in for a server here, only when told to.
  checkout.env = { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "protocol.file.allow", GIT_CONFIG_VALUE_0: "always" };
  expect(() => checkout.git("-C", "vendor/counter", "cat-file", "-e", old)).toThrow();

  expectStoreFound(await compareBench(checkout, BUILD, "HEAD~", "HEAD", "--explain=never"), "vendor/counter/counter.c");
  expect(checkout.git("status", "--porcelain")).toBe("");
});

test("each side gets its own content of a file in Git LFS, also where the checkout has only head's", async () => {
  const origin = new Project();
  origin.git("lfs", "install", "--local");
  origin.git("lfs", "track", "*.dat");
  origin.write({
    "input.dat": "x".repeat(1000),
    "main.c": `#include <stdio.h>
int main(void)
{
    FILE *input = fopen("input.dat", "r");
    for (int c; (c = getc(input)) != EOF;)
        if (c != 'x')
            return 1;
    return 0;
}
`,
  });
  origin.commit();
  origin.write({ "input.dat": "x".repeat(3000) }).commit();

  const root = scratch("clone");
  origin.git("clone", "--no-checkout", `file://${origin.root}`, root);
  const checkout = new Project(root);
  checkout.git("lfs", "install", "--local");
  checkout.git("checkout", "main");

  const { workload } = await compareBench(checkout, "cc -o bench main.c", "HEAD~", "HEAD");
  const reads = workload.functions[0].lines.flatMap(({ library }) => library).find(({ name }) => /getc/.test(name));
  expect(reads.calls).toEqual({ base: 1001, head: 3001, delta: 2000 });
});

test("a partial clone that has lost its remote is an error that says so, and never a missing baseline", async () => {
  const origin = Project.of({ "main.c": "int main(void) { for (volatile int i = 0; i < 50000; i++) {} }\n" });
  origin.replace("main.c", "50000", "60000").commit();
  origin.git("config", "uploadpack.allowFilter", "true");
  const root = scratch("clone");
  origin.git("clone", "--filter=blob:none", `file://${origin.root}`, root);
  const checkout = new Project(root);
  checkout.git("remote", "set-url", "origin", `file://${origin.root}-gone`);

  const { report, exitCode } = await checkout.compare("HEAD~", "--build=cc -o bench main.c", "--run=./bench");
  expect(exitCode).toBe(2);
  expect(report.errors).toMatchObject([
    {
      side: "base",
      message: expect.stringMatching(/^Git could not check out `[\da-f]{12}`/),
      output: expect.stringContaining("-gone"),
      advice: expect.stringContaining("partial"),
    },
  ]);
});
