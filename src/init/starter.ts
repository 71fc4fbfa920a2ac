import { stringify } from "yaml";
import type { HarnessName, Pin } from "../model/plan.js";
import { nameFor } from "./names.js";

const ACTION = { repository: "OWNER/hotline", version: "v1" };
const LEVEL = "-Os";

export interface Starter {
  build: string;
  flags?: string;
  directory: string;
  workloads: Record<string, StarterWorkload>;
  /** Empty for the binaries that run, and null if no binary's size is to be held. */
  size?: string[] | null;
  fromHead?: string[];
  /** The project's own level of optimisation, if it gets a variant. */
  shipped?: string;
}

/** As the config spells it. */
export interface StarterWorkload {
  run: string;
  stdin?: string;
  env?: { LD_LIBRARY_PATH: string };
  cases?: true | HarnessName;
  pin?: Pin[];
  "skip-cases"?: string[];
}

const yaml = (value: unknown): string =>
  stringify(value, (_, item) => (Array.isArray(item) && item.length === 0 ? undefined : item), { lineWidth: 0 });

export function namedWorkloads(workloads: StarterWorkload[]): Starter["workloads"] {
  const named = new Map<string, StarterWorkload>();
  for (const workload of workloads) named.set(nameFor(workload.run, [...named.keys()]), workload);
  return Object.fromEntries(named);
}

export function starterConfig(starter: Starter): string {
  const { build, flags = LEVEL, directory, workloads, size = [], fromHead = [], shipped } = starter;
  const schema = `https://raw.githubusercontent.com/${ACTION.repository}/${ACTION.version}/docs/config.schema.json`;
  const section = (comment: string, text: string): string => `\n# ${comment}\n${text}`;
  return [
    `# yaml-language-server: $schema=${schema}\n`,
    yaml({ build, ...(directory === "." ? {} : { directory }), size: size ?? [] }),
    flags === LEVEL ? "" : section("Without these flags, -Werror stops the build at -Os.", yaml({ flags })),
    section(
      "Each workload should do a fixed amount of typical work, and exit with 0.",
      Object.keys(workloads).length > 0 ? yaml({ workloads }) : "# workloads:\n#   main:\n#     run: ./bench\n",
    ),
    fromHead.length > 0 ? section("Both sides get the same input.", yaml({ "from-head": fromHead })) : "",
    shipped
      ? section(
          `The default build is at -Os. This one keeps the project's own flags, with ${shipped}.`,
          yaml({ variants: { shipped: { flags: "" } } }),
        )
      : "",
    section(
      "Growth beyond these fails the check. Where two figures are given, both must be exceeded.",
      yaml({ budgets: { instructions: "1%", ...(size && { size: "2% and 1KiB" }) } }),
    ),
  ].join("");
}

export function starterWorkflow(defaultBranch: string, packages: string[], submodules: boolean): string {
  const install = `sudo apt-get update && sudo apt-get install --yes ${packages.join(" ")}`;
  const steps = [
    "- uses: actions/checkout@v6",
    "  with:",
    "    persist-credentials: false",
    ...(submodules ? ["    submodules: recursive"] : []),
    ...(packages.length > 0 ? [`- run: ${install}`] : []),
    `- uses: ${ACTION.repository}@${ACTION.version}`,
  ];
  return `name: Hotline

on:
  pull_request:
    # The last two let the label hotline-accept take effect without a push.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  # Runs on the default branch save the caches that pull requests start from.
  push:
    branches: ${stringify([defaultBranch], { collectionStyle: "flow", flowCollectionPadding: false })}
permissions:
  contents: read
  pull-requests: write
  statuses: write

jobs:
  measure:
    runs-on: ubuntu-latest
    steps:
${steps.map((line) => `      ${line}`).join("\n")}
`;
}
