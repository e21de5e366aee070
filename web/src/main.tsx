import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { EMBEDDED } from './state/course';
import { start } from './state/startup';
import './styles/theme.css';
import './styles/controls.css';
import './styles/workbench.css';
import './styles/sidebar.css';
import './styles/screens.css';
import './styles/modes.css';
import { App } from './workbench/App';
import { Boundary } from './workbench/Boundary';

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
// The rest of the app is fetched for use offline once the first run is on screen. Where that fails, it needs a network.
start()
  .then(() => (EMBEDDED ? undefined : navigator.serviceWorker?.register('./service-worker.js')))
  .catch(() => {});
