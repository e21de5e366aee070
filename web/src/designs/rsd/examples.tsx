import type { Example } from '../../panels/example';
import type { Place } from '../../run/places';
import { insidesOf, programming } from './programming';
import { Carries } from './views/Carries';
import { Occupancy } from './views/Occupancy';
import { Routing } from './views/Routing';
import { Shrinking } from './views/Shrinking';
import './views/rsd.css';

const TOY = { design: 'rsd', curve: 'P-16' };

/** Just before the end, every unit has done something. */
const late: Place = ({ last }) => last - 12;

export default [
  {
    name: 'listing',
    project: TOY,
    size: { width: 360, height: 330 },
    draw: ({ moment, details, size }) => programming.listing(moment, details, size),
  },
  {
    name: 'listing-naf',
    project: { ...TOY, parameters: { method: 'naf' } },
    size: { width: 360, height: 420 },
    draw: ({ moment, details, size }) => programming.listing(moment, details, size),
  },
  {
    name: 'carries',
    project: TOY,
    size: { width: 760, height: 170 },
    draw: ({ moment, size }) => {
      const addition = insidesOf(moment)?.addition;
      return addition && <Carries addition={addition} size={size} />;
    },
  },
  {
    name: 'occupancy',
    project: TOY,
    size: { width: 760, height: 170 },
    draw: ({ moment, details, size }) => (
      <Occupancy details={details} age={insidesOf(moment)?.product.age} size={size} />
    ),
  },
  {
    name: 'routing',
    project: TOY,
    size: { width: 760, height: 170 },
    draw: ({ moment, details, size }) => {
      const product = insidesOf(moment)?.product;
      return product && <Routing details={details} product={product} size={size} />;
    },
  },
  {
    name: 'shrinking',
    project: TOY,
    place: late,
    size: { width: 760, height: 170 },
    draw: ({ moment, size }) => {
      const quotient = insidesOf(moment)?.quotient;
      return quotient && <Shrinking quotient={quotient} size={size} />;
    },
  },
] satisfies Example<'rsd'>[];
