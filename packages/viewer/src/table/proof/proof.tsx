import { useState } from 'preact/hooks'
import { IconButton } from '../../shared/icons.tsx'
import { printable } from '../../svg/words.ts'
import { Sheet } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'

/** Opens what the player's own checks have found. */
export function ProofBadge() {
  const { watch } = useSession().seat
  const [open, setOpen] = useState(false)
  if (!watch) return null
  return (
    <>
      <IconButton
        icon={watch.alarms.length > 0 ? 'failed' : 'die'}
        label="The dice and your receipt"
        onClick={() => setOpen(true)}
      />
      {open && (
        <Sheet title="The dice and your receipt" onClose={() => setOpen(false)}>
          <p>{watch.receipt}</p>
        </Sheet>
      )}
    </>
  )
}

export function Alarms() {
  const [alarm] = useSession().seat.watch?.alarms ?? []
  return alarm ? (
    <p class="notice bad" role="alert">
      {printable(alarm)}
    </p>
  ) : null
}
