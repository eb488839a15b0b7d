// Runs inside the paused program, where `exports` is supplied.

/** @param {unknown} variable @param {number} room */
exports.encode = (variable, room) => {
  let isPartial = false;
  // Not `instanceof`, which fails on a value from another global scope.
  /** @param {unknown} value */
  const kindOf = (value) => Object.prototype.toString.call(value).slice(8, -1);

  /** @param {unknown} value @param {number} depth @returns {unknown} */
  const plain = (value, depth) => {
    room--;
    if (typeof value === 'string') {
      const kept = value.slice(0, Math.max(room, 1));
      isPartial ||= kept.length < value.length;
      room -= Math.max(0, kept.length - 1);
      return kept;
    }
    if (typeof value === 'boolean' || Number.isFinite(value)) return value;
    if (value === undefined || value === null) return null;
    if (typeof value !== 'object') return typeof value === 'function' ? 'function' : String(value);
    if (depth > 3) return '…';
    const items = [];
    for (const item of itemsOf(value)) {
      if (room <= 0) {
        isPartial = true;
        break;
      }
      items.push(plain(item, depth + 1));
    }
    return items;
  };

  /** An object's fields are read by their descriptors, so that no getter runs. @param {object} value */
  const itemsOf = (value) => {
    if (kindOf(value) === 'Map') return /** @type {Map<unknown, unknown>} */ (value).keys();
    if (/Array$|^Set$/.test(kindOf(value))) return /** @type {Iterable<unknown>} */ (value);
    return Object.values(Object.getOwnPropertyDescriptors(value)).map((field) => field.value);
  };

  const items = plain(variable, 1);
  return JSON.stringify({ items, isPartial, isBag: !/Array$/.test(kindOf(variable)) });
};
