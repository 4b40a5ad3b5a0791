import { counted, crewName, listed, type State, serializeLog, shipName, sideName } from '@aerobrake/events'
import { audit, type Contribution, describeAudit } from '@aerobrake/replay'
import type { Watch } from '@aerobrake/table'
import { useState } from 'preact/hooks'
import { Icon } from '../../shared/icons.tsx'
import { saveFile } from '../../shared/save-file.ts'
import { printable } from '../../svg/words.ts'
import { Button } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { useStyles } from '../kit/styles.ts'
import css from './proof.css?raw'

function giverOf(state: State, { side, by }: Contribution): string {
  const names = by?.map((name) => {
    const [ship, crew] = name.split('/')
    return crew ? crewName(state, ship, crew) : shipName(state, ship)
  })
  return names?.length ? listed(names) : side ? sideName(side) : 'the host'
}

/** The host can add entropy in any name, so a player should know all whose names are on it. */
function giversIn(state: State, entropy: readonly Contribution[]): string {
  const givers = [...new Set(entropy.map((each) => giverOf(state, each)))]
  return givers.length > 0
    ? `Entropy is in the name of ${listed(givers)}. Each of those should be somebody who is playing.`
    : 'Nobody has added entropy yet.'
}

/** What this device has checked, and the files with which to check it elsewhere. */
export function Evidence({ watch: { alarms, audited, receipt } }: { watch: Watch }) {
  useStyles(css)
  const { seat, state, log } = useSession()
  const [whole, setWhole] = useState<readonly string[]>()
  const name = `${state.name} (${state.seat})`
  const auditAll = () => {
    const report = audit(log, { houseRules: seat.houseRules })
    setWhole([...describeAudit(report), giversIn(state, report.entropy)])
  }
  return (
    <div class="stack evidence">
      {alarms.map((alarm) => (
        <p key={alarm} class="evidence-alarm">
          <Icon name="failed" /> <span>{printable(alarm)}</span>
        </p>
      ))}
      {alarms.length === 0 && (
        <p class="evidence-sound">
          <Icon name="verified" />
          <span>
            Nothing wrong has been found. This device has audited {audited} of{' '}
            {counted(state.entries, 'entry', 'entries')}, as far as your side can see them.
          </span>
        </p>
      )}
      <p>
        {state.dice.mode === 'table'
          ? 'Real dice are taken as they were typed. '
          : 'It mixes fresh entropy into each of your commands, so nobody can choose their dice. '}
        It audits each phase as it ends, and keeps a receipt to show if history changes.
      </p>
      <div>
        <h3 class="eyebrow">Your receipt</h3>
        <code>{receipt}</code>
      </div>
      <div class="row">
        <Button icon="save" onClick={() => saveFile(`${name}.jsonl`, serializeLog(log), 'application/jsonl')}>
          Save the log
        </Button>
        <Button
          icon="save"
          onClick={() => saveFile(`${name} receipt.txt`, [receipt, ...alarms, ''].join('\n'), 'text/plain')}
        >
          Save the receipt
        </Button>
      </div>
      <p class="small">
        This page came from the host. To be sure, check both on a copy of Aerobrake that the host never
        touched.
      </p>
      {whole ? (
        whole.map((line) => (
          <p key={line} class="small">
            {printable(line)}
          </p>
        ))
      ) : (
        <Button kind="quiet" onClick={auditAll}>
          Show the whole audit
        </Button>
      )}
    </div>
  )
}
