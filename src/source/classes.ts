// What the lines of a struct or class declare, and which functions are its methods.
import { POINTER_NAME, withBareNames } from "./heads.js";
import { countLineFeeds, PARENTHESES } from "./lexer.js";
import type { Definition } from "./outline.js";
import type { SourceText } from "./text.js";

/** A parenthesis is a method's, unless it holds a pointer. */
const METHOD = /^[^(=[{]*(\((?!\s*\*)|\boperator\b)/;
const ATTRIBUTE = new RegExp(`\\[\\[.*?\\]\\]|\\b(alignas|_Alignas|__attribute__)\\s*${PARENTHESES.source}`, "g");
const UNFINISHED = /^(?!\s*#).*[^\s;:{}]\s*$/;
const POINTER_TO_FUNCTION = new RegExp(`${POINTER_NAME.source}[^;]*`, "g");
const TAKES_NO_ROOM = /^\s*(static|typedef|using|friend|template|public|private|protected)\b/;

export function membersIn(code: string): string[] {
  const declarators = code.replace(/=[^,;]*|<.*>/g, " ").replace(POINTER_TO_FUNCTION, " $1;");
  return declarators.match(/[A-Za-z_]\w*(?=\s*([;,[{]|:\s*\d))/g) ?? [];
}

export function takesRoom(source: SourceText, line: number): boolean {
  if (source.declarationAt(line)?.kind !== "type") return false;
  const declaration = source.statementUpTo(line, UNFINISHED);
  return !TAKES_NO_ROOM.test(declaration) && !declaresMethod(declaration);
}

/** The parentheses in `std::function<void()> done` are no method's. */
function declaresMethod(code: string): boolean {
  return METHOD.test(withBareNames(code.replace(ATTRIBUTE, "")));
}

function isInHead(source: SourceText, type: Definition, line: number): boolean {
  return line <= type.first + countLineFeeds(source.headOf(type));
}

/** What a line of a class gives to its methods by a bare name: members, and the template's parameters that have a default. */
export function namesForMethods(
  source: SourceText,
  type: Definition,
  line: number,
): { names: string[]; areParameters: boolean } {
  if (!type.name) return { names: [], areParameters: false };
  const code = source.codeAt(line);
  if (isInHead(source, type, line)) return { names: code.match(/\w+(?=\s*=)/g) ?? [], areParameters: true };
  return { names: takesRoom(source, line) ? membersIn(code) : [], areParameters: false };
}

/** Of a class and all that derive from it, those that have methods. */
export function classesThatSee(className: string, sources: SourceText[]): string[] {
  const [family, withMethods] = [new Set([className]), new Set<string>()];
  for (const name of family) {
    for (const source of sources.filter(({ text }) => text.includes(name))) {
      for (const type of source.definitions.filter((one) => one.kind === "type" && one.name)) {
        if (basesOf(source, type).includes(name)) family.add(type.name);
        if (type.name === name && hasMethods(source, type)) withMethods.add(name);
      }
    }
  }
  return [...withMethods];
}

function hasMethods(source: SourceText, type: Definition): boolean {
  return source.codeOf(type).some((code) => code.split(/[{;]/).some(declaresMethod));
}

function basesOf(source: SourceText, type: Definition): string[] {
  const [, list = ""] = withBareNames(source.headOf(type)).split(/\b(?:class|struct)\b[^:;]*:/);
  return list.match(/\w+/g) ?? [];
}

/** The class of a constructor, destructor or assignment that begins on this line. Having one changes how it is copied and moved. */
export function classOfSpecialMemberAt(source: SourceText, line: number): Definition | undefined {
  const method = source.functionAt(line);
  const type = method?.first === line ? source.typesAround(line).at(-1) : undefined;
  return type && [type.name, `~${type.name}`, "operator="].includes(method?.name ?? "") ? type : undefined;
}

export function isInMethodOf(source: SourceText, line: number, classNames: string[]): boolean {
  const method = source.functionAt(line);
  if (!method) return false;
  const qualified = new RegExp(`\\b(${classNames.join("|")})\\s*(<.*>)?\\s*::\\s*(~?\\w+\\s*\\(|operator\\b)`);
  return (
    qualified.test(source.headOf(method)) || source.typesAround(line).some(({ name }) => classNames.includes(name))
  );
}
