// Starts the app.

import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepForOffline } from './core/offline';
import { loadViews } from './designs';
import { App } from './pages/App';
import { EMBEDDED } from './state/course';
import { prepareRunsWith } from './state/running';
import { start } from './state/startup';
import { Boundary } from './ui/Boundary';
import './styles/index.css';

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <Boundary>
        <App />
      </Boundary>
    </StrictMode>,
  );
}

prepareRunsWith(({ details }) => loadViews(details.design));
// Caching waits until the first run is on screen. Where it fails, the app needs a network and nothing else is lost.
start()
  .then(() => (import.meta.env.PROD && !EMBEDDED ? keepForOffline() : undefined))
  .catch(() => {});
