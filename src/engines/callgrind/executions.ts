// Callgrind does not say what ran outside a region, so that is the whole run less the region's.
import { addTo, ensure } from "../../model/collections.js";
import { type Addresses, type Block, LIBRARY } from "../../model/profile.js";

/** How often each of the project's instructions ran, by binary and address. */
export type Executions = Map<string, Map<number, number>>;

export function executionsIn(blocks: Block[]): Executions {
  const executions: Executions = new Map();
  for (const { object, addresses, instructions } of blocks.filter(({ file }) => file !== LIBRARY)) {
    const counts = ensure(executions, object, () => new Map());
    for (const [at, address] of addresses.entries()) addTo(counts, address, instructions[at] ?? 0);
  }
  return executions;
}

/** The instructions that ran more often than they were counted. */
export function uncounted(ran: Executions, counted: Executions = new Map()): Addresses {
  return new Map(
    [...ran].map(([object, counts]) => [
      object,
      [...counts].flatMap(([address, count]) => (count > (counted.get(object)?.get(address) ?? 0) ? address : [])),
    ]),
  );
}
