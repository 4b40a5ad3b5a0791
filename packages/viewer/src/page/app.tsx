import { parseLog } from '@aerobrake/events'
import { useEffect, useRef, useState } from 'preact/hooks'
import { printable, reasonFor } from '../svg/words.ts'
import { chronicleOf } from './chronicle.ts'
import { useTheme, useWindowEvent } from './hooks.ts'
import { Icon, IconButton } from './icons.tsx'
import { type OpenedLog, textOf } from './opened-log.ts'
import { Report } from './report.tsx'
import { Welcome } from './welcome.tsx'

const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))

export function App({ embedded, workerUrl }: { embedded?: string; workerUrl: string }) {
  const [theme, switchTheme] = useTheme()
  const [opened, setOpened] = useState<OpenedLog>()
  const [reading, setReading] = useState(embedded !== undefined)
  const [problem, setProblem] = useState<{ title: string; reason: string }>()
  const [hovering, setHovering] = useState(false)
  const picker = useRef<HTMLInputElement>(null)
  const latest = useRef(0)

  async function open(read: () => Promise<string> | string, file?: string) {
    const serial = ++latest.current
    setReading(true)
    try {
      const [text] = await Promise.all([read(), afterPaint()])
      if (serial !== latest.current) return
      const chronicle = chronicleOf(parseLog(text))
      // A link's roll belongs to the first log that the page shows.
      if (opened) history.replaceState(null, '', '#')
      setOpened({ chronicle, text, file, serial })
      setProblem(undefined)
    } catch (error) {
      setProblem({ title: `${file ?? 'The log in this page'} could not be opened`, reason: reasonFor(error) })
    }
    setReading(false)
  }
  const openFile = (file?: File) => file && open(() => textOf(file), file.name)
  const pick = () => picker.current?.click()

  useEffect(() => {
    if (embedded) open(() => embedded)
  }, [embedded])
  useWindowEvent('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    setHovering(true)
  })
  useWindowEvent('dragleave', (event) => setHovering(event.relatedTarget !== null && hovering))
  useWindowEvent('drop', (event) => {
    const file = event.dataTransfer?.files[0]
    if (file) event.preventDefault()
    setHovering(false)
    openFile(file)
  })

  const tools = (
    <>
      <IconButton icon="open" label="Open a log" onClick={pick} />
      <IconButton
        icon="theme"
        label={theme === 'dark' ? 'Use light colours' : 'Use dark colours'}
        onClick={switchTheme}
      />
    </>
  )
  return (
    <>
      {opened ? (
        <Report key={opened.serial} opened={opened} theme={theme} workerUrl={workerUrl} tools={tools} />
      ) : (
        <Welcome reading={reading} onPick={pick} />
      )}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          openFile(currentTarget.files?.[0])
          currentTarget.value = ''
        }}
      />
      {problem && (
        <div class="toast" role="alert">
          <Icon name="failed" />
          <div>
            <strong>{printable(problem.title)}</strong>
            {problem.reason.split('\n').map((line) => (
              <p key={line}>{printable(line)}</p>
            ))}
          </div>
          <IconButton icon="close" label="Dismiss" onClick={() => setProblem(undefined)} />
        </div>
      )}
      {(hovering || (opened && reading)) && (
        <div class="veil">{hovering ? 'Drop the log to open it' : 'Reading the log…'}</div>
      )}
    </>
  )
}
