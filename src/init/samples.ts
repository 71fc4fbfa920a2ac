// Files of the project that a filter might take as its input.
import { posix } from "node:path";
import { byText, groupBy, uniqueBy } from "../model/collections.js";
import type { ProjectFiles } from "./files.js";
import { FOREIGN } from "./names.js";

/** Both sides get head's copy of a sample, so nothing that a build may read will do. */
const CODE =
  /\.(c|cc|cpp|cxx|h|hh|hpp|hxx|in[cl]?|ipp|def|[sy]|l|asm|cmake|mk|am|ac|m4|py|sh|pl|build|wrap|map|pc|sln|\w+proj(\.\w+)?)$|(^|\/)(\.|(GNU)?makefile|CMake|meson|configure|VERSION|COPYING|LICEN[CS]E)/i;
const SAMPLE_FOLDER = /(^|\/)\w*(test|example|sample|data|corpus|fixture|bench|input)\w*\//i;
const [FEWEST_BYTES, MOST_BYTES] = [50, 1 << 20];
const FEWEST_SIBLINGS = 3;

export interface Samples {
  files: string[];
  /** Of the first file and those like it, where there are several. */
  glob: string | null;
}

/** The likeliest few. `products` are the programs and libraries, whose names often hold the format: `md2html`, `libyaml`. */
export function samplesIn({ paths, sizeOf }: ProjectFiles, products: string[]): Samples {
  const names = products.map((path) => posix.parse(path).name.toLowerCase());
  const isFormat = (path: string): boolean => {
    const format = posix.extname(path).slice(1).toLowerCase().replace(/^yml$/, "yaml");
    return format.length > 1 && names.some((name) => name.includes(format));
  };
  const isSample = (path: string): boolean => SAMPLE_FOLDER.test(path);
  const usable = paths
    .filter((path) => !CODE.test(path) && !FOREIGN.test(path) && /^[\w./-]+$/.test(path))
    .map((path) => ({ path, size: sizeOf(path) }))
    .filter(({ size }) => size >= FEWEST_BYTES && size <= MOST_BYTES)
    .sort((one, other) => other.size - one.size || byText(one.path, other.path))
    .map(({ path }) => path);
  const ofFormat = uniqueBy(usable.filter(isFormat), (path) => `${posix.extname(path)} ${isSample(path)}`);
  const likely = [...ofFormat.filter(isSample), ...ofFormat.slice(0, 2), usable.find(isSample), usable[0]];
  // With no format in a name, a test folder's commonest files are its inputs and what is expected of them.
  const kinds = [...groupBy(ofFormat.length > 0 ? [] : usable.filter(isSample), posix.extname).values()];
  const common = kinds.filter(({ length }) => length >= FEWEST_SIBLINGS).sort((a, b) => b.length - a.length);
  likely.push(...common.map(([largest]) => largest));
  const files = [...new Set(likely.flatMap((path) => path ?? []))].slice(0, 4);
  const [first = ""] = files;
  const glob = posix.join(posix.dirname(first), `*${posix.extname(first)}`);
  const siblings = paths.filter((path) => posix.join(posix.dirname(path), `*${posix.extname(path)}`) === glob);
  const isGroup = isSample(first) && posix.extname(first) && siblings.length >= FEWEST_SIBLINGS;
  return { files, glob: isGroup && siblings.every((path) => !CODE.test(path)) ? glob : null };
}
