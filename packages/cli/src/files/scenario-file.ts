import { dirname, isAbsolute, join } from 'node:path'
import { AerobrakeError, LIMITS } from '@aerobrake/events'
import { FileError, readText } from '@aerobrake/files'
import { readScenario, type ScenarioReading } from '@aerobrake/scenario'

/** Reads a scenario file, and the ship files that it names from its own folder. Throws an `AerobrakeError`. */
export function loadScenario(path: string): ScenarioReading {
  const load = (name: string) => {
    // A scenario typed on Windows still opens elsewhere.
    const relative = name.replaceAll('\\', '/')
    return textOf(isAbsolute(relative) ? relative : join(dirname(path), relative), LIMITS.shipFileLength)
  }
  return readScenario(textOf(path, LIMITS.scenarioLength), { file: path, load })
}

function textOf(file: string, limit: number): string {
  try {
    return readText(file, limit)
  } catch (error) {
    if (!(error instanceof FileError)) throw error
    throw new AerobrakeError('bad-scenario', [
      { file, path: [], message: error.message.replace(`${file}: `, '') },
    ])
  }
}
