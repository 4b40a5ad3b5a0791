declare module 'seedrandom/lib/xor128.js' {
  export default function xor128(
    seed: number,
    options: { state: { x: number; y: number; z: number; w: number } },
  ): { int32(): number }
}
