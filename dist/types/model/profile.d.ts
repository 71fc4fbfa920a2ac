import type { MemoryMetric } from "./metrics.js";
/**
 * What a run executed, over all the processes that count. A file is written in one of three ways: a path relative
 * to the repository, `<name>` for a system header that was compiled into the project, or `LIBRARY`.
 */
export interface Profile {
    /** Valgrind's names. The first is always instructions. */
    events: string[];
    blocks: Block[];
    /** Cachegrind has none. */
    calls: Call[];
    /** Set where the calls do not show how often a function was called. */
    lacksCallCounts?: boolean;
    /** The rest only the tracer has. Parents come before their children. */
    tree?: CallNode[];
    rounds?: Rounds[];
    regions?: Regions;
    /** By binary and address. Only an explanation has it. */
    disassembly?: Map<string, Map<number, Instruction>>;
}
export interface Instruction {
    /** Without addresses. */
    text: string;
    /** Of the whole symbol that it is in: the same wherever that has the same instructions. Empty if it is not known. */
    digest: string;
}
/** A function, and a line in it. */
export type Frame = Place & {
    function: string;
};
/** Says that some code is not its symbol's own. */
export interface Inlining {
    /** The project's function that it comes from. */
    function: string;
    /** The project's functions above that, innermost first, each at its call. The line is 0 where it is not known. */
    callers: Frame[];
}
/** One call site and its callee, reached by one path. Recursion is folded into the first such call. */
export interface CallNode {
    /** Set if it stands for paths that the tree had no room for. It is then a root. */
    isCut?: boolean;
    /** Indexes into the tree and the calls; -1 for none. */
    parent: number;
    call: number;
    count: number;
    /** The callee's own instructions: on the project's lines, and on any other. */
    own: number;
    foreign: number;
    /** What it asked of the heap, and its part of each peak. Absent where all that is 0. */
    memory?: Memory;
}
export type Memory = Record<MemoryMetric, number>;
/** A string instruction with `rep`, which counts once more for each round. */
export interface Rounds extends Place {
    instruction: string;
    count: number;
}
/** Of instructions, by binary. */
export type Addresses = Map<string, number[]>;
export interface Regions {
    /** Each that ran, counted or not, and whether it was a region. */
    functions: Map<string, boolean>;
    /** The project's instructions that ran outside every region. */
    outside: Addresses;
    /** What other threads ran while a region was open. */
    leftOut: number;
}
export declare const LIBRARY = "";
/** Costs of one function in one file. The arrays run in step, and a line can recur. */
export interface Block {
    file: string;
    function: string;
    /** The binary or library; empty under cachegrind. */
    object: string;
    lines: number[];
    instructions: number[];
    /** One array for each event after the first. */
    events: number[][];
    /** Not for a library's code, and never from cachegrind. */
    addresses: number[];
    inlining?: Inlining;
    /** Set where these are costs of a system header's function, of this name, that was inlined into the lines. */
    header?: string;
}
export interface Call {
    caller: string;
    object: string;
    file: string;
    line: number;
    address: number;
    inlining?: Inlining;
    callee: string;
    calleeAddress: number;
    calleeObject: string;
    calleeFile: string;
    count: number;
    /** In the callee and all that it called. */
    instructions: number;
}
export interface Place {
    file: string;
    line: number;
}
export declare function placeKey({ file, line }: Place): string;
export declare function isHeader(file: string): boolean;
export declare function isProject(file: string): boolean;
export declare function isStringRoutine(routine: string): boolean;
export declare function instructionsOf(blocks: Block[]): number;
export declare function ownInstructionsOf(blocks: Block[]): number;
export declare function instructionsIn(costs: {
    instructions: number;
}[]): number;
