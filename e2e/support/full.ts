// What `npm test` leaves to `npm run test:full`.

export const IS_FULL = Boolean(process.env.TAUSCOPE_FULL);
