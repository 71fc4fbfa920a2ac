import { relative } from "node:path";
import pLimit from "p-limit";
import type { Plan } from "../model/plan.js";
import type { Repository } from "../system/git.js";
import { allPaths, type Changes, uncommittedChanges } from "./changes.js";
import { applyChanges, checkOut } from "./checkout.js";
import { applyOverlay, findOverlay } from "./from-head.js";
import { commitChanges } from "./history.js";
import { Snapshot } from "./snapshot.js";
import type { Stage } from "./stage.js";
import { timesAfter } from "./times.js";

/** A commit, or the working tree if it has changes. */
export interface Checkout {
  commit: string;
  changes: Changes | null;
}

export interface Checkouts {
  base: Checkout | null;
  head: Checkout;
  /** Whose `from-head` files both sides get. */
  reference: Checkout;
}

/** One side's files. */
export interface Tree {
  /** Each call gives a new copy, ready to be built. Unless `ownCommit` is set, git reports base's commit in it. */
  write: (options?: { ownCommit: boolean }) => Promise<Snapshot>;
  /** The paths at which the user's checkout has something else. */
  unlikeCheckout: () => Promise<string[]>;
}

export interface Trees {
  base: Tree | null;
  head: Tree;
  /** The tracked files that the change edits, and that both sides get all the same. */
  sharedEdits: string[];
}

export async function prepareTrees(
  stage: Stage,
  repository: Repository,
  { base, head, reference }: Checkouts,
  plan: Pick<Plan, "fromHead" | "directory">,
): Promise<Trees> {
  const { home } = stage;
  // Two checkouts at once could fetch into one mirror.
  const oneAtATime = pLimit(1);
  const copyOf = ({ commit, changes }: Checkout) =>
    oneAtATime(async () => {
      const snapshot = Snapshot.empty(stage);
      const empty = await checkOut(home, repository, commit, snapshot.tree);
      snapshot.emptySubmodules = empty.map((folder) => relative(snapshot.tree, folder));
      if (changes) await applyChanges(home, repository.root, changes, snapshot.tree);
      return snapshot;
    });
  const overlay = plan.fromHead.length > 0 ? await findOverlay(repository, plan, (await copyOf(reference)).tree) : null;
  const committed = base ? await repository.differences(base.commit, head.commit) : [];
  const uncommitted = allPaths(head.changes, "tracked");
  const timeOf = timesAfter({
    root: repository.root,
    committed,
    uncommitted,
    untracked: [...allPaths(head.changes, "untracked"), ...(overlay?.untracked ?? [])],
  });

  const treeOf = (checkout: Checkout): Tree => ({
    async write({ ownCommit } = { ownCommit: false }) {
      const snapshot = await copyOf(checkout);
      const overlaid = overlay ? applyOverlay(home, overlay, snapshot.tree) : [];
      const paths = [...topPaths(checkout.changes), ...overlaid];
      const as = ownCommit ? null : (base ?? head).commit;
      await commitChanges(home, snapshot.tree, { paths, as });
      snapshot.hasBorrowedCommit = as !== null && (as !== checkout.commit || paths.length > 0);
      home.setTimes(snapshot.folder, (path) => timeOf(relative("tree", path) || "."));
      return snapshot;
    },
    async unlikeCheckout() {
      if (checkout.changes) return [];
      const changes = await uncommittedChanges(repository);
      const paths = [
        ...(await repository.differences(checkout.commit, "HEAD")),
        ...allPaths(changes, "tracked"),
        ...allPaths(changes, "untracked"),
      ];
      return paths.filter((path) => !overlay?.covers(path));
    },
  });
  const sharedEdits = base && overlay ? [...new Set([...committed, ...uncommitted])].filter(overlay.covers).sort() : [];
  return { base: base && treeOf(base), head: treeOf(head), sharedEdits };
}

/** What the outermost repository would commit. */
function topPaths(changes: Changes | null): string[] {
  return changes ? [...changes.tracked, ...changes.nested.map(({ path }) => path)] : [];
}
