import { sum } from "../model/collections.js";
import { MEMORY_METRICS, type Metrics } from "../model/metrics.js";
import { instructionsOf, ownInstructionsOf, type Profile } from "../model/profile.js";

/** Cycles for an access that is served by each level; the weights are Gungraun's. */
const CYCLES = { l1: 1, lastLevel: 5, memory: 35 };

/** The cache and branch metrics that valgrind's events give. `counts` runs in step with `events`. */
export function simulatedMetrics(events: string[], counts: number[]): Metrics<number> {
  const total = (...names: string[]): number => sum(names.map((name) => counts[events.indexOf(name)] ?? 0));
  const metrics: Metrics<number> = {};
  if (events.includes("Dr")) {
    const memory = total("ILmr", "DLmr", "DLmw");
    const lastLevel = total("I1mr", "D1mr", "D1mw") - memory;
    const l1 = total("Ir", "Dr", "Dw") - lastLevel - memory;
    metrics.estimatedCycles = CYCLES.l1 * l1 + CYCLES.lastLevel * lastLevel + CYCLES.memory * memory;
    metrics.dataReads = total("Dr");
    metrics.dataWrites = total("Dw");
    metrics.l1InstructionMisses = total("I1mr");
    metrics.l1DataMisses = total("D1mr", "D1mw");
    metrics.lastLevelMisses = memory;
  }
  if (events.includes("Bc")) {
    metrics.branches = total("Bc", "Bi");
    metrics.mispredictions = total("Bcm", "Bim");
  }
  return metrics;
}

export function profileMetrics({ events, blocks }: Profile): Metrics<number> & { instructions: number } {
  const instructions = instructionsOf(blocks);
  const others = events.slice(1).map((_, event) => sum(blocks.map((block) => sum(block.events[event] ?? []))));
  return {
    instructions,
    ownInstructions: ownInstructionsOf(blocks),
    ...simulatedMetrics(events, [instructions, ...others]),
  };
}

/** Of a profile from the tracer. */
export function memoryMetrics({ tree = [] }: Profile): Metrics<number> {
  const used = tree.flatMap(({ memory }) => memory ?? []);
  return Object.fromEntries(MEMORY_METRICS.map((name) => [name, sum(used.map((memory) => memory[name]))]));
}
