// The program of a worker thread. It keeps some sandboxes, and passes each its calls.
import type { Request, Response } from '../types/messages.js';
import { Interpreter } from './interpreter.js';
import { Sandbox } from './sandbox.js';

/** Whoever starts the thread defines this. */
declare const port: MessagePort;

// quickjs-emscripten reports a trap inside one of our callbacks. It ends as the bot's fault all the same.
console.error = () => undefined;

const sandboxes: Sandbox[] = [];

async function answer([id, call, argument]: Request): Promise<Response> {
  const sandbox = (sandboxes[id] ??= new Sandbox(await Interpreter.start()));
  return [id, sandbox[call](argument as never)];
}

port.addEventListener('message', ({ data }: MessageEvent<Request>) => {
  answer(data).then(
    (response) => port.postMessage(response),
    // A browser tells the page of an error that is thrown, but not of a promise that is rejected.
    (error: unknown) =>
      setTimeout(() => {
        throw error;
      }),
  );
});
