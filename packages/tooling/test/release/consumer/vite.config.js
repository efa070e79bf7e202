export default { build: { rollupOptions: { input: ['index.html', 'league.html'] } } };
