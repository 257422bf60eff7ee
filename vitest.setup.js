import fc from 'fast-check';

// Property tests give the same verdict on every run. Set FC_SEED to look elsewhere.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 20) });
