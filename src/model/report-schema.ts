// What report.json may hold. Unknown fields are dropped, so that a later release's report can still be read.
import * as z from "zod";
import { METRIC_NAMES, type MetricName, SIZE_METRIC_NAMES } from "./metrics.js";
import { HARNESSES } from "./plan.js";
import { type Report, WARNING_CODES, type Warning } from "./report.js";

const text = z.string();
const number = z.number();
const list = z.array;
const sides = <T extends z.ZodType>(side: T) => z.object({ base: side, head: side });

const changeShape = { base: number.nullable(), head: number.nullable(), delta: number.nullable() };
const change = z
  .object(changeShape)
  .meta({ id: "Change", description: "One figure on both sides. Where a side is missing, it and the delta are null." });
const named = z.object({ name: text, ...changeShape }).meta({ id: "NamedChange" });

function metricsOf<T extends z.ZodType>(value: T) {
  const entries = METRIC_NAMES.map((name) => [name, value.optional()]);
  return z.object(Object.fromEntries(entries) as Record<MetricName, z.ZodOptional<T>>);
}

const changedMetrics = metricsOf(change).meta({ id: "Metrics" });
const revision = z
  .object({
    commit: text,
    subject: text,
    dirty: z.boolean(),
    lastRun: z.boolean().optional().describe("Set on a base that is the tree of the last run."),
  })
  .meta({ id: "Revision" });

const movedLineShape = {
  file: text,
  line: number.nullable().describe("In head's numbering; null if deleted."),
  baseFile: text.nullable(),
  baseLine: number.nullable().describe("Null if added."),
  text: text.nullable(),
  baseText: text.nullable(),
  edited: z.boolean(),
  ...changeShape,
};
const movedLines = list(z.object(movedLineShape).meta({ id: "MovedLine" })).optional();

const line = z.object({
  ...movedLineShape,
  defines: text.nullable().describe("The edited macro, constant or type that this line is part of."),
  uses: text.nullable().describe("The edited macro or constant that this line uses."),
  beneath: number.optional().describe("For an edited line: the change in the project's functions that it calls."),
  library: list(
    z.object({
      name: text,
      calls: change.nullable(),
      usesStringRoutines: z
        .boolean()
        .optional()
        .describe("Set if the routine calls `strcmp` or its like from another library."),
      ...changeShape,
    }),
  ),
  metrics: changedMetrics.optional(),
});

const functionRow = z.object({
  name: text,
  file: text,
  edited: z.boolean(),
  sameCode: z.boolean().optional().describe("Set if its edit changed no instruction."),
  inlinedInto: list(text).optional().describe("The functions whose machine code holds its own."),
  caused: number.optional().describe("The change in unedited code beneath its edit. Those rows hold it too."),
  path: list(text).optional().describe("The calls that lead from it to the largest part of `caused`."),
  unexplained: number.optional().describe("The part of its own change that no edit is charged with."),
  paired: list(z.object({ name: text, relation: z.enum(["renamed", "inlined", "split"]) })),
  calls: change.nullable(),
  metrics: changedMetrics.optional(),
  lines: list(line).describe("Edited lines first, then by size of change. Their deltas add up to the function's."),
  ...changeShape,
});

const call = z.object({
  caller: text,
  callerFile: text.nullable(),
  callee: text,
  calleeFile: text.nullable(),
  inlined: z.boolean().optional(),
  calls: change,
  instructions: change,
});

const ranges = metricsOf(z.object({ min: number, max: number }).meta({ id: "Range" })).meta({ id: "Ranges" });
const instability = z.object({
  ranges: sides(ranges),
  lines: list(z.object({ file: text, line: number, function: text, spread: number })),
});

const times = z
  .object({ runs: number, mean: number, deviation: number, min: number, max: number })
  .meta({ id: "WallSeconds" });
const timing = z.object({ base: times.nullable(), head: times, noiseSeconds: number, significant: z.boolean() });

const numbers = list(number).meta({ id: "Numbers" });
const twoLines = z.tuple([number, number]).meta({ id: "TwoLines" });
const assembly = z
  .object({ lines: numbers, counts: numbers, texts: list(text) })
  .describe("The instructions that ran, without addresses. The arrays run in step.");
const tree = z
  .object({
    frames: list(z.object({ name: text, file: text.nullable() })),
    frame: numbers,
    parent: numbers.describe("The root is first, and has -1."),
    base: numbers,
    head: numbers,
  })
  .describe("The paths of calls, with the instructions in each node itself. The arrays of numbers run in step.");
const profileRow = z.object({
  name: text,
  file: text.nullable(),
  line: number.nullable(),
  extent: sides(twoLines.nullable()).optional().describe("Its first and last line."),
  inclusive: change.optional(),
  ...changeShape,
});
const fileCounts = z
  .object({
    file: text,
    lines: numbers,
    instructions: numbers,
    metrics: metricsOf(numbers).optional(),
    assembly: assembly.optional(),
  })
  .meta({ id: "FileCounts", description: "What ran in one file on one side. The arrays run in step." });

const workload = z.object({
  name: text,
  family: text,
  params: z.record(text, text),
  variant: text.nullable(),
  command: text,
  within: list(text),
  suite: text.optional().describe("For a case: the workload that it is a case of."),
  case: text.optional().describe("For a case: its name in its harness."),
  // A later release may know more harnesses.
  harness: (text.meta({ examples: [...HARNESSES] }) as z.ZodType<(typeof HARNESSES)[number]>).optional(),
  added: z.boolean().optional().describe("Set on a new case that base does not have."),
  firstUse: z.boolean().optional().describe("Set on a case that its harness did not repeat."),
  status: z.enum(["compared", "new", "removed", "failed"]),
  metrics: changedMetrics.extend({ instructions: change, ownInstructions: change }),
  perUnit: z.record(text, change).describe("Instructions per unit, not rounded."),
  perSecond: z.record(text, change).describe("Units a second, when timed."),
  components: list(named),
  spread: number.describe("Instructions by which repeat runs differed."),
  instability: instability.nullable(),
  layoutDelta: number.describe("The part of the instruction delta that is only a shift of data layout."),
  overhead: change.nullable().describe("The default build as base, and this variant as head."),
  timing: timing.nullable(),
  noise: metricsOf(number)
    .optional()
    .describe("For the metrics of native runs: the difference that chance accounts for."),
  countedBy: z.enum(["cachegrind", "hotline", "callgrind"]).optional(),
  explained: z.boolean(),
  functions: list(functionRow).describe("Those that moved, in the order shown."),
  other: change.describe("The rest: the functions' deltas and this one add up to the instruction delta."),
  outside: list(named).optional().describe("The parts of `other` that no line of the project called for."),
  libraries: list(named),
  profile: list(profileRow),
  calls: list(call),
  tree: tree.optional(),
  pathsCut: z.boolean().optional().describe("Set if the tracer had no room for some paths of calls."),
  memory: z
    .object({
      allocations: movedLines,
      allocatedBytes: movedLines,
      peakHeapBytes: movedLines,
      peakStackBytes: movedLines,
    })
    .optional()
    .describe("For each metric of memory, the lines whose part of it moved."),
  sinceBranch: z
    .object({ commit: text, ...changeShape })
    .optional()
    .describe("With --since-last: from the commit at which the branch began to head."),
  trend: list(z.object({ commit: text, instructions: number, series: text })),
  series: text.optional(),
  listing: sides(list(fileCounts)),
});

const frame = z.object({ name: text, dynamic: z.boolean().optional(), ...changeShape }).meta({ id: "StackFrame" });
const deepest = z.object({
  path: list(text),
  unbounded: z.object({ recursion: list(text), pointers: list(text), dynamic: list(text) }),
  ...changeShape,
});

const size = z.object({
  path: text,
  basePath: text.optional().describe("Set if it had another path on base."),
  loadedBy: list(text)
    .optional()
    .describe("For a library that only one side has: the binaries that it counts towards."),
  variant: text.nullable(),
  text: change,
  data: change,
  bss: change,
  total: change,
  flash: change.optional(),
  ram: change.optional(),
  target: text.optional().describe("Set if it is built for another processor than that of the machine."),
  regions: list(z.object({ name: text, length: number, ...changeShape }))
    .optional()
    .describe("The linker script's MEMORY regions, with what is used of each."),
  sections: list(named),
  symbols: list(
    z.object({
      name: text,
      baseName: text.optional().describe("Set if it was renamed."),
      ram: number.optional().describe("Set if it moved into RAM or out of it: the change there."),
      ...changeShape,
    }),
  ),
  lines: movedLines.describe("The lines whose bytes moved. With `parts` they add up to the total."),
  parts: list(named).optional(),
  files: list(z.object({ name: text, symbols: list(named), ...changeShape })).optional(),
  frames: list(frame).optional().describe("Stack frames whose size changed."),
  types: list(named).optional().describe("Structs, classes and unions whose size changed."),
  largestFrame: frame.optional(),
  deepest: deepest.optional().describe("The calls that take most stack, as far as the machine code tells."),
  series: text.optional(),
});

const budget = z.object({
  kind: z.enum(["growth", "ceiling", "overhead", "drift"]),
  metric: z.enum([...METRIC_NAMES, ...SIZE_METRIC_NAMES]),
  subject: text,
  limit: z.object({ percent: number.optional(), absolute: number.optional(), ceiling: number.optional() }),
  value: change,
  since: text.nullable(),
  excess: number,
  broken: z.boolean(),
  doubt: number
    .optional()
    .describe("Set if repeat runs differ too much to tell whether the budget holds: by how much."),
});

// A later release may add codes, and no view depends on which one it is given.
const warningCode = text.meta({ examples: [...WARNING_CODES] }) as z.ZodType<Warning["code"]>;
const warning = z.object({ code: warningCode, message: text, workload: text.optional() });

const failure = z.object({
  side: z.enum(["base", "head"]).nullable(),
  workload: text.nullable(),
  message: text,
  command: text.nullable(),
  output: text.nullable(),
  advice: text.nullable(),
});

const method = z.object({
  hotline: text,
  tracer: z.enum(["hotline", "callgrind"]).optional().describe("The tool that explains counts."),
  toolchain: z.object({ compiler: text, valgrind: text, libc: text, cpu: text }).nullable(),
  builds: list(z.object({ variant: text.nullable(), command: text, cc: text, flags: text })),
  command: text,
  runs: z.object({ made: number, reused: number }),
  sharedEdits: list(text).optional().describe("The files that the change edits and from-head gives to both sides."),
});

const sourceFile = z.object({
  basePath: text.nullable(),
  headPath: text.nullable(),
  text: text.describe("Head's text. Base's is this with the hunks undone."),
  hunks: list(z.object({ after: number, added: number, removed: list(text) })),
  moved: list(twoLines)
    .optional()
    .describe("Lines of base and head that are the same, but not across from each other."),
});

export const reportSchema = z
  .object({
    schema: z.literal(1),
    verdict: z.enum(["pass", "fail", "accepted", "error"]),
    base: revision.nullable().describe("Null when one side was measured alone."),
    head: revision,
    workloads: list(workload),
    sizes: list(size),
    source: z.object({ lines: change, bytes: change }),
    budgets: list(budget).describe("Every budget that was checked, broken or not."),
    warnings: list(warning),
    errors: list(failure),
    method,
    shard: z
      .object({ index: number, count: number, plan: text, workloads: list(text), files: text.optional() })
      .nullable(),
    sources: list(sourceFile),
    reach: z
      .object({ edited: number, ran: number, missed: list(z.object({ name: text, file: text, line: number })) })
      .optional()
      .describe("Of the edited functions that were compiled: how many there are, how many ran, and the rest."),
  })
  .meta({ title: "Hotline report" }) satisfies z.ZodType<Report>;

/** `satisfies` passes a schema that lacks an optional field, which parsing would then drop. This does not. */
type Complete<T> = T extends object ? { [Key in keyof T]-?: Complete<T[Key]> } : T;
type Covers<Parsed extends Complete<Report>> = Parsed;
export type ParsedReport = Covers<Complete<z.output<typeof reportSchema>>>;
