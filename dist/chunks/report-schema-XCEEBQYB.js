import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  _enum,
  array,
  boolean,
  literal,
  number,
  object,
  record,
  string,
  tuple
} from "./chunk-NANPCVRN.js";
import {
  WARNING_CODES
} from "./chunk-S4DYVDKI.js";
import {
  HARNESSES,
  METRIC_NAMES,
  SIZE_METRIC_NAMES
} from "./chunk-CRB4V5JH.js";
import "./chunk-MOQ22KMB.js";

// src/model/report-schema.ts
var text = string();
var number2 = number();
var list = array;
var sides = (side) => object({ base: side, head: side });
var changeShape = { base: number2.nullable(), head: number2.nullable(), delta: number2.nullable() };
var change = object(changeShape).meta({ id: "Change", description: "One figure on both sides. Where a side is missing, it and the delta are null." });
var named = object({ name: text, ...changeShape }).meta({ id: "NamedChange" });
function metricsOf(value) {
  const entries = METRIC_NAMES.map((name) => [name, value.optional()]);
  return object(Object.fromEntries(entries));
}
var changedMetrics = metricsOf(change).meta({ id: "Metrics" });
var revision = object({
  commit: text,
  subject: text,
  dirty: boolean(),
  lastRun: boolean().optional().describe("Set on a base that is the tree of the last run.")
}).meta({ id: "Revision" });
var movedLineShape = {
  file: text,
  line: number2.nullable().describe("In head's numbering; null if deleted."),
  baseFile: text.nullable(),
  baseLine: number2.nullable().describe("Null if added."),
  text: text.nullable(),
  baseText: text.nullable(),
  edited: boolean(),
  ...changeShape
};
var movedLines = list(object(movedLineShape).meta({ id: "MovedLine" })).optional();
var line = object({
  ...movedLineShape,
  defines: text.nullable().describe("The edited macro, constant or type that this line is part of."),
  uses: text.nullable().describe("The edited macro or constant that this line uses."),
  beneath: number2.optional().describe("For an edited line: the change in the project's functions that it calls."),
  library: list(
    object({
      name: text,
      calls: change.nullable(),
      usesStringRoutines: boolean().optional().describe("Set if the routine calls `strcmp` or its like from another library."),
      ...changeShape
    })
  ),
  metrics: changedMetrics.optional()
});
var functionRow = object({
  name: text,
  file: text,
  edited: boolean(),
  sameCode: boolean().optional().describe("Set if its edit changed no instruction."),
  inlinedInto: list(text).optional().describe("The functions whose machine code holds its own."),
  caused: number2.optional().describe("The change in unedited code beneath its edit. Those rows hold it too."),
  path: list(text).optional().describe("The calls that lead from it to the largest part of `caused`."),
  unexplained: number2.optional().describe("The part of its own change that no edit is charged with."),
  paired: list(object({ name: text, relation: _enum(["renamed", "inlined", "split"]) })),
  calls: change.nullable(),
  metrics: changedMetrics.optional(),
  lines: list(line).describe("Edited lines first, then by size of change. Their deltas add up to the function's."),
  ...changeShape
});
var call = object({
  caller: text,
  callerFile: text.nullable(),
  callee: text,
  calleeFile: text.nullable(),
  inlined: boolean().optional(),
  calls: change,
  instructions: change
});
var ranges = metricsOf(object({ min: number2, max: number2 }).meta({ id: "Range" })).meta({ id: "Ranges" });
var instability = object({
  ranges: sides(ranges),
  lines: list(object({ file: text, line: number2, function: text, spread: number2 }))
});
var times = object({ runs: number2, mean: number2, deviation: number2, min: number2, max: number2 }).meta({ id: "WallSeconds" });
var timing = object({ base: times.nullable(), head: times, noiseSeconds: number2, significant: boolean() });
var numbers = list(number2).meta({ id: "Numbers" });
var twoLines = tuple([number2, number2]).meta({ id: "TwoLines" });
var assembly = object({ lines: numbers, counts: numbers, texts: list(text) }).describe("The instructions that ran, without addresses. The arrays run in step.");
var tree = object({
  frames: list(object({ name: text, file: text.nullable() })),
  frame: numbers,
  parent: numbers.describe("The root is first, and has -1."),
  base: numbers,
  head: numbers
}).describe("The paths of calls, with the instructions in each node itself. The arrays of numbers run in step.");
var profileRow = object({
  name: text,
  file: text.nullable(),
  line: number2.nullable(),
  extent: sides(twoLines.nullable()).optional().describe("Its first and last line."),
  inclusive: change.optional(),
  ...changeShape
});
var fileCounts = object({
  file: text,
  lines: numbers,
  instructions: numbers,
  metrics: metricsOf(numbers).optional(),
  assembly: assembly.optional()
}).meta({ id: "FileCounts", description: "What ran in one file on one side. The arrays run in step." });
var workload = object({
  name: text,
  family: text,
  params: record(text, text),
  variant: text.nullable(),
  command: text,
  within: list(text),
  suite: text.optional().describe("For a case: the workload that it is a case of."),
  case: text.optional().describe("For a case: its name in its harness."),
  // A later release may know more harnesses.
  harness: text.meta({ examples: [...HARNESSES] }).optional(),
  added: boolean().optional().describe("Set on a new case that base does not have."),
  firstUse: boolean().optional().describe("Set on a case that its harness did not repeat."),
  status: _enum(["compared", "new", "removed", "failed"]),
  metrics: changedMetrics.extend({ instructions: change, ownInstructions: change }),
  perUnit: record(text, change).describe("Instructions per unit, not rounded."),
  perSecond: record(text, change).describe("Units a second, when timed."),
  components: list(named),
  spread: number2.describe("Instructions by which repeat runs differed."),
  instability: instability.nullable(),
  layoutDelta: number2.describe("The part of the instruction delta that is only a shift of data layout."),
  overhead: change.nullable().describe("The default build as base, and this variant as head."),
  timing: timing.nullable(),
  noise: metricsOf(number2).optional().describe("For the metrics of native runs: the difference that chance accounts for."),
  countedBy: _enum(["cachegrind", "hotline", "callgrind"]).optional(),
  explained: boolean(),
  functions: list(functionRow).describe("Those that moved, in the order shown."),
  other: change.describe("The rest: the functions' deltas and this one add up to the instruction delta."),
  outside: list(named).optional().describe("The parts of `other` that no line of the project called for."),
  libraries: list(named),
  profile: list(profileRow),
  calls: list(call),
  tree: tree.optional(),
  pathsCut: boolean().optional().describe("Set if the tracer had no room for some paths of calls."),
  memory: object({
    allocations: movedLines,
    allocatedBytes: movedLines,
    peakHeapBytes: movedLines,
    peakStackBytes: movedLines
  }).optional().describe("For each metric of memory, the lines whose part of it moved."),
  sinceBranch: object({ commit: text, ...changeShape }).optional().describe("With --since-last: from the commit at which the branch began to head."),
  trend: list(object({ commit: text, instructions: number2, series: text })),
  series: text.optional(),
  listing: sides(list(fileCounts))
});
var frame = object({ name: text, dynamic: boolean().optional(), ...changeShape }).meta({ id: "StackFrame" });
var deepest = object({
  path: list(text),
  unbounded: object({ recursion: list(text), pointers: list(text), dynamic: list(text) }),
  ...changeShape
});
var size = object({
  path: text,
  basePath: text.optional().describe("Set if it had another path on base."),
  loadedBy: list(text).optional().describe("For a library that only one side has: the binaries that it counts towards."),
  variant: text.nullable(),
  text: change,
  data: change,
  bss: change,
  total: change,
  flash: change.optional(),
  ram: change.optional(),
  target: text.optional().describe("Set if it is built for another processor than that of the machine."),
  regions: list(object({ name: text, length: number2, ...changeShape })).optional().describe("The linker script's MEMORY regions, with what is used of each."),
  sections: list(named),
  symbols: list(
    object({
      name: text,
      baseName: text.optional().describe("Set if it was renamed."),
      ram: number2.optional().describe("Set if it moved into RAM or out of it: the change there."),
      ...changeShape
    })
  ),
  lines: movedLines.describe("The lines whose bytes moved. With `parts` they add up to the total."),
  parts: list(named).optional(),
  files: list(object({ name: text, symbols: list(named), ...changeShape })).optional(),
  frames: list(frame).optional().describe("Stack frames whose size changed."),
  types: list(named).optional().describe("Structs, classes and unions whose size changed."),
  largestFrame: frame.optional(),
  deepest: deepest.optional().describe("The calls that take most stack, as far as the machine code tells."),
  series: text.optional()
});
var budget = object({
  kind: _enum(["growth", "ceiling", "overhead", "drift"]),
  metric: _enum([...METRIC_NAMES, ...SIZE_METRIC_NAMES]),
  subject: text,
  limit: object({ percent: number2.optional(), absolute: number2.optional(), ceiling: number2.optional() }),
  value: change,
  since: text.nullable(),
  excess: number2,
  broken: boolean(),
  doubt: number2.optional().describe("Set if repeat runs differ too much to tell whether the budget holds: by how much.")
});
var warningCode = text.meta({ examples: [...WARNING_CODES] });
var warning = object({ code: warningCode, message: text, workload: text.optional() });
var failure = object({
  side: _enum(["base", "head"]).nullable(),
  workload: text.nullable(),
  message: text,
  command: text.nullable(),
  output: text.nullable(),
  advice: text.nullable()
});
var method = object({
  hotline: text,
  tracer: _enum(["hotline", "callgrind"]).optional().describe("The tool that explains counts."),
  toolchain: object({ compiler: text, valgrind: text, libc: text, cpu: text }).nullable(),
  builds: list(object({ variant: text.nullable(), command: text, cc: text, flags: text })),
  command: text,
  runs: object({ made: number2, reused: number2 }),
  sharedEdits: list(text).optional().describe("The files that the change edits and from-head gives to both sides.")
});
var sourceFile = object({
  basePath: text.nullable(),
  headPath: text.nullable(),
  text: text.describe("Head's text. Base's is this with the hunks undone."),
  hunks: list(object({ after: number2, added: number2, removed: list(text) })),
  moved: list(twoLines).optional().describe("Lines of base and head that are the same, but not across from each other.")
});
var reportSchema = object({
  schema: literal(1),
  verdict: _enum(["pass", "fail", "accepted", "error"]),
  base: revision.nullable().describe("Null when one side was measured alone."),
  head: revision,
  workloads: list(workload),
  sizes: list(size),
  source: object({ lines: change, bytes: change }),
  budgets: list(budget).describe("Every budget that was checked, broken or not."),
  warnings: list(warning),
  errors: list(failure),
  method,
  shard: object({ index: number2, count: number2, plan: text, workloads: list(text), files: text.optional() }).nullable(),
  sources: list(sourceFile),
  reach: object({ edited: number2, ran: number2, missed: list(object({ name: text, file: text, line: number2 })) }).optional().describe("Of the edited functions that were compiled: how many there are, how many ran, and the rest.")
}).meta({ title: "Hotline report" });
export {
  reportSchema
};
