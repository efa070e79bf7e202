export default {
  base: './',
  server: { host: '127.0.0.1' },
  test: { testTimeout: 180_000 },
};
