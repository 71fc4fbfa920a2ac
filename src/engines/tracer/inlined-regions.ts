// A function that is inlined at some of its calls would be counted only in part.
import { demanglerOf } from "../../binary/demangle.js";
import { extentOf, framesAt } from "../../binary/dwarf.js";
import type { Built } from "../../build/build.js";
import { refusal } from "../../diagnostics/errors.js";
import type { Frame } from "../../model/profile.js";
import type { Count } from "../../model/sample.js";
import { functionName, isNamed, unqualifiedName } from "../../profile/names.js";
import { profileOf } from "../../profile/recording.js";

/** A frame of inlined code, and the function whose symbol holds it. */
interface Copy {
  frame: Frame;
  host: string;
}

export async function refuseInlined(
  names: string[],
  count: Count,
  built: Built,
  { partly = true } = {},
): Promise<void> {
  const demangle = await demanglerOf(names);
  for (const [object, addresses] of count.recording.regions?.outside ?? []) {
    const binary = built.snapshot.parked(object);
    const inlined = await copiesAt(binary, addresses);
    for (const typed of names) {
      const copies = copiesOf(demangle(typed), inlined, partly ? count : null, built);
      if (!copies[0]) continue;
      const { frame, host } = copies[0];
      const hosts = [...new Set(copies.map((copy) => functionName(copy.host)))].sort();
      const extent = frame.function === host ? null : await extentOf(binary, frame);
      const place = `${built.source.nameFile(frame.file)}:${[...new Set(extent ?? [frame.line])].join("-")}`;
      throw refusal("region-inlined", { side: built.side, name: typed, hosts, partly, place });
    }
  }
}

async function copiesAt(binary: string, addresses: number[]): Promise<Copy[]> {
  // The second answer for an address has the better name: see `framesAt`.
  const stacks = new Set((await framesAt(binary, [...addresses, ...addresses])).values());
  return [...stacks].flatMap((frames) =>
    frames.slice(0, -1).map((frame) => ({ frame, host: frames.at(-1)?.function ?? "" })),
  );
}

/** A static C++ function's copy has a name without its scope, or its host's name. Its lines tell it from a namesake. */
function copiesOf(name: string, all: Copy[], counted: Count | null, { source }: Built): Copy[] {
  const [short, unscoped] = [unqualifiedName(name), functionName(name).replace(/^(\w+::)+|\(.*/g, "")];
  const bare = unscoped.startsWith(`${short}<`) ? unscoped : short;
  const wasCounted = (file: string, isItsLine: (line: number) => boolean): boolean =>
    !counted ||
    profileOf(counted.recording).blocks.some(
      (block) => block.file === file && isNamed(block.function, name) && block.lines.some(isItsLine),
    );
  return all.filter(({ frame, host }) => {
    if (isNamed(frame.function, name)) return true;
    if (frame.function !== host && !isNamed(frame.function, bare)) return false;
    const file = source.nameFile(frame.file);
    const text = source.text(file);
    const definition = text?.functionAt(frame.line);
    return definition?.name === short && wasCounted(file, (line) => text?.functionAt(line) === definition);
  });
}
