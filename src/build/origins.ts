// A generator's `#line` names its input as the generator saw it. The compiler takes that path to start in its own folder.
import { basename, dirname, isAbsolute, join, normalize } from "node:path";
import { groupBy, largest } from "../model/collections.js";
import { filesOfLineDirectives } from "../source/lexer.js";
import type { SourceText } from "../source/text.js";
import { isInside } from "../system/files.js";

const INSTALLED = /^\/usr\/(local\/)?(include|lib|share)\//;

/** For a path in the debug information that leads to none of `files`, the one that was meant. Null if that is not certain. */
export function originFinder(compiled: SourceText[], files: string[], stage: string): (path: string) => string | null {
  const namesakes = groupBy(files, (file) => basename(file));
  const directives = compiled.flatMap(({ path, text }) =>
    [...new Set(filesOfLineDirectives(text))].map((name) => ({
      name,
      tail: tailOf(name),
      origin: originOf(name, dirname(path), namesakes.get(basename(name)) ?? []),
    })),
  );
  return (path) => {
    // Outside the stage, a path that ends the same way is a library's own `malloc.c` or `time.h`.
    const fitting = directives.filter(({ name, tail }) =>
      isAbsolute(name) ? name === path : isInside(stage, path) && endsIn(normalize(path), tail),
    );
    const best = largest(fitting, ({ tail }) => tail.length);
    const isCertain = fitting.every(({ tail, origin }) => tail !== best?.tail || origin === best.origin);
    return (isCertain && best?.origin) || null;
  };
}

/** Generators mostly run in or above the folder that they write to. A committed file may name another machine's checkout. */
function originOf(name: string, folder: string, files: string[]): string | undefined {
  if (INSTALLED.test(name)) return undefined;
  if (isAbsolute(name))
    return largest(
      files.filter((file) => endsIn(name, file)),
      (file) => file.length,
    );
  if (files.includes(join(folder, name))) return join(folder, name);
  if (folder !== ".") return originOf(name, dirname(folder), files);
  const [only, other] = files.filter((file) => endsIn(file, tailOf(name)));
  return other ? undefined : only;
}

function tailOf(name: string): string {
  return normalize(name).replace(/^(\.\.\/|\/)+/, "");
}

function endsIn(path: string, tail: string): boolean {
  return `/${path}`.endsWith(`/${tail}`);
}
