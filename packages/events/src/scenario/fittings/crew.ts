import { described, flag } from '../../vocabulary/fields.ts'

export const crewFittings = {
  arcaneLaboratory: described("Helps a magic officer's actions.", flag),
  imperialShrine: described("Helps one of the captain's checks in each combat.", flag),
}
