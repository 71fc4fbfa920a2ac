import type { Report, WorkloadReport } from "../../model/report.js";
import { type Block, code, paragraph, quiet, type Room, say } from "../blocks/document.js";
import { listingNames } from "../exports/file-names.js";
import { changedWorkloads, movedNothing } from "../movement.js";
import { briefOutline, outline } from "../outline.js";
import { isCase } from "../sections/cases.js";
import { studies } from "../sections/details.js";
import { withoutAgreeing } from "../sections/variants.js";
import { terminalText } from "./terminal.js";

export interface TextOptions {
  color?: boolean;
  /** Sentences wrap and names are cut to fit. The default is no limit. */
  columns?: number;
  /** The report folder, as the user would type it. The last line then says what to open. */
  directory?: string;
}

const ROOM: Room = { rows: 10, workloads: 12, cases: 10, functions: 4, lines: 12, screen: 40, terse: true };
const NARROWEST = 40;

export function renderText(report: Report, { color = false, columns, directory }: TextOptions = {}): string {
  // Whoever set up a study wants its figures, also when nothing moved.
  const studied = report.workloads.some(isStudied) || report.budgets.some(({ kind }) => kind === "overhead");
  const blocks = (studied ? outline : briefOutline)(report, ROOM);
  const pointers = directory === undefined || (movedNothing(report) && !studied) ? [] : whereToLook(report, directory);
  return terminalText([...blocks, ...pointers], { color, columns: Math.max(columns || Infinity, NARROWEST) });
}

function isStudied(workload: WorkloadReport): boolean {
  const { params, perUnit } = workload;
  if (isCase(workload)) return false;
  return Object.keys({ ...params, ...perUnit }).length > 0 || studies(workload, ROOM).length > 0;
}

function whereToLook(report: Report, directory: string): Block[] {
  const [changed] = changedWorkloads(withoutAgreeing(report).rest);
  const workload = changed ?? report.workloads.find(({ metrics }) => metrics.instructions.head !== null);
  if (!workload) return [];
  const path = (name: string) => code(`${directory.replace(/\/$/, "")}/${name}`, Infinity);
  const stem = listingNames(report.workloads).get(workload.name);
  const listing = `annotated/${stem}${changed?.metrics.instructions.delta ? ".diff" : ".head.txt"}`;
  return [paragraph(say`${quiet("Listing:")} ${path(listing)}${quiet(" · Full report:")} ${path("report.html")}`)];
}
