const group = (name, groupOrder, include) => ({
  extends: true,
  test: { name, include, sequence: { groupOrder } },
});

export default {
  base: './',
  test: {
    // Tests of whole processes play in real time and mostly wait. Those that need the CPU would starve them.
    projects: [
      group('simulated', 0, ['test/{prediction,round,addresses,rooms,input}.test.ts']),
      group('processes', 1, ['test/{process,cluster}.test.ts']),
      group('page', 2, ['test/page*.test.ts']),
    ],
    // Through Vitest's own loader, the built packages run several times slower.
    server: { deps: { external: [/packages\/\w+\/dist/] } },
    maxWorkers: 2,
    maxConcurrency: 4,
    testTimeout: 300_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    // The SDK tells of every attempt to reconnect, and Colyseus of every bad request.
    silent: 'passed-only',
  },
};
