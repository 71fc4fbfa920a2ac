import { branchesForElsewhere, type Conditional, conditionalsIn } from "./conditionals.js";
import { blankComments, countLineFeeds, lineCounter, squeeze } from "./lexer.js";
import { type Definition, holds, outline } from "./outline.js";

/** In lines. The rows of a table continue each other too, and there can be thousands. */
const LONGEST_STATEMENT = 20;

/** One side's version of a source file. All that is derived from its text is worked out when first needed. */
export class SourceText {
  private textLines?: Lines;
  private cachedCode?: string;
  private codeLines?: Lines;
  private cachedDefinitions?: Definition[];
  private cachedConditionals?: Map<number, Conditional>;
  private elsewhere?: Pick<Conditional, "first" | "last">[];
  private owners?: (Definition | undefined)[];

  /** Every line of `text` ends with a line feed. */
  constructor(
    readonly path: string,
    readonly text: string,
  ) {}

  static decode(path: string, bytes: Buffer): SourceText {
    const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
    return new SourceText(path, text === "" || text.endsWith("\n") ? text : `${text}\n`);
  }

  withDefinitions(definitions: Definition[]): SourceText {
    return Object.assign(new SourceText(this.path, this.text), this, {
      cachedDefinitions: definitions,
      owners: undefined,
    });
  }

  get lineCount(): number {
    return this.lines.count;
  }

  lineAt(line: number): string | null {
    return this.lines.at(line);
  }

  /** The text without comments, on the same lines. */
  get code(): string {
    this.cachedCode ??= blankComments(this.text);
    return this.cachedCode;
  }

  /** Outer ones come before those inside them. */
  get definitions(): Definition[] {
    this.cachedDefinitions ??= outline(this.code);
    return this.cachedDefinitions;
  }

  codeAt(line: number): string {
    this.codeLines ??= new Lines(this.code);
    return this.codeLines.at(line) ?? "";
  }

  codeOf({ first, last }: Pick<Definition, "first" | "last">): string[] {
    return Array.from({ length: last - first + 1 }, (_, offset) => this.codeAt(first + offset));
  }

  /** The code before its opening brace. */
  headOf({ first, last }: Definition): string {
    let end = first;
    while (end < last && !this.codeAt(end).includes("{")) end++;
    return this.codeOf({ first, last: end }).join("\n").replace(/\{.*/, "");
  }

  /** The code of a line, after that of the unfinished lines just above it. */
  statementUpTo(line: number, unfinished: RegExp): string {
    let first = line;
    while (line - first < LONGEST_STATEMENT && unfinished.test(this.codeAt(first - 1))) first--;
    return this.codeOf({ first, last: line }).join(" ");
  }

  /** What the compiler sees of a line: two lines that differ only in comments or spacing have the same. */
  essenceAt(line: number): string {
    return squeeze(this.codeAt(line));
  }

  /** The innermost. */
  definitionAt(line: number): Definition | undefined {
    if (!this.owners) {
      this.owners = new Array(this.lineCount + 1);
      for (const definition of this.definitions) this.owners.fill(definition, definition.first, definition.last + 1);
    }
    return this.owners[line];
  }

  /** As `definitionAt`, but the members of a class stay its own though a constructor has code on their lines. */
  declarationAt(line: number): Definition | undefined {
    const definition = this.definitionAt(line);
    return (definition?.isHeadless && this.typesAround(line).at(-1)) || definition;
  }

  functionAt(line: number): Definition | undefined {
    const definition = this.definitionAt(line);
    return definition?.kind === "function" ? definition : undefined;
  }

  /** As `functionAt`, but not for lines that a function only borrows from this file, such as a grammar's actions. */
  residentAt(line: number): Definition | undefined {
    const definition = this.functionAt(line);
    return definition?.isHeadless && isHeaderPath(this.path) ? undefined : definition;
  }

  /** Outermost first. A method's lines are in its class. */
  typesAround(line: number): Definition[] {
    return this.definitions.filter((one) => one.kind === "type" && holds(one, line));
  }

  /** The one that has a directive on this line. */
  conditionalAt(line: number): Conditional | undefined {
    return this.conditionals.get(line);
  }

  /** As under `#ifdef _WIN32`. */
  isNeverCompiled(line: number): boolean {
    this.elsewhere ??= [...new Set(this.conditionals.values())].flatMap(branchesForElsewhere);
    return this.elsewhere.some((branch) => holds(branch, line));
  }

  /** Whether a branch of an `#if` that holds the first line ends before the second. */
  leavesBranch(from: number, to: number): boolean {
    return [...this.conditionals].some(([line, { first }]) => first < from && from < line && line < to);
  }

  /** The lines on which a global pattern matches the code. */
  linesMatching(pattern: RegExp): number[] {
    const lines = new Set<number>();
    const lineOf = lineCounter(this.code);
    for (const { index } of this.code.matchAll(pattern)) lines.add(lineOf(index));
    return [...lines];
  }

  private get conditionals(): Map<number, Conditional> {
    this.cachedConditionals ??= conditionalsIn(this.code);
    return this.cachedConditionals;
  }

  private get lines(): Lines {
    this.textLines ??= new Lines(this.text);
    return this.textLines;
  }
}

/** Offsets take a tenth of the memory of a string for each line. */
class Lines {
  readonly count: number;
  private readonly starts: Int32Array;

  constructor(private readonly text: string) {
    this.count = countLineFeeds(text);
    this.starts = new Int32Array(this.count + 1);
    for (let line = 1; line <= this.count; line++) this.starts[line] = text.indexOf("\n", this.starts[line - 1]) + 1;
  }

  at(line: number): string | null {
    const [start, next] = [this.starts[line - 1], this.starts[line]];
    return start === undefined || next === undefined ? null : this.text.slice(start, next - 1);
  }
}

/** One side's files by path; null for one that it lacks. */
export type Sources = (path: string) => SourceText | null;

export function isHeaderPath(path: string): boolean {
  return !/\.(c|cc|cpp|cxx|c\+\+|C|S|s)$/.test(path);
}
