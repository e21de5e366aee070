import type { Example } from '../../panels/example';
import { ignore } from '../../panels/example';
import { Kernel } from '../../views/kernel/Kernel';
import { productsOf, sumsOf } from './forming';
import { Product } from './views/Product';
import './views/custom.css';

export default [
  {
    name: 'kernel',
    project: { design: 'custom', curve: 'M-8', parameters: { multipliers: 2 } },
    size: { width: 760, height: 140 },
    draw: ({ moment: { report }, details, size }) => {
      const { routines, lanes } = report.program;
      const step = routines[details.pipelined ?? -1];
      return step && <Kernel routine={step} lanes={lanes} size={size} cursor={9} onSelect={ignore} />;
    },
  },
  {
    name: 'product',
    project: { design: 'custom', curve: 'P-16' },
    size: { width: 360, height: 250 },
    draw: ({ moment, details: { columns }, size }) =>
      columns && (
        <Product
          columns={columns}
          product={productsOf(moment)[0]}
          sums={sumsOf(moment, 0, columns)}
          size={size}
        />
      ),
  },
] satisfies Example<'custom'>[];
