import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag === 'snake-game';

export default {
  base: './',
  plugins: [vue({ template: { compilerOptions: { isCustomElement } } })],
  server: { host: '127.0.0.1' },
  test: { testTimeout: 120_000, expect: { poll: { timeout: 30_000 } } },
};
