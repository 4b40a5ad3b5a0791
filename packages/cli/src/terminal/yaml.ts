import { Document, isCollection, visit } from 'yaml'
import { safeText } from './safe-text.ts'

/** A block for a scenario, laid out as people write them: what is nested `depth` deep goes on one line. */
export function yamlLines(value: object, depth: number): string[] {
  const document = new Document(value, { aliasDuplicateObjects: false })
  visit(document, {
    Collection(_, node, parents) {
      node.flow = parents.filter(isCollection).length >= depth && !node.items.some(isCollection)
    },
    Scalar(_, node) {
      // Only between double quotes does an escape read back as its character.
      if (typeof node.value === 'string' && safeText(node.value) !== node.value) node.type = 'QUOTE_DOUBLE'
    },
  })
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }).trimEnd().split('\n').map(safeText)
}
