// A function that is inlined at some of its calls would be counted only in part.
import { demanglerOf } from "../../binary/demangle.js";
import { extentOf, framesAt } from "../../binary/dwarf.js";
import type { Built } from "../../build/build.js";
import { refusal } from "../../diagnostics/errors.js";
import { groupBy } from "../../model/collections.js";
import type { Addresses, Frame } from "../../model/profile.js";
import type { Count } from "../../model/sample.js";
import { functionName, isNamed, qualifiedName, unqualifiedName } from "../../profile/names.js";
import { profileOf } from "../../profile/recording.js";

/** A frame of inlined code, and the function whose symbol holds it. */
interface Copy {
  frame: Frame;
  host: string;
}

/** `outside` ran outside every region. `counted` is null for names that have no symbol which ran. */
export async function refuseInlined(
  names: string[],
  outside: Addresses,
  counted: Count | null,
  built: Built,
): Promise<void> {
  const demangle = await demanglerOf(names);
  for (const [object, addresses] of outside) {
    const binary = built.snapshot.parked(object);
    const inlined = await copiesAt(binary, addresses);
    for (const typed of names) {
      const copies = await copiesOf(demangle(typed), inlined, counted, built);
      if (!copies[0]) continue;
      const { frame, host } = copies[0];
      const hosts = [...new Set(copies.map((copy) => functionName(copy.host)))].sort();
      const extent = frame.function === host ? null : await extentOf(binary, frame);
      const place = `${built.source.nameFile(frame.file)}:${[...new Set(extent ?? [frame.line])].join("-")}`;
      throw refusal("region-inlined", { side: built.side, name: typed, hosts, partly: counted !== null, place });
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
async function copiesOf(name: string, all: Copy[], counted: Count | null, built: Built): Promise<Copy[]> {
  const [short, unscoped] = [unqualifiedName(name), functionName(name).replace(/^(\w+::)+|\(.*/g, "")];
  const bare = unscoped.startsWith(`${short}<`) ? unscoped : short;
  const definitionOf = ({ file, line }: Frame) => built.source.text(built.source.nameFile(file))?.functionAt(line);
  const suspects = all.filter(
    ({ frame, host }) =>
      isNamed(frame.function, name) ||
      ((frame.function === host || isNamed(frame.function, bare)) && definitionOf(frame)?.name === short),
  );
  if (suspects.length === 0) return [];
  if (!counted)
    return suspects.filter(({ frame }) => isNamed(frame.function, name) || !isInOtherClass(frame, name, built));
  const definitions = new Set((await outermostFrames(name, counted, built)).map(definitionOf));
  return suspects.filter(({ frame }) => isNamed(frame.function, name) || definitions.has(definitionOf(frame)));
}

function isInOtherClass({ file, line }: Frame, name: string, { source }: Built): boolean {
  const wanted = qualifiedName(name).split("::").at(-2);
  const its = source.text(source.nameFile(file))?.typesAround(line).at(-1)?.name;
  return Boolean(wanted && its && its !== wanted);
}

/** These are on the counted function's own lines, even where a namesake was inlined into it. */
async function outermostFrames(name: string, { recording }: Count, { snapshot }: Built): Promise<Frame[]> {
  const blocks = profileOf(recording).blocks.filter((block) => isNamed(block.function, name));
  const frames: Frame[] = [];
  for (const [object, its] of groupBy(blocks, (block) => block.object)) {
    const addresses = its.flatMap((block) => block.addresses);
    for (const stack of (await framesAt(snapshot.parked(object), addresses)).values()) frames.push(...stack.slice(-1));
  }
  return frames;
}
