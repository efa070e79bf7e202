export default { test: { testTimeout: 60_000, expect: { poll: { timeout: 30_000 } } } };
