const group = (name, groupOrder, include) => ({
  extends: true,
  test: { name, include, sequence: { groupOrder } },
});

export default {
  base: './',
  test: {
    // Tests on sockets play in real time and mostly wait. Those that need the CPU would starve them.
    projects: [
      group('simulated', 0, ['test/prediction.test.ts']),
      group('sockets', 1, ['test/!(prediction|page).test.ts']),
      group('page', 2, ['test/page.test.ts']),
    ],
    maxWorkers: 2,
    maxConcurrency: 10,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    // The SDK tells of every attempt to reconnect.
    onConsoleLog: (text) => !text.includes('[Colyseus reconnection]'),
  },
};
