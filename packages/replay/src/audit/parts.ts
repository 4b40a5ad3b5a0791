/**
 * The parts of a roll that can be checked.
 * - `dice`: how many, and of how many sides.
 * - `faces`: what they showed.
 * - `needed`: its DC or chance.
 * - `result`: its success or failure.
 * - `consequences`: all that followed from it.
 */
export const PARTS = ['dice', 'faces', 'modifiers', 'needed', 'result', 'consequences'] as const
/** A part of a roll that can be checked. */
export type ProofPart = (typeof PARTS)[number]
