import type { ReactElement, SyntheticEvent } from 'react';
import { aboutOf } from '../../state/hardware';
import { useStore } from '../../state/store';

/** The link to the whole app, with the project as it stands. */
function wholeAppUrl(): string {
  return location.pathname + location.hash;
}

/** The address changes without this being drawn again, so a link is renewed as it is used. */
function renew({ currentTarget }: SyntheticEvent<HTMLAnchorElement>): void {
  currentTarget.href = wholeAppUrl();
}

/** What heads the app inside another page. */
export function EmbeddedHeader(): ReactElement {
  const summary = useStore((store) => store.run?.report.summary);
  const about = useStore((store) => aboutOf(store, summary?.design));
  return (
    <header className="embedded">
      <h1>{summary && `${about?.title} on ${summary.curve}`}</h1>
      <a href={wholeAppUrl()} target="_blank" rel="noreferrer" onClick={renew} onPointerDown={renew}>
        Open in Tauscope
      </a>
    </header>
  );
}
