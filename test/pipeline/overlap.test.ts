import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { shareTree } from "../../src/stage/shared-tree.js";
import { Snapshot } from "../../src/stage/snapshot.js";
import { Stage } from "../../src/stage/stage.js";
import { BUILD, measure, program, roundsOf } from "../support/programs.js";
import { Project, scratch } from "../support/project.js";

describe("with private mounts", () => {
  /** Each build notes its start and its end. */
  async function order(script: string, project = program("work(1000);")) {
    const log = join(scratch(), "log");
    project.write({ "build.sh": `echo start >>${log}; ${script.replaceAll("LOG", log)}; echo end >>${log}` }).commit();
    const result = await project
      .replace("bench.c", "1000", "3000")
      .compare("--build=sh -e build.sh", "--run=./bench", "--jobs=2", "--explain=never");
    return { ...result, order: readFileSync(log, "utf8").trim().split("\n").join(" ") };
  }

  test("the sides build at once", async () => {
    const { order: seen, workload } = await order(
      "until [ $(wc -l <LOG) -ge 2 ]; do sleep 0.05; done; cc -o bench bench.c",
    );
    expect([seen, roundsOf(workload, "base"), roundsOf(workload)]).toEqual(["start start end end", 1000, 3000]);
  });

  test("a temporary folder of its own, as Meson makes for a probe, does not make a side build twice", async () => {
    const { order: seen } = await order(
      "own=$(mktemp -d); cc -c -o $own/probe.o bench.c; rm -r $own; cc -o bench bench.c",
    );
    expect(seen.match(/start/g)).toHaveLength(2);
  });

  test.each([
    ["that stays", ":"],
    ["that they remove", "sleep 1; rm -rf FOLDER"],
  ])("builds that meet in a folder outside the stage %s are made again in turns", async (_, end) => {
    const script = `mkdir -p FOLDER; cc -c -o FOLDER/bench.o bench.c; sleep 1; cc -o bench FOLDER/bench.o; ${end}`;
    const { order: seen, workload } = await order(script.replaceAll("FOLDER", join(scratch(), "objects")));
    expect([seen.endsWith("start end start end"), roundsOf(workload, "base"), roundsOf(workload)]).toEqual([
      true,
      1000,
      3000,
    ]);
  });

  test("a head that does not compile does not wait for base", async () => {
    const { exitCode, order: seen } = await order("if grep -q 3000 bench.c; then cc -Dwork= bench.c; fi; sleep 280");
    expect([exitCode, seen.includes("end")]).toEqual([2, false]);
  });
});

describe("without private mounts", () => {
  const refusing = new Project().write({ unshare: "#!/bin/sh\nexit 1\n" });
  const run = (project: Project, ...runs: string[]) => {
    project.env = { PATH: `${refusing.root}:${process.env.PATH}` };
    return measure(
      project,
      BUILD,
      "--jobs=2",
      "--explain=never",
      "--timeout=60",
      ...runs.map((command) => `--run=./bench ${command}`),
    );
  };

  test("runs that only read share their side's tree", async () => {
    vi.stubEnv("HOTLINE_CACHE_DIR", scratch());
    const stage = await Stage.open(scratch(), 1, () => () => {});
    const snapshot = Snapshot.empty(stage);
    let started = 0;
    const read = () =>
      shareTree(snapshot, 2, async () => {
        started++;
        await vi.waitFor(() => expect(started).toBe(2), 60_000);
        return {};
      });
    expect(await Promise.all([read(), read()])).toEqual([{ hadCompany: true }, { hadCompany: true }]);
    stage.close();
  });

  test("a run that may have met another's writes is made again", async () => {
    const body =
      'if (argc > 1) creat("mark", 0600); sleep(1); work(access("mark", F_OK) ? 1000 : 5000); if (argc > 1) unlink("mark");';
    const { report } = await run(program(body), "", "writes");
    expect([report.workloads.map((workload) => roundsOf(workload)), report.method.runs.made]).toEqual([
      [1000, 5000],
      4,
    ]);
  });
});
