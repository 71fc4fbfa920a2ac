import type { Side } from "../../model/change.js";
export type Tone = "good" | "bad" | "warning" | "quiet";
/** Where a span leads: to a line of source, or to a function. */
export type Place = {
    workload: string;
    file: string | null;
} & ({
    side: Side;
    line: number;
} | {
    function: string;
});
/** Each view has its own addresses, and gives null for a place that it cannot link to. */
export type UrlOf = (place: Place) => string | null;
export interface Span {
    text: string;
    code?: boolean;
    strong?: boolean;
    tone?: Tone;
    place?: Place;
    /** A bar's length on each side, from 0 to 1. `text` draws the same in characters. */
    bar?: {
        base: number;
        head: number;
    };
}
export type Phrase = Span[];
export type Words = string | Span | Phrase;
export interface Table {
    kind: "table";
    columns: {
        title: Phrase;
        numeric: boolean;
    }[];
    rows: Phrase[][];
}
/** A line of a hot-line diff. A `header` starts a hunk, a `note` explains the line above, and `rest` counts those left out. */
export interface DiffLine {
    role: "header" | "removed" | "added" | "kept" | "note" | "rest";
    count: string;
    text: string;
}
export type Status = "pass" | "grew" | "fail" | "accepted" | "error" | "warning" | "measured";
export type Block = Table | {
    kind: "status";
    status: Status;
    phrase: Phrase;
} | {
    kind: "heading";
    phrase: Phrase;
}
/** `links` follow the phrase in a view that can link to source. */
 | {
    kind: "paragraph";
    phrase: Phrase;
    links?: Span[];
} | {
    kind: "list";
    items: Phrase[];
} | {
    kind: "diff";
    lines: DiffLine[];
} | {
    kind: "verbatim";
    lines: string[];
}
/** A terminal cannot fold: it shows the blocks of an `essential` fold, and leaves out any other. */
 | {
    kind: "fold";
    title: Phrase;
    blocks: Block[];
    essential: boolean;
};
/** How much a view shows before the rest becomes one counted row. */
export interface Room {
    rows: number;
    /** Workloads whose details are given. */
    workloads: number;
    /** Rows of cases, in each fold. */
    cases: number;
    functions: number;
    lines: number;
    /** Lines of text for the functions that are shown with their diffs, all together. */
    screen?: number;
    /** For a view that cannot fold: a cause that several workloads share is told once. */
    terse?: boolean;
    /** For a view with no limit: a variant is shown even where it agrees with the default build. */
    tellsAll?: boolean;
}
export declare function phrase(words: Words): Phrase;
/** A template whose values keep their style: say`in ${code(name)}`. */
export declare function say(texts: TemplateStringsArray, ...values: Words[]): Phrase;
/** Joins the parts that are not empty. */
export declare function join(parts: Words[], separator: string): Phrase;
/** As in "a, b and 7 more". */
export declare function firstFew<Item>(items: Item[], most: number, show: (item: Item) => Words): Phrase;
export declare const code: (text: string, length?: number) => Span;
export declare const strong: (words: Words) => Phrase;
export declare const toned: (words: Words, tone: Tone) => Phrase;
export declare const quiet: (words: Words) => Phrase;
export declare const plainText: (words: Phrase) => string;
export declare function lineLink(label: string, workload: string, file: string, line: number | null, side?: Side): Span;
export declare function functionLink(name: string, workload: string, file: string | null): Span;
/** A name that reads as a word of the sentence, such as a unit's. */
export declare const word: (text: string) => string;
/** A warning's or a failure's text, whose backticks mark code. */
export declare function message(text: string): Phrase;
/** A paragraph's phrase, and after it those of its links that lead somewhere. */
export declare function withLinks(words: Phrase, links?: Span[], urlOf?: UrlOf): Phrase;
export declare const paragraph: (words: Words) => Block;
export declare const heading: (words: Words) => Block;
export declare const status: (value: Status, words: Words) => Block;
/** No fold where there is nothing to hold. */
export declare function fold(title: Words, blocks: Block[], { essential }?: {
    essential?: boolean | undefined;
}): Block[];
