/** Ends a title, so that `npm test` runs some cases of a test and `npm run test:all` the rest. */
export const slowUnless = (isQuick) => (isQuick ? '' : ' @slow');
