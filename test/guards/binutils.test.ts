import { expect, test } from "vitest";
import { BUILD, program } from "../support/programs.js";
import { Project } from "../support/project.js";

/** The section headers are needed for the size, and without them the comparison is an error. */
const failing = (tool) =>
  `#!/bin/sh\ncase "$*" in *--section-headers*) exec /usr/bin/${tool} "$@" ;; esac\necho "no memory for $*" >&2; exit 1\n`;

test.each(["addr2line", "nm", "objdump", "readelf"])(
  "%s fails: that is said once, and the totals stand",
  async (tool) => {
    const project = program("work(1000);").replace("bench.c", "work(1000);", "work(2000);");
    const compare = async () => (await project.compare(BUILD, "--run=./bench", "--no-cache")).report;
    const totalsOf = ({ workloads, sizes }) => [workloads[0].metrics.instructions, sizes[0].total];
    const sound = await compare();
    project.env = { PATH: `${new Project().write({ [tool]: failing(tool) }).root}:${process.env.PATH}` };
    const report = await compare();

    const message = expect.stringMatching(`^\`${tool}\` failed on \`bench\`: \`no memory for [^/]* bench\``);
    expect([sound.warnings, report.warnings]).toEqual([[], [{ code: "tool-failed", message }]]);
    expect(totalsOf(report)).toEqual(totalsOf(sound));
  },
);

test("a damaged binary among the project's files is no reason to warn", async () => {
  const project = program("work(1000);", {
    "damaged.so": "\x7fELF and no more",
    "unused.c": "int f(void) { return 1; }\n",
  });
  const { report } = await project.replace("unused.c", "1", "2").compare(`${BUILD} && cc -c unused.c`, "--run=./bench");
  expect(report.warnings).toEqual([]);
});

test("init says that a tool failed on the programs that it tried", async () => {
  const project = program("work(100000);");
  project.env = { PATH: `${new Project().write({ readelf: failing("readelf") }).root}:${process.env.PATH}` };
  const { exitCode, stdout } = await project.hotline("init", BUILD, "--run=./bench");
  expect(exitCode).toBe(0);
  expect(stdout.match(/readelf failed on bench: no memory/g)).toHaveLength(1);
});
