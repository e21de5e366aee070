// Every example of a view on one page. Only `npm run dev` serves it.

import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import init from '../../wasm/core';
import { toggleTheme } from '../state/theme';
import { IconButton } from '../ui/Icon';
import { drawExample, EXAMPLES } from './collection';
import '../styles/index.css';
import './gallery.css';

function Gallery(): ReactElement {
  return (
    <main className="gallery">
      <header>
        <h1>The views, each on a toy run</h1>
        <IconButton icon="theme" label="Switch between light and dark" onClick={toggleTheme} />
      </header>
      {EXAMPLES.map(({ folder, example }) => {
        const title = [folder.match(/\w+$/)?.[0], example.name].filter(Boolean).join(': ');
        return (
          <section key={title} className="card panel" aria-label={title}>
            <header>
              <h2>{title}</h2>
            </header>
            <div className="content" style={example.size}>
              {drawExample(example)}
            </div>
          </section>
        );
      })}
    </main>
  );
}

await init();
const root = document.getElementById('root');
if (root) createRoot(root).render(<Gallery />);
