// Has Stryker leave alone what a rule says of itself, and how a map draws it. The generated reference holds that text.
const PROSE = new Set(['title', 'source', 'text', 'details', 'rulings', 'summary', 'inForce', 'look'])

function shouldIgnore(path) {
  const { key, value } = path.node
  // A modifier's `source` is an id.
  const isId = key?.name === 'source' && path.parent.properties?.some((each) => each.key?.name === 'value')
  return path.isObjectProperty() && value && PROSE.has(key.name) && !isId ? 'It is prose.' : undefined
}

export const strykerPlugins = [{ kind: 'Ignore', name: 'prose', value: { shouldIgnore } }]
