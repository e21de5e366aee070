import type { ReactElement } from 'react';
import type { Problem } from '../../wasm/core';

export function Problems({ problems }: { problems: Problem[] }): ReactElement {
  return (
    <>
      {problems.map(({ cause, mend, position }) => (
        <p key={cause} className="problem" role="alert">
          {position && `Line ${position.line}, column ${position.column}: `}
          {cause} {mend}
        </p>
      ))}
    </>
  );
}
