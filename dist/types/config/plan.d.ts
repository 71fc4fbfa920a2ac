import { HotlineError } from "../model/errors.js";
import type { Plan } from "../model/plan.js";
import type { ConfigFile, Settings } from "../model/settings.js";
import { type Environment } from "./workloads.js";
export declare class NothingToMeasure extends HotlineError {
}
/** Lays the settings over the config file, and fills in the defaults. `env` is what `--env NAME` reads. */
export declare function resolvePlan(settings: Settings, file: ConfigFile | null, env?: Environment): Promise<Plan>;
