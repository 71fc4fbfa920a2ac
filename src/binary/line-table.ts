// DWARF's line table, by `readelf --debug-dump=decodedline`.
import { dump } from "./tools.js";

export interface TableRow {
  /** Which compile unit it is in, counted from the first. */
  unit: number;
  /** Its file, without the folder. */
  name: string;
  /** As the compiler was given it, so it may be relative to any folder. */
  path: string;
  line: number;
  address: number;
}

/** The address after a stretch of code. */
export type SequenceEnd = Pick<TableRow, "address"> & { line: null };

/** A row, whose line is `-` at the end of a sequence; or a heading with a path, for a unit or for a file in it. */
const ENTRY = /^(?:(\S+(?: +\S+)*?) +(\d+|-) +(0x[\da-f]+|0)(?= |$).*|(CU: )?(\S.*):(?:\[\+\+\])?$)/gm;

/** Passes on the rows as they come. False if readelf fails. */
export function readLineTable(binary: string, receive: (row: TableRow | SequenceEnd) => void): Promise<boolean> {
  let [unit, heading] = [0, ""];
  return dump(binary, "decodedline", (piece) => {
    for (const { 1: file = "", 2: line, 3: at, 4: opensUnit, 5: title } of piece.matchAll(ENTRY)) {
      if (opensUnit) unit++;
      if (title) heading = title;
      else if (line === "-") receive({ line: null, address: Number(at) });
      else {
        const name = file.slice(file.lastIndexOf("/") + 1);
        const path = heading.endsWith(`/${file}`) ? heading : file;
        receive({ unit, name, path, line: Number(line), address: Number(at) });
      }
    }
  });
}

/** A large binary has millions of rows, of which few may be wanted. */
export async function lineTableOf(binary: string, isWanted = (_: TableRow): boolean => true): Promise<TableRow[]> {
  const rows: TableRow[] = [];
  const isWhole = await readLineTable(binary, (row) => row.line !== null && isWanted(row) && rows.push(row));
  return isWhole ? rows : [];
}
