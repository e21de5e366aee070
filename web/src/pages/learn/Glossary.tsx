import type { ReactElement } from 'react';
import { GLOSSARY } from './entries';
import { Prose } from './Prose';

export function Glossary(): ReactElement {
  return (
    <main className="card learn">
      <h2>Glossary</h2>
      <dl className="glossary">
        {GLOSSARY.map(({ id, title, aliases, text }) => (
          <div key={id}>
            <dt>
              {title}{' '}
              <span className="muted">{aliases.filter((alias) => !/[a-z]{3}/.test(alias)).join(', ')}</span>
            </dt>
            <dd>
              <Prose text={text} />
            </dd>
          </div>
        ))}
      </dl>
    </main>
  );
}
