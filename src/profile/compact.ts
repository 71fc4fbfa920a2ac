// A suite holds a profile for each case of each run, so a few bytes for each block add up to gigabytes.
import type { Block } from "../model/profile.js";

/** An array that grew by `push` has room to spare, and most blocks have only a row or two. */
export function compactBlock(block: Block): Block {
  block.lines = block.lines.slice();
  block.instructions = block.instructions.slice();
  block.addresses = block.addresses.slice();
  return block;
}

/** V8 keeps one copy of each property name. Without this, every profile has its own of each long C++ name. */
export function sharedName(name: string): string {
  return Object.keys({ [name]: true })[0] ?? name;
}
