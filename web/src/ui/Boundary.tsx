import { Component, type ReactNode } from 'react';

/** Gives a sentence in place of a blank page, if a view fails or a part of the app cannot be fetched. */
export class Boundary extends Component<{ children: ReactNode }, { cause?: string }> {
  override state: { cause?: string } = {};

  static getDerivedStateFromError(thrown: unknown): { cause: string } {
    return { cause: thrown instanceof Error ? thrown.message : String(thrown) };
  }

  override render(): ReactNode {
    if (this.state.cause === undefined) return this.props.children;
    return (
      <main className="fatal" role="alert">
        <h1>This page cannot be shown</h1>
        <p>{this.state.cause}</p>
        <p>Reload it, or go back and then reload. The address keeps your work.</p>
      </main>
    );
  }
}
