import type { Side } from "./change.js";
import type { Metrics } from "./metrics.js";
import type { Counter } from "./report.js";
import type { MachineCode, Recording, Run } from "./run.js";
/** One run of a workload that is wanted. */
export interface RunRequest {
    side: Side;
    purpose: "count" | "trace" | "repeat" | "layout" | "time";
    engine: "cachegrind" | "tracer" | "callgrind" | "hyperfine" | "perf";
    /** Tells requests apart that are otherwise alike. */
    number: number;
    /** For a case that shares a process with others: whether to run it without them. */
    isAlone?: boolean;
    /** In milliseconds, like the other times here. */
    notBefore?: number;
}
/** What a run under valgrind gave. */
export interface Count {
    /** The tool that really ran, which for the tracer may be callgrind. */
    tool: Counter;
    run: Run;
    recording: Recording;
    /** By path, what makes an explanation of the recording. Null from cachegrind, which knows no addresses. */
    binaries: Map<string, MachineCode> | null;
    /** Set where every jump was taken for a call. */
    hasPhantomCalls?: boolean;
    surroundings: Surroundings;
    /** Null if it came from the store. */
    period: Period | null;
    /** Stores it, once it is known to repeat; or else takes it out of the store. */
    conclude: (verdict: {
        repeats: boolean;
    }) => void;
    /** What its framework says of a case. */
    case?: {
        units: Record<string, number>;
        isFirstUse: boolean;
        body: Body | null;
    };
}
/** The start of the project's function that holds a case. */
export interface Body {
    object: string;
    address: number;
}
/** What a native run gave. */
export interface Reading {
    metrics: Metrics<number>;
}
export type Sample<Result = Count | Reading> = Result & {
    request: RunRequest;
};
/** The files outside the stage that a run read, each with its state in a word; null if it changed during the run. */
export type Surroundings = Map<string, string | null>;
export interface Period {
    from: number;
    to: number;
}
