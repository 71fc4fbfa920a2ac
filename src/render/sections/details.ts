import type { Report, WorkloadReport } from "../../model/report.js";
import {
  type Block,
  code,
  fold,
  heading,
  join,
  type Phrase,
  paragraph,
  quiet,
  type Room,
  say,
} from "../blocks/document.js";
import { formatGrowth, plural } from "../blocks/numbers.js";
import { changedWorkloads, isUnchanged } from "../movement.js";
import { withCausesOnce } from "./cases.js";
import { cause } from "./cause.js";
import { varyingLines } from "./instability.js";
import { memory } from "./memory.js";
import { hottestFunctions } from "./profile.js";
import { leadingOutside, outsideLabel } from "./remainder.js";
import { components, nativeRuns, simulation } from "./studies.js";
import { trendLine } from "./trend.js";

/** The workload that matters most stands open; each of the others has a fold that names its cause. */
export function details(report: Report, room: Room): Block[] {
  const { workloads } = report;
  const changed = changedWorkloads(report);
  const telling = withCausesOnce([
    ...changed,
    ...workloads.filter((workload) => workload.status === "new" && !workload.added),
    ...workloads.filter(
      (workload) => isUnchanged(workload) && (studies(workload, room).length > 0 || workload.instability),
    ),
  ]);
  const blocks = telling.slice(0, room.workloads).flatMap(({ workload, alike }, index) => {
    const [leading] = workload.functions;
    const told = leading && telling.slice(0, index).some((other) => other.workload.functions[0]?.name === leading.name);
    const shared =
      leading && alike > 0
        ? [paragraph(say`${code(leading.name)} also comes first in ${plural(alike, "more case")}.`)]
        : [];
    const body = [...(told && room.terse ? [] : explanation(workload, room)), ...shared, ...studies(workload, room)];
    if (workloads.length === 1 || body.length === 0) return body;
    if (index === 0 && !isUnchanged(workload)) return [heading(title(workload)), ...body];
    const outside = leadingOutside(workload);
    const cause = outside ? outsideLabel(outside) : leading && code(leading.name);
    const from = cause ? say`from ${cause}` : "";
    return fold(join([title(workload), from], ", "), body, {
      essential: changed.length === 0 || !isUnchanged(workload) || workload.timing !== null,
    });
  });
  const left = telling.length - room.workloads;
  return left > 0
    ? [...blocks, paragraph(quiet(`The full report has the details of ${plural(left, "more workload")}.`))]
    : blocks;
}

function title(workload: WorkloadReport): Phrase {
  const { instructions } = workload.metrics;
  const unchanged = isUnchanged(workload) ? "unchanged" : "";
  return join([code(workload.name), instructions.delta ? formatGrowth(instructions) : unchanged], " ");
}

function explanation(workload: WorkloadReport, room: Room): Block[] {
  return [
    ...(workload.status === "new" ? hottestFunctions(workload, room) : cause(workload, room)),
    ...memory(workload, room),
    ...varyingLines(workload, room),
  ];
}

export function studies(workload: WorkloadReport, room: Room): Block[] {
  return [
    ...(isUnchanged(workload) ? [] : trendLine(workload)),
    ...components(workload, room),
    ...simulation(workload),
    ...nativeRuns(workload),
  ];
}
