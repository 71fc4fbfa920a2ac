// The loader binds each function of a shared library on its first call. What that costs depends on the other symbols,
// and not on the line that happens to call first.
import { addTo } from "../../model/collections.js";
import type { Call, CallNode, Profile } from "../../model/profile.js";

export function isLookup(call: Call | undefined): boolean {
  return call?.callee === "_dl_fixup";
}

/** Makes each lookup a root of the tree, and takes its cost off the calls that led to it. */
export function withLookupsApart(profile: Profile): Profile {
  const { tree = [], calls } = profile;
  const lookupAbove: (CallNode | undefined)[] = [];
  const costs = new Map<CallNode, number>();
  for (const node of tree) {
    const lookup = isLookup(calls[node.call]) ? node : lookupAbove[node.parent];
    lookupAbove.push(lookup);
    if (lookup) addTo(costs, lookup, node.own + node.foreign);
  }
  if (costs.size === 0) return profile;
  const lighter = [...calls];
  for (const [lookup, cost] of costs) {
    for (let above = tree[lookup.parent]; above; above = tree[above.parent]) {
      const call = lighter[above.call];
      if (call) lighter[above.call] = { ...call, instructions: call.instructions - cost };
    }
  }
  return { ...profile, calls: lighter, tree: tree.map((node) => (costs.has(node) ? { ...node, parent: -1 } : node)) };
}
