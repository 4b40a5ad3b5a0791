// Node cannot import boardgame.io's folders, so the benchmark names their files.
declare module 'boardgame.io/dist/cjs/core.js' {
  export * from 'boardgame.io/core'
}
declare module 'boardgame.io/dist/cjs/internal.js' {
  export * from 'boardgame.io/internal'
}
declare module 'boardgame.io/dist/cjs/multiplayer.js' {
  export * from 'boardgame.io/multiplayer'
}
declare module 'boardgame.io/dist/cjs/server.js' {
  export * from 'boardgame.io/server'
}
