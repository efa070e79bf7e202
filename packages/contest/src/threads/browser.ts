import type { Response } from '../types/messages.js';
import type { Platform } from './platform.js';

const BLOCKED =
  "The sandbox did not start. A page's policy must allow blob: workers and 'wasm-unsafe-eval'";

export const platform: Platform = {
  cores: () => navigator.hardwareConcurrency,
  startThread(script, listener) {
    const file = new Blob(['const port = self;', script], { type: 'text/javascript' });
    const url = URL.createObjectURL(file);
    const worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<Response>) => listener.onResponse(data);
    worker.onerror = ({ message }) => listener.onError(new Error(message || BLOCKED));
    return {
      send: (request) => worker.postMessage(request),
      stop() {
        worker.terminate();
        URL.revokeObjectURL(url);
      },
    };
  },
};
