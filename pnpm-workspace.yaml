packages:
  - packages/*
  - tests
  - bench

# A script run on a fresh clone installs first, so `pnpm test` is the only command needed.
verifyDepsBeforeRun: install

ignoredBuiltDependencies:
  - esbuild
