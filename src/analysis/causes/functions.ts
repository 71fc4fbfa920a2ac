import { ensure, largest, memoize } from "../../model/collections.js";
import {
  type Call,
  type Frame,
  type Inlining,
  isProject,
  LIBRARY,
  type Place,
  type Profile,
} from "../../model/profile.js";
import { isStandardLibrary, lambdaNumbers, sourceName, unqualifiedName } from "../../profile/names.js";
import type { Definition } from "../../source/outline.js";
import { isHeaderPath, type Sources } from "../../source/text.js";

/** Instructions on one line of one function. A line can have several. There are millions, so most stay bare. */
export interface Cost extends Place {
  instructions: number;
  /** The events after the first, where they were measured. */
  events?: number[];
  /** Set where they were spent in a library on this line's behalf. */
  library?: { name: string; calls: number | null; usesStringRoutines?: boolean };
}

/** Code that was inlined from a library's header is no call. */
export function isLibraryCall({ library }: Cost): boolean {
  return library !== undefined && library.calls !== null;
}

export function usesStringRoutines(costs: Cost[]): boolean {
  return costs.some(({ library }) => library?.usesStringRoutines);
}

/** One of the project's functions on one side, as the source has it: with all its clones, instantiations and inlined copies. */
export interface ProjectFunction {
  name: string;
  /** Where it is defined. */
  file: string;
  /** Its first and last line; or those that ran, if its definition was not found. */
  extent: [number, number] | null;
  costs: Cost[];
  /** How often it was called. */
  calls: number;
  /** How often an inlined copy began, as far as the counts of its instructions tell. */
  inlinedCalls: number;
  outgoing: ProjectCall[];
  /** Its instructions in each function that it was inlined into. */
  hosts: Map<ProjectFunction, number>;
  /** Of the symbols that hold its code. */
  digests: Set<string>;
}

/** The calls from a line of one project function to another. */
export interface ProjectCall extends Place {
  caller: ProjectFunction;
  callee: ProjectFunction;
  count: number;
  /** In the callee and all that it called. */
  instructions: number;
  isInlined?: boolean;
}

type Code = Place & { inlining?: Inlining };

/** Finds the project's function behind a symbol. A name is not enough, as static functions share names. */
export class FunctionIndex {
  readonly functions = new Set<ProjectFunction>();
  private readonly byDefinition = new Map<Definition, ProjectFunction>();
  private readonly bySpelling = new Map<string, ProjectFunction[]>();
  private readonly undefinedByKey = new Map<string, ProjectFunction[]>();
  private readonly nameOf = memoize(sourceName);
  private readonly shortNameOf = memoize(unqualifiedName);
  private readonly isForeign = memoize(isStandardLibrary);
  private readonly callersOf = memoize(
    (inlining?: Inlining) => inlining?.callers.flatMap((frame) => this.at(frame) ?? []).reverse() ?? [],
  );

  constructor(
    { blocks, calls }: Profile,
    private readonly sources: Sources,
  ) {
    const seen: { name: string; file: string; lines: number[]; host?: string }[] = [];
    const see = (symbol: string, file: string, lines: number[], inlining?: Inlining): void => {
      if (isProject(file) && (inlining || !this.isForeign(symbol)))
        seen.push({ name: inlining?.function ?? symbol, file, lines, host: inlining && symbol });
    };
    for (const block of blocks) see(block.function, block.file, block.lines, block.inlining);
    for (const call of calls) see(call.caller, call.file, [call.line], call.inlining);
    for (const { callers } of new Set([...blocks, ...calls].flatMap((code) => code.inlining ?? []))) {
      for (const [depth, { function: name, file, line }] of callers.entries())
        seen.push({ name, file, lines: [line], host: callers.slice(depth + 1).at(-1)?.function });
    }

    for (const { name, file, lines, host } of seen) {
      // A function that was inlined into a namesake may have been given its full name: see `framesAt`.
      const spelling = name === host ? this.shortNameOf(name) : name;
      for (const line of lines) this.define({ function: spelling, file, line });
    }
    const undefinedOnes = seen.filter(({ name }) => !this.bySpelling.has(name));
    // A function that has lines in a header and in a source file is the source file's.
    undefinedOnes.sort((a, b) => Number(isHeaderPath(a.file)) - Number(isHeaderPath(b.file)));
    for (const { name, file, lines } of undefinedOnes) this.addUndefined(name, file, lines);
  }

  /** Undefined for a function of a library, the standard library's templates among them. */
  find(symbol: string, file: string): ProjectFunction | undefined {
    const namesakes = this.bySpelling.get(symbol);
    return namesakes?.find((candidate) => candidate.file === file) ?? namesakes?.[0];
  }

  /** The function that some code of a symbol comes from. */
  ownerOf(symbol: string, { file, line, inlining }: Code): ProjectFunction | undefined {
    return file === LIBRARY ? undefined : this.at({ function: inlining?.function ?? symbol, file, line });
  }

  /** That function and those that it was inlined into, outermost first. */
  chainOf(symbol: string, code: Code): ProjectFunction[] {
    const owner = this.ownerOf(symbol, code);
    return owner ? [...this.callersOf(code.inlining), owner] : [];
  }

  at(frame: Frame): ProjectFunction | undefined {
    const definition = this.definitionOf(frame);
    return (definition && this.byDefinition.get(definition)) ?? this.find(frame.function, frame.file);
  }

  isFromProject(call: Call): boolean {
    return this.ownerOf(call.caller, call) !== undefined;
  }

  isToProject(call: Call): boolean {
    return call.calleeFile !== LIBRARY && this.find(call.callee, call.calleeFile) !== undefined;
  }

  private definitionOf({ function: name, file, line }: Frame): Definition | undefined {
    const definition = isProject(file) ? this.sources(file)?.residentAt(line) : undefined;
    return definition?.name === this.shortNameOf(name) ? definition : undefined;
  }

  private define(frame: Frame): void {
    const definition = this.definitionOf(frame);
    if (!definition) return;
    const defined = ensure(this.byDefinition, definition, () => ({
      ...blankFunction(definition.name, frame.file),
      extent: [definition.first, definition.last] satisfies ProjectFunction["extent"],
    }));
    if (!this.bySpelling.get(frame.function)?.includes(defined)) this.spell(defined, frame.function);
  }

  /** A lambda, or a function that a macro defines. */
  private addUndefined(spelling: string, file: string, lines: number[]): void {
    const name = this.nameOf(spelling);
    const namesakes = ensure(this.undefinedByKey, name + lambdaNumbers(spelling), () => []);
    let found = namesakes.find((one) => one.file === file) ?? (isHeaderPath(file) ? namesakes[0] : undefined);
    if (!found) {
      found = blankFunction(name, file);
      namesakes.push(found);
    }
    if (!this.bySpelling.get(spelling)?.includes(found)) this.spell(found, spelling);
    for (const line of found.file === file ? lines.filter(Boolean) : [])
      found.extent = [Math.min(found.extent?.[0] ?? line, line), Math.max(found.extent?.[1] ?? line, line)];
  }

  private spell(member: ProjectFunction, spelling: string): void {
    this.functions.add(member);
    member.name = fullestName([member.name, this.nameOf(spelling)]);
    ensure(this.bySpelling, spelling, () => []).push(member);
  }
}

/** DWARF gives a static function that was inlined no scope and no parameters. */
export function fullestName(names: string[]): string {
  return largest(names.toSorted(), ({ length }) => length) ?? "";
}

export function blankFunction(name: string, file: string): ProjectFunction {
  const counts = { costs: [], calls: 0, inlinedCalls: 0, outgoing: [] };
  return { name, file, extent: null, ...counts, hosts: new Map(), digests: new Set() };
}
