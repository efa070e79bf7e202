packages:
  - packages/*
  - examples/*

# No engineStrict: it has no exceptions, and Colyseus needs one. lockfile.test.ts holds the rule.
managePackageManagerVersions: false
pmOnFail: ignore

# The element's tag types extend these, and must find them from packages/element/types.
publicHoistPattern: ['@types/react', svelte, vue]

overrides:
  # The manifests use plain ranges, so that npm can install them from a tarball or a git URL.
  '@snake/contest': workspace:*
  '@snake/core': workspace:*
  '@snake/element': workspace:*
  # Later versions need Node 22.
  errorstacks: 2.4.1
  '@types/content-disposition': 0.5.9
  # Another TypeScript would give the load tester its own copy of the SDK, and it would count nothing.
  '@colyseus/loadtest>typescript': 6.0.3

allowBuilds:
  '@swc/core': false
  edgedriver: false
  esbuild: false
  geckodriver: false
  iframe-resizer: false
  msgpackr-extract: false
  rs-module-lexer: false
  unrs-resolver: false
