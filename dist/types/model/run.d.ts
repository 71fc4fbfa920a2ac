import type { Metrics } from "./metrics.js";
import type { Frame, Instruction, Place, Profile } from "./profile.js";
import type { Failure } from "./report.js";
/** What one run under valgrind left behind. */
export interface Run {
    /** Profiles as valgrind wrote them: one for each process or dump that counts. */
    parts: Uint8Array[];
    /** The binaries and libraries that it loaded. */
    objects: string[];
    /** Whether own code forked or replaced itself, which cachegrind miscounts. */
    spawns: boolean;
    readsClock: boolean;
    /** Whether it read anything else that can differ from run to run. */
    mayVary: boolean;
    /** Processes that count and failed, though the command as a whole did not. */
    hiddenFailures: HiddenFailure[];
    outputs: Record<Stream, Output>;
    /** Whether it may have changed a file in the tree. */
    mayHaveWritten?: boolean;
    /**
     * For a framework's program: its results, with one character for each byte, and how it failed if it did.
     * Where its cases took turns, there are results for each turn, or null if that failed.
     */
    results?: (string | null)[];
    failure?: Failure;
    hasCrashed?: boolean;
}
export declare const STREAMS: readonly ["stdout", "stderr"];
export type Stream = (typeof STREAMS)[number];
export interface Output {
    digest: string;
    start: string;
}
export interface HiddenFailure {
    command: string;
    /** Such as "exited with status 3". */
    how: string;
    /** Whether own code started it, and so may expect it to fail. */
    expected: boolean;
    crashed: boolean;
}
/** A path that a run used. */
export interface Input {
    path: string;
    /** Whether it was opened, so that a folder's list of names matters. */
    opened: boolean;
}
/**
 * A profile as valgrind wrote it. Once parsed it is many times larger, and a suite has one for each case of each run.
 * So this is what is kept, with the little that is asked of every run.
 */
export interface Recording extends Written, Pick<Profile, "rounds" | "regions"> {
    /** The profile's name for each path in it. */
    files: Map<string, string>;
    totals: Metrics<number> & {
        instructions: number;
    };
    /** All 0 unless the tracer made it. */
    memory: Metrics<number>;
    /** Those that ran, by file. */
    lines: Map<string, Uint32Array>;
}
export interface Written {
    /** One for each process or dump that counts. */
    parts: Uint8Array[];
    /** How often everything in them was counted. */
    divisor: number;
    /** By function: the line for its instructions that have none. */
    lostLines?: Map<string, Place>;
}
/** What one binary says of the addresses that ran. */
export interface MachineCode {
    /** Innermost first, with files named as in a profile. Equal ones should be one array. */
    frames: Map<number, Frame[]>;
    instructions: Map<number, Instruction>;
}
