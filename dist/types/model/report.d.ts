import type { Change, Side, Sides } from "./change.js";
import type { FileCounts, SourceFile } from "./listing.js";
import type { AnyMetric, MemoryMetric, Metrics } from "./metrics.js";
import type { HarnessName, Limit, Shard } from "./plan.js";
export type Verdict = "pass" | "fail" | "accepted" | "error";
/** Plain JSON, and complete: every view renders from it alone. Paths are relative to the repository. */
export interface Report {
    schema: 1;
    verdict: Verdict;
    /** Null when one side was measured alone. */
    base: Revision | null;
    head: Revision;
    workloads: WorkloadReport[];
    sizes: SizeReport[];
    /** The source that was compiled, with the project's headers that it includes. */
    source: {
        lines: Change;
        bytes: Change;
    };
    /** Every budget that was checked, broken or not. */
    budgets: BudgetCheck[];
    warnings: Warning[];
    /** Not empty exactly when the verdict is `error`. */
    errors: Failure[];
    method: Method;
    /** Set on one shard's report. Shards of one comparison share `plan`, and `files`, a digest of what is not committed; `workloads` names all of theirs, in order. */
    shard: (Shard & {
        plan: string;
        workloads: string[];
        files?: string;
    }) | null;
    /** The files that the workloads' listings refer to. */
    sources: SourceFile[];
    /** Absent where nothing ran on head, or there is no base to tell the edits by. */
    reach?: Reach;
}
/** Of the edited functions that were compiled: how many there are, how many any workload ran, and the rest. */
export interface Reach {
    edited: number;
    ran: number;
    missed: {
        name: string;
        file: string;
        line: number;
    }[];
}
export interface Revision {
    commit: string;
    subject: string;
    /** True for a working tree with changes on top of `commit`. */
    dirty: boolean;
    /** Set on a base that is the tree of the last run. */
    lastRun?: boolean;
}
/** In place of its version, where there is no workload. */
export declare const NO_VALGRIND = "none";
export interface Toolchain {
    /** Such as "gcc 12.2.0". */
    compiler: string;
    valgrind: string;
    libc: string;
    /** The processor's features as valgrind sees them. */
    cpu: string;
}
export type Tracer = "hotline" | "callgrind";
/** A valgrind tool that counts. */
export type Counter = "cachegrind" | Tracer;
export interface Method {
    hotline: string;
    /** The tool that explains counts, and counts regions and programs that fork. */
    tracer?: Tracer;
    /** Null when a tool was missing. */
    toolchain: Toolchain | null;
    builds: {
        variant: string | null;
        command: string;
        cc: string;
        flags: string;
    }[];
    /** A command line that repeats the comparison. It holds no value of `--env`. */
    command: string;
    /** Runs under valgrind that were made, and that came from the store. */
    runs: {
        made: number;
        reused: number;
    };
    /** The files that the change edits and `from-head` gives to both sides. Absent if there are none. */
    sharedEdits?: string[];
}
export interface WorkloadReport {
    /** Unique: `parse`, `parse[bytes=32]`, or `parse[bytes=32]@clang` on a variant. */
    name: string;
    family: string;
    params: Record<string, string>;
    variant: string | null;
    command: string;
    within: string[];
    /** For a case, which is named `WORKLOAD/CASE`: those two names, and its harness. */
    suite?: string;
    case?: string;
    harness?: HarnessName;
    /** Set on a new case that base does not have. */
    added?: boolean;
    /** Set on a case that its harness did not repeat, so that its count holds what it does only the first time. */
    firstUse?: boolean;
    /** `new` has no baseline, `removed` is one that head dropped and has no figures, `failed` is among the errors. */
    status: "compared" | "new" | "removed" | "failed";
    metrics: Metrics<Change> & {
        instructions: Change;
        ownInstructions: Change;
    };
    /** Instructions per unit, not rounded. */
    perUnit: Record<string, Change>;
    /** Units a second, when timed. */
    perSecond: Record<string, Change>;
    /** With a last one named `other` for the rest, so that they add up to the total. */
    components: (Change & {
        name: string;
    })[];
    /** Instructions by which repeat runs differed. */
    spread: number;
    /** Set when repeat runs differed; `metrics` then holds medians. */
    instability: Instability | null;
    /** The part of the instruction delta that is only a shift of data layout, which budgets leave out. */
    layoutDelta: number;
    /** Instructions of the default build (as `base`) and of this variant (as `head`), both at the head commit. */
    overhead: Change | null;
    timing: Timing | null;
    /** For the metrics of native runs: the difference that chance accounts for, which budgets leave out. */
    noise?: Metrics<number>;
    countedBy?: Counter;
    /** Whether the explaining pass ran, so that library work is charged to lines and calls are counted. */
    explained: boolean;
    /** Those that moved, in the order shown. */
    functions: FunctionRow[];
    /** The rest, so that the functions' deltas and this one add up to the instruction delta. */
    other: Change;
    /** The parts of `other` that moved and that no line of the project called for, such as `start-up`. */
    outside?: (Change & {
        name: string;
    })[];
    /** Library routines whose own count moved, largest change first. */
    libraries: (Change & {
        name: string;
    })[];
    /** The costliest functions by their own instructions, moved or not. */
    profile: ProfileRow[];
    /** Calls to and from the functions in `functions` and `profile`, when explained. */
    calls: CallRow[];
    /** Only the tracer gives it. */
    tree?: CallTree;
    /** Set if the tracer had no room for some paths, so that `unexplained` may hold changes that an edit caused. */
    pathsCut?: boolean;
    /** For each metric of memory, the lines whose part of it moved, largest change first. */
    memory?: Partial<Record<MemoryMetric, MovedLine[]>>;
    /** With `--since-last`: from the commit at which the branch began to head, where that is known. */
    sinceBranch?: Change & {
        commit: string;
    };
    /** Totals of earlier commits, oldest first, from the recorded history. */
    trend: TrendPoint[];
    listing: Sides<FileCounts[]>;
    /** A digest of the toolchain and the settings behind the figures: only figures of one series can be compared. */
    series?: string;
}
/** The paths of calls on both sides. The arrays after `frames` run in step, with each parent before its children. */
export interface CallTree {
    /** The file is null for what is not the project's. */
    frames: {
        name: string;
        file: string | null;
    }[];
    frame: number[];
    /** The root is first, and has -1. */
    parent: number[];
    /** Instructions in the node itself, and in children that were too small to keep. */
    base: number[];
    head: number[];
}
export interface Instability {
    /** The lowest and the highest that each metric reached in the repeat runs. */
    ranges: Sides<Metrics<{
        min: number;
        max: number;
    }>>;
    lines: {
        file: string;
        line: number;
        function: string;
        spread: number;
    }[];
}
export interface Timing {
    base: TimeSummary | null;
    head: TimeSummary;
    /** A difference of means up to this many seconds is noise. */
    noiseSeconds: number;
    /** Whether the difference is beyond the noise. */
    significant: boolean;
}
/** Of wall time, in seconds. */
export interface TimeSummary {
    runs: number;
    mean: number;
    deviation: number;
    min: number;
    max: number;
}
/** Its counts include the library work that its lines called for. */
export interface FunctionRow extends Change {
    name: string;
    file: string;
    edited: boolean;
    /** Set if its edit changed no instruction, as with a rename. */
    sameCode?: boolean;
    /** The functions whose machine code holds its own, the costliest first. */
    inlinedInto?: string[];
    /** The change in unedited code beneath its edit, which the rows of that code hold too. Only the tracer gives it. */
    caused?: number;
    /** The calls that lead from it to the largest part of `caused`. */
    path?: string[];
    /** The part of its own change that no edit is charged with. */
    unexplained?: number;
    /** Functions of the other side that are counted in this row. */
    paired: {
        name: string;
        relation: "renamed" | "inlined" | "split";
    }[];
    /** How often it was called, when explained. */
    calls: Change | null;
    metrics?: Metrics<Change>;
    /** Edited lines first, then by size of change. Their deltas add up to the function's. */
    lines: LineRow[];
}
/** What a function's edit cost: in its own lines, and beneath it. */
export declare function weightOf({ delta, caused }: FunctionRow): number;
/** A line of source, with any figure on both sides. */
export interface MovedLine extends Change {
    /** A system header is written `<bits/stl_vector.h>`, and has no text. */
    file: string;
    /** In head's numbering; null if deleted. */
    line: number | null;
    /** Null if added. */
    baseFile: string | null;
    baseLine: number | null;
    /** Null where the side lacks the line. A replaced line is one row, with both texts. */
    text: string | null;
    baseText: string | null;
    /** Also true for an unchanged line that uses an edited macro or constant. */
    edited: boolean;
}
export interface LineRow extends MovedLine {
    /** The edited macro, constant or type that this line is part of. It costs nothing, and stands before its uses. */
    defines: string | null;
    /** The edited macro or constant that this line uses. */
    uses: string | null;
    /** For an edited line: the change in the project's functions that it calls. */
    beneath?: number;
    /** The part of this line's counts that was spent in libraries, largest change first. */
    library: LibraryCharge[];
    metrics?: Metrics<Change>;
}
export interface LibraryCharge extends Change {
    name: string;
    /** Null for header code that was inlined. */
    calls: Change | null;
    /** Set if the routine calls the C library's string routines from another library, as `std::string::compare` does. */
    usesStringRoutines?: boolean;
}
export interface ProfileRow extends Change {
    name: string;
    /** Null for a library's function. */
    file: string | null;
    /** Its costliest line in head. */
    line: number | null;
    /** Its first and last line. */
    extent?: Sides<[number, number] | null>;
    /** With all that it called. Only the tracer gives it. */
    inclusive?: Change;
}
export interface CallRow {
    caller: string;
    callerFile: string | null;
    callee: string;
    calleeFile: string | null;
    /** Set if the callee was inlined there. `calls` counts only real calls. */
    inlined?: boolean;
    calls: Change;
    /** In the callee and all that it called. */
    instructions: Change;
}
export interface TrendPoint {
    commit: string;
    instructions: number;
    /** Where this differs from the point before, the toolchain or the settings changed: the series breaks. */
    series: string;
}
export interface SizeReport {
    path: string;
    /** Set if it had another path on base. */
    basePath?: string;
    /** For a library that only one side has: the binaries of both sides that load it, and whose budgets it counts towards. */
    loadedBy?: string[];
    variant: string | null;
    text: Change;
    data: Change;
    bss: Change;
    total: Change;
    /** What the image holds, and what the program takes before it allocates. Data with a first value is in both. */
    flash?: Change;
    ram?: Change;
    /** Set if it is built for another processor than that of the machine, such as "ARM". */
    target?: string;
    /** The linker script's `MEMORY` regions that are in use, each with what is used of it. */
    regions?: (Change & {
        name: string;
        length: number;
    })[];
    /** Those that moved, largest change first. */
    sections: (Change & {
        name: string;
    })[];
    symbols: SymbolRow[];
    /** The rest is there only if the sides differ and can be read. These moved, largest change first. */
    lines?: MovedLine[];
    /** What is not in `lines`, such as `padding`: the two add up to the total. */
    parts?: (Change & {
        name: string;
    })[];
    /** Every file with a line in the binary, with its largest symbols. */
    files?: (Change & {
        name: string;
        symbols: (Change & {
            name: string;
        })[];
    })[];
    /** Stack frames and structs whose size changed, largest change first. */
    frames?: FrameRow[];
    types?: (Change & {
        name: string;
    })[];
    /** Head's largest stack frame. */
    largestFrame?: FrameRow;
    deepest?: DeepestPath;
    /** As for a workload. */
    series?: string;
}
export interface SymbolRow extends Change {
    name: string;
    /** Set if it was renamed. */
    baseName?: string;
    /** Set if it moved into RAM or out of it: the change there. */
    ram?: number;
}
/** In bytes. A side that lacks the function is null. */
export interface FrameRow extends Change {
    name: string;
    /** Set if it grows further while it runs, as with `alloca`. */
    dynamic?: boolean;
}
/** The calls that take most stack, as far as the machine code tells. */
export interface DeepestPath extends Change {
    /** On head, outermost first. */
    path: string[];
    /** Head's functions from which the stack can go deeper than that, by cause. */
    unbounded: {
        recursion: string[];
        pointers: string[];
        dynamic: string[];
    };
}
export interface BudgetCheck {
    kind: "growth" | "ceiling" | "overhead" | "drift";
    metric: AnyMetric;
    /** A workload's name or a binary's path. */
    subject: string;
    limit: Limit;
    /** For `overhead` its base is the default build; for `drift`, the commit in `since`. */
    value: Change;
    since: string | null;
    /** By how much the limit is exceeded, in the metric's unit, after spread, noise and layout are taken off; else 0. */
    excess: number;
    broken: boolean;
    /** Set if repeat runs differ too much to tell whether the budget holds: by how much they do. */
    doubt?: number;
}
export declare const WARNING_CODES: readonly ["no-baseline", "unstable", "output-differs", "flags-not-applied", "counted-per-byte", "data-layout", "config-changed", "system-library", "sanitizer", "hidden-failure", "counters-unavailable", "metrics-disagree", "not-explained", "no-drift-baseline", "cost-grew", "budget-unchecked", "size-unchecked", "no-debug-info", "shared-input", "threads-left-out", "counted-whole", "no-cases", "cases-left-out", "case-edited", "case-counted-alone", "case-not-alone", "little-own-code", "tool-failed"];
export interface Warning {
    code: (typeof WARNING_CODES)[number];
    /** Plain text, but for spans between backticks, which hold commands, paths and names. */
    message: string;
    workload?: string;
}
export interface Failure {
    side: Side | null;
    workload: string | null;
    /** What went wrong, written like a warning's message. */
    message: string;
    command: string | null;
    /** The end of the command's output. */
    output: string | null;
    /** What to try, written like a warning's message. */
    advice: string | null;
}
/** A profile as valgrind wrote it, with paths relative to the repository. */
export interface RawProfile {
    workload: string;
    side: Side;
    tool: "cachegrind" | "callgrind";
    /** One for each process or dump that was counted. */
    parts: Uint8Array[];
}
export declare const EXIT_STATUS: Record<Verdict, 0 | 1 | 2>;
