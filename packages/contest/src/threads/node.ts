import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Response } from '../types/messages.js';
import type { Platform } from './platform.js';

export const platform: Platform = {
  cores: availableParallelism,
  startThread(script, listener) {
    const worker = new Worker(`const port = require('node:worker_threads').parentPort;${script}`, {
      eval: true,
      // The program's own flags, such as --input-type, are not meant for this script.
      execArgv: [],
      env: {},
      // A thread's own garbage is small and brief, and V8 would let this grow to 48.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    worker.on('message', (response: Response) => listener.onResponse(response));
    worker.on('error', (error) => listener.onError(error));
    return { send: (request) => worker.postMessage(request), stop: () => void worker.terminate() };
  },
};
