export default { test: { testTimeout: 120_000, expect: { poll: { timeout: 60_000 } } } };
