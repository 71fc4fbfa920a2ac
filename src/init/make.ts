// What a makefile can build besides its default goal, and what of that goal builds if the whole does not.
import { quote } from "../config/shell.js";
import { ensure } from "../model/collections.js";
import type { Probe, Recipes } from "./build-systems.js";
import { BENCHMARK, TEST } from "./names.js";

export const PARALLEL = '-j"$(nproc)"';
export const MAKE = `make ${PARALLEL}`;

const NOTES = "hotline-probe.txt";
const MOST_GOALS = 12;
/** Not a variable, nor one that is set for a single target. */
const RULE = /^([\w./+-]+) *:(?!=)([^=\n]*)$((?:\n\t.*)*)/gm;
const NO_PROGRAM = /\.(?!(out|exe|bin|elf|test)$)\w+$/;
const INGREDIENT = /\.(o|a|so|c|cc|cpp|cxx|h|hh|hpp|inc)$/;
/** These take `-o` too. */
const NO_COMPILER = /\b(curl|wget|find|install|sort)\s/;

interface Rule {
  needs: string[];
  recipe: string;
}

export class Makefile {
  private readonly rules = new Map<string, Rule>();
  private readonly defaultGoal: string;

  /** `text` is a makefile, or the database that make prints, which is written like one. */
  constructor(text: string) {
    const plain = text.replace(/\r|\\\r?\n/g, "").replace(/^# Not a target:\n.*\n|^#.*\n/gm, "");
    for (const [, target = "", needs = "", recipe = ""] of plain.matchAll(RULE)) {
      const rule = ensure(this.rules, target, () => ({ needs: [], recipe: "" }));
      rule.needs.push(...(needs.replace(/[|#].*/, "").match(/\S+/g) ?? []));
      rule.recipe += recipe;
    }
    const named = /^\.DEFAULT_GOAL *:?= *(\S+)/m.exec(plain)?.[1];
    this.defaultGoal = named ?? [...this.rules.keys()].find((target) => !/^\.[^/]*$/.test(target)) ?? "";
  }

  /** Makes the default goal, and then the programs with such names. */
  commandFor(...kinds: RegExp[]): string {
    return [MAKE, ...this.extras(kinds).map((goal) => `make ${quote(goal)}`)].join(" && ");
  }

  /** The goals that the default one stands for, and the benchmarks and tests beside them. */
  parts(): string[] {
    const isAlias = ({ needs, recipe }: Rule): boolean => needs.length === 1 && !recipe;
    const goal = [...this.beneath(this.defaultGoal, isAlias)].at(-1) ?? "";
    const { needs = [], recipe = "" } = this.rules.get(goal) ?? {};
    const members = !recipe || this.isPhony(goal) ? needs.filter((need) => !need.endsWith(".o")) : [];
    return [...members.slice(0, MOST_GOALS), ...this.extras([BENCHMARK, TEST])];
  }

  /** Those that the default goal leaves out. A goal that stands for several takes their place. */
  private extras(kinds: RegExp[]): string[] {
    const wanted = [...this.rules.keys()].filter(
      (goal) => kinds.some((kind) => kind.test(goal)) && !NO_PROGRAM.test(goal) && this.onlyBuilds(goal),
    );
    const below = wanted.flatMap((goal) => [...this.beneath(goal)].slice(1));
    const covered = new Set([...this.beneath(this.defaultGoal), ...below]);
    return wanted
      .filter((goal) => !covered.has(goal))
      .sort()
      .slice(0, MOST_GOALS);
  }

  /** A goal such as `check` would run its programs too. */
  private onlyBuilds(goal: string): boolean {
    return [...this.beneath(goal, ({ recipe }) => !recipe)].every((target) => {
      const { needs = [], recipe = "" } = this.rules.get(target) ?? {};
      // What has no rule of its own may be run by a pattern's.
      if (this.isPhony(target)) return !recipe && needs.length > 0 && needs.every((need) => this.rules.has(need));
      return !recipe || INGREDIENT.test(target) || (/\s-o\s/.test(recipe) && !NO_COMPILER.test(recipe));
    });
  }

  /** The goal, and what it needs through the rules that are `followed`. */
  private beneath(goal: string, isFollowed = (_rule: Rule): boolean => true): Set<string> {
    const targets = new Set([goal]);
    for (const target of targets) {
      const rule = this.rules.get(target);
      for (const need of rule && isFollowed(rule) ? rule.needs : []) targets.add(need);
    }
    return targets;
  }

  private isPhony(target: string): boolean {
    return this.rules.get(".PHONY")?.needs.includes(target) ?? false;
  }
}

export async function makeRecipes(asWritten: Makefile, probe: Probe): Promise<Recipes> {
  const notesOf = async (script: string): Promise<string> =>
    (await probe(`: > ${NOTES}; ${script}; true`))?.read(NOTES) ?? "";
  // Make knows the targets that variables, patterns and included files name. With this goal it builds nothing.
  const database = await notesOf(`make --print-data-base --question --no-builtin-rules .DEFAULT > ${NOTES}`);
  const known = database.match(/^\.DEFAULT_GOAL .*\n|^# Files\n[\s\S]*/gm);
  const makefile = known ? new Makefile(known.join("")) : asWritten;
  const benchmarks = makefile.commandFor(BENCHMARK);
  const everything = [makefile.commandFor(BENCHMARK, TEST), benchmarks, makefile.commandFor(TEST), MAKE];
  const whatBuilds = async (): Promise<string[]> => {
    const tries = makefile.parts().map((goal) => `${MAKE} ${quote(goal)} && echo ${quote(goal)} >> ${NOTES}`);
    const goals = tries.length > 0 ? (await notesOf(tries.join("; "))).match(/.+/g) : null;
    return goals ? [goals.map((goal) => `${MAKE} ${quote(goal)}`).join(" && ")] : [];
  };
  return { benchmarks: benchmarks === MAKE ? [] : [benchmarks], everything: [...new Set(everything)], whatBuilds };
}
