import type { ReactElement } from 'react';
import { GLOSSARY } from './lessons';
import { Prose } from './Prose';

export function Glossary(): ReactElement {
  return (
    <main className="card learn">
      <h2>Glossary</h2>
      <dl className="glossary">
        {GLOSSARY.map(({ id, title, text }) => (
          <div key={id}>
            <dt>{title}</dt>
            <dd>
              <Prose text={text} />
            </dd>
          </div>
        ))}
      </dl>
    </main>
  );
}
