import wasmInBase64 from '#embedded/quickjs';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { limits } from '../limits.js';

const PAGE_BYTES = 2 ** 16;
/** The stack lies between the static data and the heap. Between calls it holds nothing worth saving. */
const STACK_BYTES = 5 * 2 ** 20;
/** Where `struct tm` keeps its distance from UTC. */
const ZONE_OFFSET_AT = 36;
/** While the machine starts, it runs only our own code. */
const ALL_STEPS = 2 ** 31 - 1;

/** `build/count-steps.js` adds these. */
interface Registers {
  readonly stepsLeft: { value: number };
  readonly stackPointer: { value: number };
}

/** QuickJS with a memory of a fixed size, a count of its steps, and no sight of the real world. */
export interface Machine extends Pick<Registers, 'stepsLeft'> {
  readonly quickJs: QuickJSWASMModule;
  /** Remembers the whole state. The function that it returns goes back to that, even after a trap. */
  save(): () => void;
}

/** Thrown through the machine, so that no script can catch it. */
export class OutOfMemory extends Error {}

function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

const compiled = WebAssembly.compile(decodeBase64(wasmInBase64));

/**
 * Stand-ins for the imports through which one computer differs from another. The names are those
 * that the pinned build of QuickJS has shortened them to.
 */
function sealedImports(memory: WebAssembly.Memory, now: () => number): WebAssembly.ModuleImports {
  const clear = (...addresses: number[]): number => {
    for (const address of addresses) new DataView(memory.buffer).setInt32(address, 0);
    return 0;
  };
  return {
    // emscripten_date_now
    p: now,
    // localtime and tzset: the zone is UTC.
    m: (_: bigint, time: number) => clear(time + ZONE_OFFSET_AT),
    n: (zone: number, daylight: number) => clear(zone, daylight),
    // environ_sizes_get and environ_get: there are no variables, whose size would shift the heap.
    f: (count: number, size: number) => clear(count, size),
    e: () => 0,
    // emscripten_resize_heap
    k: () => {
      throw new OutOfMemory();
    },
  };
}

/** The length of some memory without the zeros at its end. `findLastIndex` takes ten times as long. */
function usedLength(words: Int32Array): number {
  let { length } = words;
  while (words[length - 1] === 0) length--;
  return length;
}

export async function startMachine(now: () => number): Promise<Machine> {
  const pages = limits.memory / PAGE_BYTES;
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const module = await compiled;
  let registers!: Registers;

  async function instantiate(imports: WebAssembly.Imports): Promise<WebAssembly.Instance> {
    const sealed = { a: { ...imports.a, ...sealedImports(memory, now) } };
    const instance = await WebAssembly.instantiate(module, sealed);
    registers = instance.exports as unknown as Registers;
    registers.stepsLeft.value = ALL_STEPS;
    return instance;
  }

  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, {
      wasmMemory: memory,
      emscriptenModule: {
        instantiateWasm: (imports, done) =>
          instantiate(imports)
            .then(done)
            .then(() => ({})),
      },
    }),
  );
  const { stepsLeft, stackPointer } = registers;
  return {
    quickJs,
    stepsLeft,
    save() {
      const words = new Int32Array(memory.buffer);
      const top = stackPointer.value;
      const statics = words.slice(0, (top - STACK_BYTES) / 4);
      const heap = words.slice(top / 4, usedLength(words));
      return () => {
        words.set(statics);
        words.set(heap, top / 4);
        stackPointer.value = top;
        stepsLeft.value = ALL_STEPS;
      };
    },
  };
}
