import { listed } from '@aerobrake/events'
import { useEffect, useRef, useState } from 'preact/hooks'
import { useTheme, useWindowEvent } from '../shared/hooks.ts'
import { IconButton } from '../shared/icons.tsx'
import { reasonFor } from '../svg/words.ts'
import { linkWith, logNamedBy, nameLogInLinks } from './address.ts'
import { type Asked, Audit } from './audit.tsx'
import { type Brought, type BroughtLog, readFile, readText } from './brought.ts'
import { chronicleOf } from './chronicle.ts'
import { type Notice, Toast } from './notice.tsx'
import { fingerprintOf, type OpenedLog } from './opened-log.ts'
import { Report } from './report.tsx'
import { Welcome } from './welcome.tsx'

const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))

/** A file's name is left out for the log that came inside the page. */
type Named = Brought & { readonly file?: string }

export function App({ embedded, workerUrl }: { embedded?: string; workerUrl: string }) {
  const [theme, switchTheme] = useTheme()
  const [opened, setOpened] = useState<OpenedLog>()
  const [asked, ask] = useState<Asked>({})
  const [reading, setReading] = useState(embedded !== undefined)
  const [notice, setNotice] = useState<Notice>()
  const [hovering, setHovering] = useState(false)
  const picker = useRef<HTMLInputElement>(null)
  const latest = useRef(0)

  function show({ log, text }: BroughtLog, file?: string) {
    const chronicle = chronicleOf(log)
    if (file !== undefined) {
      nameLogInLinks(fingerprintOf(log))
      // A link belongs to the log that it names, or else to the first that the page shows.
      if (opened && logNamedBy(location.hash) !== fingerprintOf(log))
        history.pushState(null, '', linkWith({}))
    }
    setOpened({ chronicle, text, file, serial: ++latest.current })
    setNotice(undefined)
  }

  function take(things: readonly Named[]) {
    const [log, ...moreLogs] = things.filter((thing) => 'log' in thing)
    const [receipt, ...moreReceipts] = things.filter((thing) => 'receipt' in thing)
    const useless = things.find((thing) => 'problem' in thing)
    const spare = [...moreLogs, ...moreReceipts].map(({ file }) => file ?? '')
    // A receipt that came before any log is kept for the first.
    const next = receipt ? { receipt: receipt.receipt, dropped: true } : opened ? {} : asked
    if (log) show(log, log.file)
    if (log || (receipt && !(useless?.part && opened))) ask(next)
    if (useless) {
      const { file, problem, part } = useless
      const openPart = () => {
        if (part) show(part, file)
        ask(next)
      }
      const offer = part && { label: 'Open the part that is whole', take: openPart }
      setNotice({ title: `${file ?? 'The log in this page'} could not be opened`, text: problem, offer })
    } else if (spare.length)
      setNotice({
        title: `Left aside: ${listed(spare)}`,
        text: 'The page takes one log and one receipt at a time.',
      })
    else if (log || opened) setNotice(undefined)
    else
      setNotice({
        title: `${receipt?.file} is a receipt`,
        text: 'Now bring the log, and it will be checked against this.',
      })
  }

  async function open(read: () => Promise<Named[]> | Named[]) {
    const serial = ++latest.current
    setReading(true)
    await afterPaint()
    try {
      const things = await read()
      if (serial !== latest.current) return
      take(things)
    } catch (error) {
      setNotice({ title: 'The log could not be opened', text: reasonFor(error) })
    }
    setReading(false)
  }
  const openFiles = (list?: FileList | null) => {
    const files = [...(list ?? [])]
    const read = async (file: File) => ({ ...(await readFile(file)), file: file.name })
    if (files.length) open(() => Promise.all(files.map(read)))
  }
  const pick = () => picker.current?.click()

  useEffect(() => {
    if (embedded) open(() => [readText(embedded)])
  }, [embedded])
  useWindowEvent('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    setHovering(true)
  })
  useWindowEvent('dragleave', (event) => setHovering(event.relatedTarget !== null && hovering))
  useWindowEvent('drop', (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault()
    setHovering(false)
    openFiles(event.dataTransfer?.files)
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
        <Report
          key={opened.serial}
          opened={opened}
          theme={theme}
          audit={
            <Audit
              text={opened.text}
              asked={asked}
              onAsk={ask}
              sent={embedded !== undefined}
              workerUrl={workerUrl}
            />
          }
          tools={tools}
        />
      ) : (
        <Welcome reading={reading} onPick={pick} />
      )}
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          openFiles(currentTarget.files)
          currentTarget.value = ''
        }}
      />
      {notice && <Toast notice={notice} onDismiss={() => setNotice(undefined)} />}
      {(hovering || (opened && reading)) && (
        <div class="veil">{hovering ? 'Drop a log, a receipt, or both' : 'Reading…'}</div>
      )}
    </>
  )
}
