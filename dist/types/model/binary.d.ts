import type { Place } from "./profile.js";
export interface BinarySize extends Image {
    /** Empty unless it was asked for. */
    symbols: Map<string, SymbolSize>;
    anatomy: Anatomy | null;
}
/** What its headers tell. */
export interface Image {
    text: number;
    data: number;
    bss: number;
    flash: number;
    ram: number;
    /** Its processor, where that is not the machine's. */
    target: string | null;
    sections: Section[];
    regions: {
        name: string;
        length: number;
        used: number;
    }[];
}
export interface Section {
    name: string;
    size: number;
    address: number;
    /** Where the image holds its bytes; null if it starts as zeros. */
    loadAddress: number | null;
    isCode: boolean;
    isInRam: boolean;
    /** A heap or stack that takes whatever RAM is left. It is in no total. */
    isFiller: boolean;
}
export interface SymbolSize {
    bytes: number;
    /** How many of them are in RAM. */
    ram: number;
}
export type Amount = Place & {
    amount: number;
};
/** What its debug information and machine code tell. */
export interface Anatomy {
    /** With `parts`, these add up to the total. */
    lines: Amount[];
    parts: Map<string, number>;
    /** The bytes of `lines` again: by file, and then by the symbol that holds them. */
    files: Map<string, Map<string, number>>;
    /** Of the project's symbols. */
    definitions: Map<string, Place>;
    routines: Routine[];
    /** The size of each struct, class and union. */
    types: Map<string, number>;
}
/** A function of the machine code. */
export interface Routine {
    name: string;
    /** Null unless the project's build compiled it. */
    file: string | null;
    /** Null without call frame information. */
    frame: number | null;
    /** Whether its frame grows further while it runs. */
    isDynamic: boolean;
    callsPointer: boolean;
    /** Indices of routines. It gives up its frame before it jumps to one. */
    calls: number[];
    jumps: number[];
}
/** One of the binutils, failing on a binary. */
export interface ToolFault {
    tool: string;
    binary: string;
    reason: string;
}
