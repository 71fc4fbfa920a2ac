// Why a binary's size moved: the lines first, then symbols, files, frames and structs.
import { byMagnitude, type Change } from "../../model/change.js";
import { isSizeMetric } from "../../model/metrics.js";
import { sizeName } from "../../model/plan.js";
import { isHeader } from "../../model/profile.js";
import type { DeepestPath, FrameRow, MovedLine, Report, SizeReport, SymbolRow } from "../../model/report.js";
import { isFirmware } from "../../model/size.js";
import {
  type Block,
  code,
  firstFew,
  heading,
  join,
  type Phrase,
  paragraph,
  phrase,
  quiet,
  type Room,
  say,
  strong,
  type Words,
} from "../blocks/document.js";
import { formatBoth, formatBytes, signed } from "../blocks/numbers.js";
import { table, totalOf } from "../blocks/table.js";
import { sizeMoved } from "../movement.js";
import { movedLinesDiff } from "./hot-lines.js";
import { byteColumns } from "./sizes.js";

type Named = Change & { name: string };

const OPEN_ROWS = 3;
const MOST_STEPS = 6;

/** What the open part of a report has room for. */
export function sizeCauses(report: Report, room: Room): Block[] {
  return byBinary(report, room, (size) => {
    const { symbols, frames = [], types = [], deepest } = size;
    const { lines, parts } = withHeadersAsPart(size);
    const diff = movedLinesDiff(lines, room);
    const changes = (rows: Named[]): Phrase[] =>
      rows.map(({ name, delta }) => say`${code(name)} ${signed(delta ?? 0, formatBytes)}`);
    const others = parts.map(({ name, delta }) => `${name} ${signed(delta ?? 0, formatBytes)}`);
    const items = [
      sentence(diff.length > 0 ? "Beside these lines" : "On no line", others, parts.length),
      sentence(
        "Moved",
        symbols.filter(({ ram }) => ram).map((row) => say`${code(row.name)} ${whither(row)}`),
      ),
      sentence("Stack frames", changes(frames.filter(({ delta }) => delta))),
      sentence("Structs", changes(types)),
      deepest?.delta && isFirmware(size) ? deepestLine(deepest) : [],
    ].filter(({ length }) => length > 0);
    return [
      ...(diff.length > 0 ? [paragraph(strong("Bytes by line")), ...diff] : []),
      ...(items.length > 0 ? [{ kind: "list", items } as const] : []),
    ];
  });
}

/** The lines of a system header have no text to show, and would crowd out the project's. */
function withHeadersAsPart({ lines = [], parts = [] }: SizeReport): { lines: MovedLine[]; parts: Named[] } {
  const headers = { name: "code from system headers", ...totalOf(lines.filter(({ file }) => isHeader(file))) };
  return {
    lines: lines.filter(({ file }) => !isHeader(file)),
    parts: headers.delta ? [...parts, headers].sort(byMagnitude) : parts,
  };
}

export function sizeTables(report: Report, room: Room): Block[] {
  const parts = <Row extends Named>(
    title: string,
    rows: Row[],
    after: number,
    remark: (row: Row) => Words = () => "",
  ) =>
    table(rows, [{ title, cell: (row) => say`${code(row.name)}${remark(row)}` }, ...byteColumns<Row>()], {
      after,
      noun: `${title.toLowerCase()}s`,
      total: (rest) => ({ ...(rest[0] as Row), ...totalOf(rest) }),
    });
  const half = Math.ceil(room.rows / 2);
  return byBinary(report, room, (size) => {
    const { sections, symbols, files = [], frames = [], types = [], deepest } = size;
    const movedFiles = files.filter(({ delta }) => delta).sort(byMagnitude);
    const hasPath = deepest && (isFirmware(size) ? !deepest.delta && room.tellsAll : deepest.delta || room.tellsAll);
    return [
      ...parts("Section", sections, half),
      ...parts("File", movedFiles.length > 1 ? movedFiles : [], half),
      ...parts("Symbol", symbols, room.rows, symbolRemark),
      ...parts(
        "Stack frame",
        frames.length > OPEN_ROWS || frames.some(isNewOrDynamic) ? frames : [],
        half,
        frameRemark,
      ),
      ...parts("Struct", types.length > OPEN_ROWS ? types : [], half),
      ...(hasPath ? [paragraph(deepestLine(deepest))] : []),
    ];
  });
}

/** For firmware that has nothing to be compared with. */
export function deepestPaths({ sizes }: Report): Block[] {
  return sizes.flatMap((size) =>
    size.deepest?.base === null && isFirmware(size)
      ? paragraph(join([sizes.length > 1 ? code(sizeName(size)) : "", deepestLine(size.deepest)], ": "))
      : [],
  );
}

/** Those over budget come first, and then firmware. */
function byBinary({ sizes, budgets }: Report, room: Room, blocksOf: (size: SizeReport) => Block[]): Block[] {
  const over = (size: SizeReport): number =>
    Number(budgets.some(({ broken, metric, subject }) => broken && isSizeMetric(metric) && subject === sizeName(size)));
  return sizes
    .filter((size) => room.tellsAll || sizeMoved(size) || size.sections.length + size.symbols.length > 0)
    .toSorted((a, b) => over(b) - over(a) || Number(isFirmware(b)) - Number(isFirmware(a)))
    .map((size) => ({ size, blocks: size.total.delta === null ? [] : blocksOf(size) }))
    .filter(({ blocks }) => blocks.length > 0)
    .slice(0, room.workloads)
    .flatMap(({ size, blocks }) => [...(sizes.length > 1 ? [heading(code(sizeName(size)))] : []), ...blocks]);
}

function sentence(title: string, items: Words[], most = OPEN_ROWS): Phrase {
  return items.length > 0 ? say`${title}: ${firstFew(items, most, phrase)}` : [];
}

const whither = ({ ram = 0 }: SymbolRow): string => `${ram > 0 ? "into" : "out of"} RAM, ${formatBytes(Math.abs(ram))}`;
const isNewOrDynamic = ({ base, dynamic }: FrameRow): boolean => base === null || dynamic === true;
const frameRemark = ({ dynamic }: FrameRow): Words => (dynamic ? " (and more while it runs)" : "");

function symbolRemark(row: SymbolRow): Words {
  const remarks = join(
    [row.baseName ? say`was ${code(row.baseName)}` : "", row.ram ? `moved ${whither(row)}` : ""],
    "; ",
  );
  return remarks.length > 0 ? say` (${remarks})` : "";
}

function deepestLine({ path, unbounded, ...bytes }: DeepestPath): Phrase {
  const names = path.map((name): Words => code(name));
  const steps = names.length > MOST_STEPS ? [...names.slice(0, MOST_STEPS - 3), "…", ...names.slice(-2)] : names;
  const cause = (title: string, [first, ...others]: string[]): Words =>
    first === undefined ? "" : say`${title} in ${code(first)}${others.length > 0 ? " and others" : ""}`;
  const causes = join(
    [
      cause("recursion", unbounded.recursion),
      cause("calls through pointers", unbounded.pointers),
      cause("a frame that grows", unbounded.dynamic),
    ],
    "; ",
  );
  const figure = bytes.delta ? formatBoth(bytes, formatBytes) : formatBytes(bytes.head ?? 0);
  return say`Deepest stack: ${figure}, by ${join(steps, " → ")}.${causes.length > 0 ? quiet(say` Unbounded, as it leaves out ${causes}.`) : ""}`;
}
