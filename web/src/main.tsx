import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { start } from './state/actions';
import './styles/theme.css';
import './styles/controls.css';
import './styles/workbench.css';
import './styles/sidebar.css';
import './styles/screens.css';
import { App } from './workbench/App';

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
start();
