import * as z from 'zod/mini'

/** A schema that reads faster. Compiling makes code from strings, so `jitless` turns it off. Where the runtime forbids that, zod does without. */
export const compiled = <Schema extends z.ZodMiniType>(schema: Schema): Schema =>
  z.config().jitless ? schema : z.compile(schema)
