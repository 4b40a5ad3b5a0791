import { useState } from 'preact/hooks'
import { IconButton } from '../../shared/icons.tsx'
import { printable } from '../../svg/words.ts'
import { Sheet } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { Evidence } from './evidence.tsx'

const TITLE = 'The dice and your receipt'

/** Opens what the player's own checks have found. */
export function ProofBadge() {
  const { watch } = useSession().seat
  const [open, setOpen] = useState(false)
  if (!watch) return null
  return (
    <>
      <IconButton
        icon={watch.alarms.length > 0 ? 'failed' : 'verified'}
        label={TITLE}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Sheet title={TITLE} onClose={() => setOpen(false)}>
          <Evidence watch={watch} />
        </Sheet>
      )}
    </>
  )
}

/** It cannot be dismissed, so it is kept short enough to play under. */
export function Alarms() {
  const [alarm] = useSession().seat.watch?.alarms ?? []
  return alarm ? (
    <p class="notice bad" role="alert">
      {printable(alarm.split(/\.(?: |$)/, 1).join(''))}. Touch the warning sign for more.
    </p>
  ) : null
}
