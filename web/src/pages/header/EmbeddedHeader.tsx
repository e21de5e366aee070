import type { ReactElement } from 'react';
import { aboutOf } from '../../state/hardware';
import { useStore } from '../../state/store';

/** The link to the whole app, with the project as it stands. */
function wholeAppUrl(): string {
  return location.pathname + location.hash;
}

/** What heads the app inside another page. */
export function EmbeddedHeader(): ReactElement {
  const summary = useStore((store) => store.run?.report.summary);
  const about = useStore((store) => aboutOf(store, summary?.design));
  return (
    <header className="embedded">
      <h1>{summary && `${about?.title} on ${summary.curve}`}</h1>
      <a
        href={wholeAppUrl()}
        target="_blank"
        rel="noreferrer"
        onClick={({ currentTarget }) => currentTarget.setAttribute('href', wholeAppUrl())}
      >
        Open in Tauscope
      </a>
    </header>
  );
}
