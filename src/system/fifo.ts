import { closeSync, constants, openSync, readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { capture } from "./process.js";

const POLL_MS = { busy: 2, quiet: 16 };
const PIPE_BYTES = 1 << 16;

/** A named pipe that any number of processes may open and write to, one after another or at once. */
export class Fifo {
  private readonly decoder = new StringDecoder();
  private readonly buffer = Buffer.allocUnsafe(PIPE_BYTES);
  /** Waking for each line would cost more than a workload that makes many system calls does itself. */
  private timer = setTimeout(() => this.poll(), POLL_MS.busy);
  private lastFlood = 0;

  private constructor(
    private readonly descriptor: number,
    private readonly receive: (text: string) => void,
  ) {}

  static async make(path: string, receive: (text: string) => void): Promise<Fifo> {
    await capture("mkfifo", [path]);
    return new Fifo(openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), receive);
  }

  /** Passes on what has been written. Returns false once it is empty and no process has it open. */
  drain(): boolean {
    const size = this.read();
    // A trickle, such as a build's output, never fills the pipe between two slow polls.
    if (size && size > PIPE_BYTES / 8) this.lastFlood = performance.now();
    if (size) this.receive(this.decoder.write(this.buffer.subarray(0, size)));
    return size !== 0;
  }

  close(): void {
    clearTimeout(this.timer);
    closeSync(this.descriptor);
  }

  private poll(): void {
    const isBusy = performance.now() - this.lastFlood < 4 * POLL_MS.quiet;
    this.timer = setTimeout(() => this.poll(), isBusy ? POLL_MS.busy : POLL_MS.quiet);
    this.drain();
  }

  /** Null if there is nothing yet. */
  private read(): number | null {
    try {
      return readSync(this.descriptor, this.buffer);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EAGAIN") return null;
      throw error;
    }
  }
}
