import { printable } from '../svg/words.ts'
import { type Blow, bySource, pointsOf, type Tally } from './tally.ts'

const MOST_ROWS = 12

/** Points lost to each source, with a bar like the timeline's: solid for hull and pale for shields. */
export function DamageTable({ tally, blows }: { tally: Tally; blows: readonly Blow[] }) {
  const all = bySource(tally, blows)
  const rest = all.slice(MOST_ROWS)
  const sum = (part: 'hull' | 'shields') => rest.reduce((total, loss) => total + loss[part], 0)
  const others = { key: '', name: `${rest.length} others`, hull: sum('hull'), shields: sum('shields') }
  const rows = rest.length > 1 ? [...all.slice(0, MOST_ROWS), others] : all
  const most = Math.max(...rows.map(pointsOf))
  return (
    <table class="damage-table">
      <thead>
        <tr>
          <th scope="col">Dealt by</th>
          <th scope="col">Shields</th>
          <th scope="col">Hull</th>
          <th scope="col">Total</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, name, hull, shields }) => (
          <tr key={key}>
            <th
              scope="row"
              style={{ '--hull': `${(100 * hull) / most}%`, '--all': `${(100 * (hull + shields)) / most}%` }}
            >
              {printable(name)}
            </th>
            <td>{shields}</td>
            <td>{hull}</td>
            <td>{hull + shields}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
