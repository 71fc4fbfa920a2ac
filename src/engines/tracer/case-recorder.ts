import { ensure } from "../../model/collections.js";
import type { Recording, Written } from "../../model/run.js";
import { profileOf } from "../../profile/recording.js";
import { costsIn } from "../../profile/windows.js";
import { digest } from "../../system/files.js";
import type { Target } from "../target/target.js";
import type { Origin } from "../valgrind/lost-lines.js";
import { OwnAddresses } from "../valgrind/machine-code.js";
import { recordWithLostLines } from "../valgrind/recordings.js";

/** Reads the cases of all the runs of one suite. A case that repeats exactly is read and held once. */
export class CaseRecorder {
  private static readonly all = new WeakMap<Target, CaseRecorder>();
  /** Of all its cases. */
  readonly addresses = new OwnAddresses();
  private readonly known = new Map<string, Promise<Recording>>();

  private constructor(private readonly suite: Target) {}

  static of(suite: Target): CaseRecorder {
    return ensure(CaseRecorder.all, suite, () => new CaseRecorder(suite));
  }

  record(written: Written, origin: Origin): Promise<Recording> {
    const key = [written.divisor, ...written.parts.map((part) => digest(costsIn(part)))].join();
    return ensure(this.known, key, async () => {
      const recording = await recordWithLostLines(written, this.suite, "hotline", origin);
      this.addresses.add(profileOf(recording));
      return recording;
    });
  }
}
