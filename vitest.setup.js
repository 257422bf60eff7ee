import fc from 'fast-check';

// Property tests give the same verdict on every run. `pnpm explore` sets FC_SEED, which `fc.sample` follows too.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 20) });
