import type { SourceText } from "../../source/text.js";

/** One side's version of a changed file, and what is known of each of its lines. */
export class Version {
  private readonly partnerVersions: (Version | undefined)[];
  private readonly partnerNumbers: Int32Array;
  readonly edited: Uint8Array;
  /** Lines of a definition that was compared with its other version, which overrules git. */
  readonly settled: Uint8Array;
  /** Lines whose code the other side has too, though they may have no partner there. */
  private readonly unchanged: Uint8Array;

  constructor(readonly source: SourceText) {
    const size = source.lineCount + 1;
    this.partnerVersions = new Array(size);
    this.partnerNumbers = new Int32Array(size);
    this.edited = new Uint8Array(size);
    this.settled = new Uint8Array(size);
    this.unchanged = new Uint8Array(size);
  }

  partnerOf(number: number): Line | null {
    const version = this.partnerVersions[number];
    return version ? { version, number: this.partnerNumbers[number] ?? 0 } : null;
  }

  isFree(number: number): boolean {
    return this.partnerVersions[number] === undefined && !this.unchanged[number];
  }

  markUnchanged(number: number): void {
    this.unchanged[number] = 1;
    this.edited[number] = 0;
  }

  link(number: number, version: Version, otherNumber: number): void {
    this.partnerVersions[number] = version;
    this.partnerNumbers[number] = otherNumber;
    version.partnerVersions[otherNumber] = this;
    version.partnerNumbers[otherNumber] = number;
  }

  /** The lines that hold code and are not yet accounted for. */
  freeLines(first = 1, last = this.source.lineCount): CodeLine[] {
    const lines: CodeLine[] = [];
    for (let number = first; number <= last; number++) {
      const essence = this.isFree(number) ? this.source.essenceAt(number) : "";
      if (essence) lines.push({ version: this, number, essence });
    }
    return lines;
  }

  /** The nearest line with code after (`step` 1) or before (-1) this one. */
  nextCodeLine(number: number, step: 1 | -1): number | null {
    for (let next = number + step; next >= 1 && next <= this.source.lineCount; next += step) {
      if (this.source.codeAt(next).trim()) return next;
    }
    return null;
  }
}

export interface Line {
  version: Version;
  number: number;
}

export interface CodeLine extends Line {
  essence: string;
}

export function link(base: Line, head: Line, { edited }: { edited: boolean }): void {
  base.version.link(base.number, head.version, head.number);
  base.version.edited[base.number] = head.version.edited[head.number] = Number(edited);
}
