import { Component, type ComponentChildren } from 'preact'
import { printable, reasonFor } from '../svg/words.ts'

interface Props {
  readonly what: string
  /** When this changes, the children get another try. */
  readonly attempt: unknown
  readonly children: ComponentChildren
}

interface Failure {
  readonly attempt?: unknown
  readonly reason?: string
}

/** A forged log may hold events that make no sense. One panel then says so, and the audit stays in reach. */
export class ErrorBoundary extends Component<Props, Failure> {
  override componentDidCatch(error: unknown): void {
    this.setState({ attempt: this.props.attempt, reason: reasonFor(error) })
  }

  override render({ what, attempt, children }: Props, failure: Failure): ComponentChildren {
    if (failure.reason === undefined || failure.attempt !== attempt) return children
    return (
      <p class="problem" role="alert">
        The {what} cannot be shown: {printable(failure.reason)}
      </p>
    )
  }
}
