import { useEffect, useState } from 'preact/hooks'
import { reasonFor } from '../../svg/words.ts'

/** A module that is fetched when it is first needed, or why it could not be. */
export function useLazy<Module>(load: () => Promise<Module>): { module?: Module; failure?: string } {
  const [loaded, setLoaded] = useState<{ module?: Module; failure?: string }>({})
  useEffect(() => {
    load().then(
      (module) => setLoaded({ module }),
      (error) => setLoaded({ failure: reasonFor(error) }),
    )
  }, [])
  return loaded
}
