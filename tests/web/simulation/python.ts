// The worker of a simulated page. It takes the messages of python/worker.ts, and passes the calls on
// to one CPython process that all pages share.

import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const script = fileURLToPath(new URL("python_workers.py", import.meta.url));
const python = spawn(".venv/bin/python", ["-X", "utf8", script], {
  stdio: ["pipe", "pipe", "inherit"],
});
python.unref();
(python.stdin as Socket).unref();
const replies = createInterface(python.stdout)[Symbol.asyncIterator]();
const unanswered = new Set<Promise<unknown>>();
const realSetImmediate = setImmediate;
let workersMade = 0;

async function ask(workerId: number, request: string) {
  python.stdin.write(`${workerId} ${request}\n`);
  const { value, done } = await replies.next();
  if (done) throw new Error(`Python stopped at ${request}`);
  return value;
}

/** Resolves when Python has answered every call, and the pages have done all that needs no timer. */
export async function idle() {
  do {
    await Promise.all(unanswered);
    await new Promise((resolve) => realSetImmediate(resolve));
  } while (unanswered.size);
}

export class SimulatedWorker {
  onmessage: ((event: { data: unknown }) => void) | null = null;
  #id = workersMade++;
  #isSilent: () => boolean;

  /** @param isSilent whether a message that is sent now is never to be answered */
  constructor(isSilent: () => boolean) {
    this.#isSilent = isSilent;
  }

  postMessage(message: unknown) {
    if (this.#isSilent()) return;
    const isCall = typeof message === "string";
    const reply = isCall ? ask(this.#id, message) : Promise.resolve({ ready: true });
    const delivered = reply.then((data) => {
      unanswered.delete(delivered);
      this.onmessage?.({ data });
    });
    unanswered.add(delivered);
  }

  terminate() {
    this.onmessage = null;
  }
}
