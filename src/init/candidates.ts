// What a build made that might serve as a workload.
import { basename, dirname, join, relative } from "node:path";
import type { Built } from "../build/build.js";
import { libraryEnvironment } from "../build/objects.js";
import { awaitsLinking } from "../build/sizes.js";
import { quote } from "../config/shell.js";
import { reasonOf } from "../diagnostics/failures.js";
import { shebangOf } from "../engines/target/command.js";
import { withOptions } from "../engines/tracer/suite.js";
import { ctest } from "../harnesses/ctest.js";
import type { Framework, ListedTest, TestList } from "../harnesses/harness.js";
import { type Recognised, recognise } from "../harnesses/harnesses.js";
import { meson } from "../harnesses/meson.js";
import type { Context } from "../jobs/context.js";
import { succeeded } from "../jobs/failures.js";
import { failureOf } from "../model/errors.js";
import { seenFrom } from "../model/patterns.js";
import { listTests } from "../pipeline/suites/list-cases.js";
import { isBinary, isInside, lookAt, readWhole } from "../system/files.js";
import { isExecutable } from "../system/process.js";
import { type Folder, type Folders, filesOf } from "./files.js";
import { fairShare, MOST_LISTED } from "./listed.js";
import { BENCHMARK, FOREIGN, isLibrary, TEST } from "./names.js";
import { type Objection, PROGRAM_SECONDS, Rehearsal } from "./rehearsal.js";
import { samplesIn } from "./samples.js";
import type { StarterWorkload } from "./starter.js";

/** Ways to run one program or suite, of which the best is kept. */
export interface Candidate {
  /** Relative to the project's folder; null for a list of tests. */
  program: string | null;
  /** At least one. */
  ways: Way[];
}

/** What was tried and cannot serve. */
export interface LeftOut extends Objection {
  title: string;
}

export type Finding = Candidate | LeftOut;

export interface Way {
  workload: StarterWorkload;
  /** The files that it takes as input. */
  sample?: string;
  /** Whether a list has more tests than were tried. */
  isCut?: boolean;
}

interface Program extends Recognised {
  path: string;
}

interface List {
  run: string;
  tests: ListedTest[];
  /** Why the tests are not known. */
  problem?: string;
}

const MOST_PROGRAMS = 12;
const NOT_A_WORKLOAD = /fuzz|install|server|daemon/i;
const SLOW_TO_START = /(^|[/ ])(cmake|ctest|python[\d.]*)( -|$)/;
const SCRIPTED = "That test is run by CMake or Python, which valgrind takes seconds to start.";
const INDIRECT = "Each of its tests is run by CMake or Python, or starts no program that the build made.";

export class Candidates {
  /** Libraries and programs, relative to the project's folder. */
  readonly products: string[];
  private readonly programs: Program[];
  private readonly rehearsal: Rehearsal;
  private listedTests?: Promise<List | null>;

  constructor(
    private readonly context: Context,
    private readonly built: Built,
    folders: Folders,
    /** Where samples are looked for. */
    private readonly home: Folder,
    mostSeconds?: number,
  ) {
    this.rehearsal = new Rehearsal(context, built, mostSeconds);
    const sources = new Set(folders.flatMap(filesOf));
    const made = built.files.filter((path) => !sources.has(path)).map((path) => this.inProject(path));
    this.products = made
      .filter((path) => !FOREIGN.test(path) && !path.endsWith(".o") && isBinary(this.fileOf(path)))
      .filter((path) => !awaitsLinking(this.fileOf(path)));
    this.programs = this.products
      .filter((path) => !isLibrary(path) && !NOT_A_WORKLOAD.test(path) && isExecutable(this.fileOf(path)))
      .sort((one, other) => (lookAt(this.fileOf(other))?.size ?? 0) - (lookAt(this.fileOf(one))?.size ?? 0))
      .map((path) => ({ path, ...recognise([this.fileOf(path)]) }));
  }

  async benchmarks(): Promise<Finding[]> {
    const list = await this.list(meson, "--benchmark");
    const timed = this.some(({ isTimed }) => isTimed).map(async ({ path }): Promise<Candidate> => {
      // Catch2 hides the tests that have this tag.
      const tag = readWhole(this.fileOf(path)).includes("[!benchmark]") ? " '[!benchmark]'" : "";
      const { run, ...rest } = await this.launch(path);
      const workload = { run: this.commandFor(path, list?.tests) ?? run + tag, ...rest, cases: true as const };
      return { program: path, ways: [{ workload }] };
    });
    const plain = this.some(({ path, frameworks }) => BENCHMARK.test(path) && frameworks.length === 0);
    const isListed = ({ path }: Program): boolean => this.commandFor(path, list?.tests) !== undefined;
    const unlisted = plain.filter((program) => !isListed(program)).map(({ path }) => this.withInput(path));
    return [...(await Promise.all(timed)), ...(await this.rest(list)), ...(await Promise.all(unlisted))];
  }

  async tests(): Promise<Finding[]> {
    const list = await this.testList();
    const suites = this.some(({ frameworks }) => frameworks.some((one) => one.timingOptions));
    const isPlainTest = ({ path, frameworks }: Program): boolean => TEST.test(path) && frameworks.length === 0;
    const plain = list?.tests.length ? [] : this.some(isPlainTest);
    return [
      ...(await Promise.all(suites.map((program) => this.suite(program, list?.tests)))),
      ...(await this.rest(list)),
      ...(await Promise.all(plain.map(({ path }) => this.withInput(path)))),
    ];
  }

  async others(): Promise<Finding[]> {
    const { tests = [] } = (await this.testList()) ?? {};
    const tried = tests.flatMap(({ argv }) => (argv.length === 1 ? argv : []));
    const isOther = ({ path, frameworks }: Program): boolean =>
      frameworks.length === 0 && !BENCHMARK.test(path) && !(TEST.test(path) && tried.includes(join(this.start, path)));
    return Promise.all(this.some(isOther).map(({ path }) => this.withInput(path)));
  }

  private some(isWanted: (program: Program) => boolean): Program[] {
    return this.programs.filter(isWanted).slice(0, MOST_PROGRAMS);
  }

  private testList(): Promise<List | null> {
    this.listedTests ??= this.list(ctest).then((list) => list ?? this.list(meson));
    return this.listedTests;
  }

  private async list(harness: TestList, ...options: string[]): Promise<List | null> {
    const mark = harness === ctest ? "CTestTestfile.cmake" : "meson-info/meson-info.json";
    const [found] = this.built.files.filter((path) => path.endsWith(`/${mark}`)).sort((a, b) => a.length - b.length);
    if (!found) return null;
    const folder = quote(this.inProject(found.slice(0, -mark.length)));
    const run = [harness === ctest ? `ctest --test-dir ${folder}` : `meson test -C ${folder}`, ...options].join(" ");
    return listTests(this.context, this.built, run, harness).then(
      (tests) => (tests.length > 0 ? { run, tests } : null),
      (error) => ({ run, tests: [], problem: reasonOf(failureOf(error)) }),
    );
  }

  /** As the list runs it, if it does so once. */
  private commandFor(path: string, tests: ListedTest[] = []): string | undefined {
    const [test, other] = tests.filter(({ argv }) => argv[0] === join(this.start, path));
    if (!test || other || test.argv.slice(1).some((word) => word.includes(this.context.stage.tree))) return undefined;
    return commandIn(relative(this.start, test.directory), path, test.argv.slice(1));
  }

  /** With no arguments. */
  private async launch(path: string, folder = ""): Promise<Pick<StarterWorkload, "run" | "env">> {
    const start = join(this.context.plan.directory, folder);
    return { run: commandIn(folder, path), ...(await libraryEnvironment(this.built, [this.fileOf(path)], start)) };
  }

  /** A list, less the programs whose own cases are counted, and the tests that are slow. */
  private async rest(list: List | null): Promise<Finding[]> {
    if (!list) return [];
    const leftOut = (reason: string): LeftOut[] => [{ title: list.run, reason }];
    if (list.problem) return leftOut(list.problem);
    const suites = this.programs
      .filter(({ frameworks }) => frameworks.length > 0)
      .map(({ path }) => join(this.start, path));
    const programOf = ({ argv }: ListedTest) => argv.find((word) => isInside(this.context.stage.tree, word));
    const others = list.tests.filter(({ argv: [start = ""] }) => !suites.includes(start));
    const scripts = new Set(others.filter((test) => SLOW_TO_START.test(this.starterOf(test))));
    const scripted = [...scripts].map(({ name }): LeftOut => ({ title: name, reason: SCRIPTED }));
    const plain = others.filter((test) => programOf(test) && !scripts.has(test));
    if (plain.length === 0) return others.length < list.tests.length ? scripted : leftOut(INDIRECT);
    const timed = await Promise.all(
      fairShare(plain, programOf).map(async ({ name, argv, directory, env }) => {
        const command = withOptions(`cd ${quote(directory)} && exec`, argv);
        const { seconds } = await this.rehearsal.run(command, { env });
        return { name, seconds };
      }),
    );
    const quick = this.rehearsal.quickest(timed);
    if (quick.size === 0) return [{ title: list.run, ...this.rehearsal.allTooSlow }];
    const skipped = list.tests.map(({ name }) => name).filter((name) => !quick.has(name));
    const workload: StarterWorkload = { run: list.run, cases: true, "skip-cases": skipped };
    return [{ program: null, ways: [{ workload, isCut: plain.length > MOST_LISTED }] }, ...scripted];
  }

  /** Its program, or the first line of its script. */
  private starterOf({ argv: [first = "", second = ""] }: ListedTest): string {
    if (basename(first) === "env") return second;
    const file = this.built.snapshot.parked(first);
    return (isExecutable(file) && shebangOf(file).join(" ")) || first;
  }

  private async suite({ path, frameworks }: Program, tests?: ListedTest[]): Promise<Finding> {
    const framework = frameworks.find((one) => one.timingOptions) as Framework;
    const launch = await this.launch(path);
    const run = this.commandFor(path, tests) ?? launch.run;
    const options = [...framework.options(run, { only: null, skip: [] }), ...(framework.timingOptions ?? [])];
    const { ending, text, objection } = await this.rehearsal.run(withOptions(run, options), {
      env: launch.env,
      from: framework.results,
    });
    const results = framework.read(text, []);
    const quick = this.rehearsal.quickest(
      results.flatMap(({ name, error, seconds = 0 }) => (error === undefined ? { name, seconds } : [])),
    );
    if (ending.status === null || quick.size === 0) return { title: path, ...objection };
    const skipped = [...new Set(results.map(({ name }) => name))].filter((name) => !quick.has(name));
    const cases = frameworks.length > 1 ? framework.name : true;
    return { program: path, ways: [{ workload: { ...launch, run, cases, "skip-cases": skipped } }] };
  }

  /** By itself, and with each sample on its standard input and as an argument. Or else in its own folder. */
  private async withInput(path: string): Promise<Finding> {
    const bare = await this.launch(path);
    const samples = samplesIn(this.home, [...this.products, this.context.checkout]);
    const inProject = (sample: string): string => this.inProject(join(this.home.path, sample));
    const [files, glob] = [samples.files.map(inProject), samples.glob && inProject(samples.glob)];
    const ways: Way[] = [
      { workload: bare },
      ...files.map((sample) => ({ workload: { ...bare, stdin: sample }, sample })),
      ...[...files, ...(glob ? [glob] : [])].map((sample) => ({
        workload: { ...bare, run: `${bare.run} ${sample}` },
        sample,
      })),
    ];
    const tryWay = ({ workload }: Way) => this.rehearsal.run(workload.run, workload);
    const alone = await tryWay(ways[0] as Way);
    if (alone.ending.status !== 0 && basename(path) !== path)
      ways.push({ workload: await this.launch(path, dirname(path)) });
    const replies = [alone, ...(alone.seconds >= PROGRAM_SECONDS ? [] : await Promise.all(ways.slice(1).map(tryWay)))];
    const working = ways.filter((_, index) => replies[index] && succeeded(replies[index].ending));
    if (working.length === 0) return { title: path, ...alone.objection };
    return { program: path, ways: working };
  }

  private get start(): string {
    return join(this.context.stage.tree, this.context.plan.directory);
  }

  private inProject(path: string): string {
    return seenFrom(this.context.plan.directory, path);
  }

  private fileOf(path: string): string {
    return this.built.snapshot.parked(join(this.start, path));
  }
}

/** `folder` and `program` are both relative to the project's folder. */
function commandIn(folder: string, program: string, words: string[] = []): string {
  const path = folder ? relative(folder, program) : program;
  const command = [path.startsWith("../") ? path : `./${path}`, ...words].map((word) => quote(word)).join(" ");
  return folder ? `cd ${quote(folder)} && ${command}` : command;
}
