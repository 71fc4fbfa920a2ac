// What the first line says of size.
import { groupBy, largest, sum } from "../../model/collections.js";
import { sizeName } from "../../model/plan.js";
import type { BudgetCheck, Report, SizeReport } from "../../model/report.js";
import { growthOf, isCompared, isFirmware } from "../../model/size.js";
import { formatBytes, formatCount, labelOf, signed } from "../blocks/numbers.js";
import { bytesMoved } from "../movement.js";

const FIGURES = { size: "total", flash: "flash", ram: "ram" } as const;

/** `except` is a budget that the line has told already. */
export function sizeFigures({ sizes }: Report, { except }: { except?: BudgetCheck } = {}): string[] {
  const compared = sizes.filter(isCompared);
  const moved = compared.filter(bytesMoved);
  const told = sizes.find((size) => sizeName(size) === except?.subject);
  const figures = [false, true].flatMap((firmware) => {
    const group = ofOneBuild(moved.filter((size) => isFirmware(size) === firmware));
    const deltaOf = (metric: keyof typeof FIGURES): number => sum(group.map((size) => growthOf(size, FIGURES[metric])));
    const metrics = group.length === 0 ? [] : ([firmware ? "flash" : "size", "ram"] as const);
    const over = group.length > 1 ? ` over ${formatCount(group.length)} binaries` : "";
    return metrics
      .filter((metric) => deltaOf(metric) !== 0 || (metric !== "ram" && deltaOf("ram") === 0))
      .filter((metric) => metric !== except?.metric || (told && isFirmware(told) !== firmware))
      .map((metric) => {
        const label = metric === "ram" && !firmware && sizes.some(isFirmware) ? "host RAM" : labelOf(metric);
        return deltaOf(metric) ? `${label} ${signed(deltaOf(metric), formatBytes)}${over}` : `${label} unchanged`;
      });
  });
  const deepest = largest(compared.filter(isFirmware), (size) => Math.abs(size.deepest?.delta ?? 0))?.deepest;
  return [
    ...(compared.length > 0 && moved.length === 0 && except?.metric !== "size" ? ["size unchanged"] : figures),
    ...(deepest?.delta ? [`deepest stack ${signed(deepest.delta, formatBytes)}`] : []),
  ];
}

/** Variants are other builds of the same binaries, so adding them in would count a byte twice. */
function ofOneBuild(sizes: SizeReport[]): SizeReport[] {
  const builds = groupBy(sizes, ({ variant }) => variant);
  return builds.get(null) ?? largest(builds.values(), (its) => sum(its.map((size) => Math.abs(growthOf(size))))) ?? [];
}

/** Of head. */
export function sizeTotals(sizes: SizeReport[]): string[] {
  const total = (its: SizeReport[], metric: keyof typeof FIGURES): string[] =>
    its.length > 0
      ? [`${labelOf(metric)} ${formatBytes(sum(ofOneBuild(its).map((size) => size[FIGURES[metric]]?.head ?? 0)))}`]
      : [];
  const firmware = sizes.filter(isFirmware);
  return [
    ...total(
      sizes.filter((size) => !isFirmware(size)),
      "size",
    ),
    ...total(firmware, "flash"),
    ...total(firmware, "ram"),
  ];
}
