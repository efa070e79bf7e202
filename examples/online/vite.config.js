const group = (name, groupOrder, include) => ({
  extends: true,
  test: { name, include, sequence: { groupOrder } },
});

export default {
  base: './',
  test: {
    // The tests play in real time, and mostly wait. A browser would starve the rest, so it goes last.
    projects: [
      group('headless', 0, ['test/!(page).test.ts']),
      group('page', 1, ['test/page.test.ts']),
    ],
    maxWorkers: 3,
    maxConcurrency: 10,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    // The SDK tells of every attempt to reconnect.
    onConsoleLog: (text) => !text.includes('[Colyseus reconnection]'),
  },
};
