import { ensure } from "../../model/collections.js";
import type { Recording, Written } from "../../model/run.js";
import { profileOf } from "../../profile/recording.js";
import { costsIn } from "../../profile/windows.js";
import { digest } from "../../system/files.js";
import type { Target } from "../target/target.js";
import { OwnAddresses } from "../valgrind/machine-code.js";
import { record } from "../valgrind/recordings.js";

/** Reads the cases of all the runs of one suite. A case that repeats exactly is read and held once. */
export class CaseRecorder {
  private static readonly all = new WeakMap<Target, CaseRecorder>();
  /** Of all its cases. */
  readonly addresses = new OwnAddresses();
  private readonly known = new Map<string, Recording>();

  private constructor(private readonly suite: Target) {}

  static of(suite: Target): CaseRecorder {
    const recorder = CaseRecorder.all.get(suite) ?? new CaseRecorder(suite);
    CaseRecorder.all.set(suite, recorder);
    return recorder;
  }

  record(written: Written): Recording {
    const key = [written.divisor, ...written.parts.map((part) => digest(costsIn(part)))].join();
    return ensure(this.known, key, () => {
      const recording = record(written, this.suite, "hotline");
      this.addresses.add(profileOf(recording));
      return recording;
    });
  }
}
