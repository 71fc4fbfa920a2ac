import { dirname, join } from "node:path";
import { readFlags } from "../config/flags.js";
import { CONFIG_PATHS } from "../config/settings.js";
import { quote } from "../config/shell.js";
import { type BuildSystem, folderWithBuildSystem, recogniseBuildSystems } from "../init/build-systems.js";
import { foldersUpFrom, type ProjectFiles } from "../init/files.js";
import { namedWorkloads, starterConfig, starterWorkflow } from "../init/starter.js";
import { type Trial, tryProject } from "../init/trial.js";
import { Workshop } from "../init/workshop.js";
import { HotlineError } from "../model/errors.js";
import type { Progress } from "../model/progress.js";
import type { Settings } from "../model/settings.js";
import { isInside, lookAt } from "../system/files.js";
import { Repository } from "../system/git.js";
import { OwnedFolder } from "../system/owned-folder.js";

const WORKFLOW_PATHS = [".github/workflows/hotline.yml", ".github/workflows/hotline.yaml"] as const;

export interface InitRequest {
  cwd: string;
  settings: Pick<Settings, "build" | "run" | "directory">;
  /** Whether to build and run the project, to find workloads and prove the config. */
  trial: boolean;
  force: boolean;
  progress?: Progress;
}

export interface Initialised {
  written: string[];
  kept: string[];
  notes: Trial["notes"];
  limits: Trial["limits"];
}

/** Writes a config and a workflow. Nothing is written if the trial fails. */
export async function init(request: InitRequest): Promise<Initialised> {
  const repository = await Repository.open(request.cwd);
  const existing = (paths: readonly string[]) => paths.find((path) => lookAt(join(repository.root, path)));
  const [config, workflow] = [existing(CONFIG_PATHS), existing(WORKFLOW_PATHS)];
  const kept = request.force ? [] : [config, workflow].flatMap((path) => path ?? []);
  if (kept.length === 2)
    throw new HotlineError(`\`${config}\` and \`${workflow}\` exist. Add \`--force\` to replace them.`);

  const { directory = ".", run = [] } = readFlags(request.settings);
  const start = join(repository.root, directory);
  if (!isInside(repository.root, start))
    throw new HotlineError(`\`${directory}\` is outside the repository. Check \`--directory\`.`);
  if (!lookAt(start)?.isDirectory()) throw new HotlineError(`There is no folder \`${start}\`. Check \`--directory\`.`);
  const folders = await foldersUpFrom(start, repository.root);
  const [sources] = folders;
  const systems = recogniseBuildSystems(sources);
  let [system] = systems;
  const files = new Map<string, string>();
  const notes: string[] = [];
  const limits: string[] = [];
  if (!config || request.force) {
    if (!request.trial && run.length === 0) throw new HotlineError("`--no-trial` needs `--run`.");
    const { build = commandOf(system, sources, directory) } = request.settings;
    const given = { command: build, recipes: async () => ({ benchmarks: [], everything: [build] }) };
    const project = {
      folders,
      systems: request.settings.build === undefined ? systems : [given],
      runs: run,
    };
    const draft = { build, directory, workloads: namedWorkloads(run.map((command) => ({ run: command }))) };
    const { progress = () => () => {} } = request;
    const tried = request.trial
      ? await Workshop.use(repository, directory, progress, (workshop) => tryProject(workshop, project))
      : { starter: draft, system: 0, notes: [], limits: [] };
    system = systems[tried.system];
    notes.push(...tried.notes);
    limits.push(...tried.limits);
    files.set(config ?? CONFIG_PATHS[0], starterConfig(tried.starter));
  }
  if (!workflow || request.force) {
    const submodules = existing([".gitmodules"]) !== undefined;
    const text = starterWorkflow(await defaultBranch(repository), system?.packages ?? [], submodules);
    files.set(workflow ?? WORKFLOW_PATHS[0], text);
  }
  const checkout = OwnedFolder.at(repository.root);
  for (const path of files.keys()) checkout.makeFolder(dirname(path));
  for (const [path, text] of files) checkout.write(path, text);
  for (const path of files.keys()) {
    if (await repository.tryGit(["check-ignore", path]))
      limits.push(`Git ignores \`${path}\`. Add it with \`git add --force ${path}\`.`);
  }
  if (system) notes.unshift(`Build system: ${system.name}.`);
  return { written: [...files.keys()], kept, notes, limits };
}

function commandOf(system: BuildSystem | undefined, files: ProjectFiles, directory: string): string {
  if (system) return system.command;
  const below = folderWithBuildSystem(files);
  const example = below ? `, as in \`--directory ${quote(join(directory, below))}\`` : "";
  throw new HotlineError(
    "Found no makefile, `CMakeLists.txt`, `meson.build` or `configure.ac`. " +
      `Give the build command with \`--build\`, or the project's folder with \`--directory\`${example}.`,
  );
}

async function defaultBranch(repository: Repository): Promise<string> {
  const remote = await repository.tryGit(["symbolic-ref", "--short", "refs/remotes/origin/HEAD"]);
  if (remote) return remote.replace(/^origin\//, "");
  for (const name of ["main", "master"]) if (await repository.find(`refs/heads/${name}`)) return name;
  return (await repository.tryGit(["branch", "--show-current"])) || "main";
}
