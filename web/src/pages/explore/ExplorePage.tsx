// The Explore pages. They are loaded on demand.

import { lazy, type ReactElement, Suspense } from 'react';
import { useView } from '../../state/store';
import { showPage } from '../../state/view';
import { AnalysisPage } from './AnalysisPage';
import { ComparePage } from './ComparePage';
import { PapersPage } from './PapersPage';
import { SchedulePage } from './schedule/SchedulePage';
import { SweepPage } from './sweep/SweepPage';
import './explore.css';

// These two bring the text editor with them.
const FormulaPage = lazy(() => import('./FormulaPage'));
const ProgramPage = lazy(() => import('./ProgramPage'));

const SideChannelsPage = lazy(() => import('./sidechannels/SideChannelsPage'));

const PAGES = [
  { id: 'schedule', title: 'Schedule', Page: SchedulePage },
  { id: 'formula', title: 'Formula', Page: FormulaPage },
  { id: 'program', title: 'Program', Page: ProgramPage },
  { id: 'compare', title: 'Compare', Page: ComparePage },
  { id: 'sweep', title: 'Design space', Page: SweepPage },
  { id: 'side-channels', title: 'Side channels', Page: SideChannelsPage },
  { id: 'analysis', title: 'Analysis', Page: AnalysisPage },
  { id: 'papers', title: 'Papers', Page: PapersPage },
] as const;

export default function ExplorePage(): ReactElement {
  const wanted = useView('page');
  const current = PAGES.find(({ id }) => id === wanted) ?? PAGES[0];
  return (
    <main className="explore">
      <nav className="pages" aria-label="Explore">
        {PAGES.map(({ id, title }) => (
          <button key={id} type="button" aria-pressed={id === current.id} onClick={() => showPage(id)}>
            {title}
          </button>
        ))}
      </nav>
      <Suspense>
        <current.Page />
      </Suspense>
    </main>
  );
}
