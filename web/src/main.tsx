import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepForOffline } from './core/offline';
import { EMBEDDED } from './state/course';
import { start } from './state/startup';
import './styles/theme.css';
import './styles/controls.css';
import './styles/workbench.css';
import './styles/sidebar.css';
import './styles/screens.css';
import './styles/modes.css';
import { App } from './pages/App';
import { Boundary } from './ui/Boundary';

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

// Caching waits until the first run is on screen. Where it fails, the app needs a network and nothing else is lost.
start()
  .then(() => (import.meta.env.PROD && !EMBEDDED ? keepForOffline() : undefined))
  .catch(() => {});
