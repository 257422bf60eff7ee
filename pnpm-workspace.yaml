packages:
  - packages/*

# Lets `npx pnpm start` and `npx pnpm test` work in a fresh checkout.
verifyDepsBeforeRun: install
