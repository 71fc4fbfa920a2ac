import {
  isAssignment,
  nameOfConstructed,
  nameOfExpansion,
  nameOfFunction,
  nameOfVariable,
  typeOpenedBy,
  withoutArguments,
} from "./heads.js";
import { countLineFeeds, DIRECTIVE, LITERAL, lineCounter, PARENTHESES } from "./lexer.js";

export interface Definition {
  kind: "function" | "macro" | "data" | "enum" | "type";
  /** Empty if it has none. */
  name: string;
  /** The name that a `typedef` or a variable gives it after its closing brace. */
  alias?: string;
  first: number;
  last: number;
  /** Set on a function that was inlined and has no code of its own. Its cost is on the lines that call it. */
  isDissolved?: boolean;
  /** Set on a function whose head was not found. A macro may hide it, or it may be in another file. */
  isHeadless?: boolean;
}

export function holds({ first, last }: Pick<Definition, "first" | "last">, line: number): boolean {
  return first <= line && line <= last;
}

/** As in `void fill(Options options = {})`. */
const BRACED_VALUE = /\{[^{};"']*\}\s*[)>]|\{\s*\}\s*,/.source;
/** A macro's call that is a whole statement. Without a semicolon, it could also be an attribute of what follows directly. */
const EXPANSION = [/^[ \t]*(?!__)\w+[ \t]*/, PARENTHESES, /(?=[ \t]*(?:;|\n[ \t]*(?:$|[A-Z][A-Z\d_]*[ \t]*\()))/]
  .map(({ source }) => source)
  .join("");
const TOKEN = new RegExp(`${DIRECTIVE.source}|${LITERAL}|${BRACED_VALUE}|${EXPANSION}|[{};]`, "gm");
/** Inside a body, most tokens would be semicolons. */
const BODY_TOKEN = new RegExp(`${DIRECTIVE.source}|${LITERAL}|[{}]`, "gm");
const DECLARES_A_TYPE = /^(typedef|using)\b|^(struct|class|union)\s+\w+$/;
const OLD_STYLE_HEAD = /(\w+)\s*\(\s*\w+(\s*,\s*\w+)*\s*\)\s*[A-Za-z_]/;

/** The definitions in C or C++ without comments, found by their braces. It is a first guess, which DWARF corrects. */
export function outline(code: string): Definition[] {
  return new Scanner(code).scan();
}

class Scanner {
  private readonly definitions: Definition[] = [];
  /** Namespaces (null) and types, whose members are looked at. */
  private readonly scopes: (Definition | null)[] = [];
  /** The function, enum or initialiser whose inside is being passed over, and how deep in it. */
  private body: Definition | null = null;
  private depth = 0;
  private readonly depthsAtIf: number[] = [];
  private justClosed: Definition | null = null;
  private oldStyleHead: Pick<Definition, "name" | "first"> | null = null;
  private statementStart = 0;
  private readonly lineAt: (offset: number) => number;

  constructor(private readonly code: string) {
    this.lineAt = lineCounter(code);
  }

  scan(): Definition[] {
    for (let offset = 0; ; ) {
      const pattern = this.depth > 0 ? BODY_TOKEN : TOKEN;
      pattern.lastIndex = offset;
      const match = pattern.exec(this.code);
      if (!match) return this.definitions;
      offset = pattern.lastIndex;
      this.read(match[0], match.index);
    }
  }

  private read(token: string, index: number): void {
    if (!"{};".includes(token)) {
      if (token[0] === "#") this.readDirective(token, index);
      else if (/^\s*\w+\s*\(/.test(token)) this.readExpansion(token, index);
      return;
    }
    if (this.depth > 0) {
      this.depth += Number(token === "{") - Number(token === "}");
      if (this.depth === 0) this.close(this.body, index);
    } else if (token === "}") this.close(this.scopes.pop() ?? null, index);
    else {
      const head = this.unreadBefore(index).replace(/^\s*((public|private|protected)\s*:\s*)*/, "");
      const last = this.lineAt(index);
      const extent = { first: last - countLineFeeds(head), last };
      if (token === "{") this.open(head, extent);
      else this.declare(head, extent);
      this.justClosed = null;
    }
    if (this.depth === 0) this.statementStart = index + 1;
  }

  private unreadBefore(index: number): string {
    return this.code.slice(this.statementStart, index).replace(DIRECTIVE, (text) => "\n".repeat(countLineFeeds(text)));
  }

  /** It may define functions, whose code is then on its lines. In a class it would be a constructor's prototype. */
  private readExpansion(call: string, index: number): void {
    if (this.scopes.at(-1) || this.unreadBefore(index).trim()) return;
    const first = this.lineAt(index);
    const last = first + countLineFeeds(call);
    this.definitions.push({ kind: "function", name: nameOfExpansion(call), first, last, isHeadless: true });
    this.justClosed = null;
    this.statementStart = index + call.length;
  }

  private readDirective(text: string, index: number): void {
    const [, directive = "", name = ""] = /#\s*(\w*)\s*(\w*)/.exec(text) ?? [];
    if (directive === "define") {
      const first = this.lineAt(index);
      this.definitions.push({ kind: "macro", name, first, last: first + countLineFeeds(text) });
    }
    // Two branches may each open the brace that is closed once after them.
    else if (directive.startsWith("if")) this.depthsAtIf.push(this.depth);
    else if (directive === "endif") this.depthsAtIf.pop();
    else if (directive.startsWith("el")) {
      const before = this.depth;
      this.depth = this.depthsAtIf.at(-1) ?? before;
      if (before > 0 && this.depth === 0) this.statementStart = index;
    }
  }

  private open(head: string, extent: Pick<Definition, "first" | "last">): void {
    const plain = withoutArguments(head);
    if (/\bnamespace\b|\bextern\s*"C(\+\+)?"\s*$/.test(plain)) {
      this.scopes.push(null);
      return;
    }
    const { keyword, tag } = typeOpenedBy(plain);
    const add = (kind: Definition["kind"], name: string, first = extent.first): Definition => {
      this.definitions.push({ kind, name, first, last: extent.last });
      return this.definitions.at(-1) as Definition;
    };
    if (keyword && keyword !== "enum") {
      this.scopes.push(add("type", tag));
      return;
    }
    this.depth = 1;
    if (keyword) this.body = add("enum", tag);
    // A constructor's initialisers in braces close what has not ended.
    else if (/^(,|$)/.test(plain) && this.justClosed?.kind === "function") this.body = this.justClosed;
    else if (plain === "" && this.oldStyleHead)
      this.body = add("function", this.oldStyleHead.name, this.oldStyleHead.first);
    else if (!this.scopes.at(-1) && /^[A-Z][A-Z\d_]*\s*\(\)$/.test(plain))
      this.body = add("function", nameOfExpansion(head));
    else if (plain.includes("(") && !isAssignment(plain)) this.body = add("function", nameOfFunction(plain));
    // A member with an initialiser in braces is still a line of its class.
    else if (this.scopes.at(-1) && !/\bstatic\b/.test(plain)) this.body = null;
    else this.body = add("data", nameOfVariable(head));
    this.oldStyleHead = null;
  }

  private declare(statement: string, extent: Pick<Definition, "first" | "last">): void {
    if (this.justClosed && this.justClosed.kind !== "function") {
      this.justClosed.last = extent.last;
      this.justClosed.alias = nameOfVariable(statement) || undefined;
      return;
    }
    const plain = withoutArguments(statement);
    if (plain === "") return;
    const oldStyle = OLD_STYLE_HEAD.exec(statement)?.[1];
    if (oldStyle) this.oldStyleHead = { name: oldStyle, first: extent.first };
    const [name, constructed] = [nameOfVariable(statement), nameOfConstructed(statement)];
    if (DECLARES_A_TYPE.test(plain)) this.definitions.push({ kind: "type", name, ...extent });
    else if (this.scopes.at(-1) && !/\bstatic\b.*=/s.test(plain)) return;
    else if (isAssignment(plain) || !plain.includes("(")) this.definitions.push({ kind: "data", name, ...extent });
    else if (constructed) this.definitions.push({ kind: "data", name: constructed, ...extent });
  }

  private close(definition: Definition | null, index: number): void {
    if (definition) definition.last = this.lineAt(index);
    this.justClosed = definition;
  }
}
