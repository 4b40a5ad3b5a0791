import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { commandLine } from './shell.ts'

test.each([
  [{ path: 'C:\\games\\friday.jsonl' }, 'C:/games/friday.jsonl'],
  [{ path: "D:\\Vey's games\\a & b.jsonl" }, `"D:/Vey's games/a & b.jsonl"`],
  [{ path: '-a.jsonl' }, './-a.jsonl'],
  ['free captains', '"free captains"'],
  ['@home', '"@home"'],
  ['007', '"007"'],
  ['12', '12'],
  ['9f86d081884c7d65', '9f86d081884c7d65'],
])('on Windows, %j is %s in every shell', (word, typed) => {
  expect(commandLine(['play', word], 'win32')).toBe(`aerobrake play ${typed}`)
})

test.each([
  ["it's $5", "'it''s $5'", `"it's $5"`],
  ['%PATH%', "'%PATH%'", '""^%"PATH"^%""'],
  ['a"b\\', `'a"b\\'`, '"a""b\\\\"'],
])('on Windows, %s is written once for each shell', (word, powerShell, cmd) => {
  expect(commandLine([word], 'win32')).toBe(
    `aerobrake ${powerShell} (in PowerShell), or aerobrake ${cmd} (in cmd.exe)`,
  )
})

test.skipIf(process.platform === 'win32')('a POSIX shell reads every word back', () => {
  const words = ['a b', "it's", '"$HOME" `id` \\', '*', '~', '#1', '50%!', 'a;b', 'Ünï', '-x', '1e3']
  const script = `aerobrake() { printf '%s\\n' "$@"; }; ${commandLine(words, 'linux')}`
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(`${words.join('\n')}\n`)
})
