import fc from 'fast-check'

// A fixed seed keeps CI steady. Set FC_SEED to explore, and FC_RUNS to look harder.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 1), numRuns: Number(process.env.FC_RUNS ?? 60) })
