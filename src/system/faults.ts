// The tools that failed without ending the task that ran them, so that it can say so at its end.
import { AsyncLocalStorage } from "node:async_hooks";
import type { ToolFault } from "../model/binary.js";

const noted = new AsyncLocalStorage<ToolFault[]>();

/** Gives the task a list of faults of its own. */
export function notingFaults<T>(task: () => Promise<T>): Promise<T> {
  return noted.run([], task);
}

/** The first of each tool in the task that is running. */
export function faultsSoFar(): ToolFault[] {
  return noted.getStore() ?? [];
}

export function noteFault(fault: ToolFault): void {
  const faults = faultsSoFar();
  if (!faults.some(({ tool }) => tool === fault.tool)) faults.push(fault);
}
