// Undoes a run's changes to the globals. A judge starts each run afresh, but here all runs share
// one worker.

/** The global object, and the built-in objects to which solutions add their helpers. */
const SHARED = [
  globalThis,
  Math,
  ...[Object, Array, String, Number, BigInt, Function, Map, Set].flatMap((it) => [
    it,
    it.prototype,
  ]),
];

/** @type {(object: object) => Map<string | symbol, PropertyDescriptor | undefined>} */
const propertiesOf = (object) =>
  new Map(
    Reflect.ownKeys(object).map((key) => [key, Object.getOwnPropertyDescriptor(object, key)]),
  );

/**
 * Makes added properties deletable. By default they are not, and a new sandbox for each run would
 * be slow.
 */
function keepRemovable() {
  const { defineProperty } = Object;
  Object.defineProperty = (object, key, property) => {
    const isAdded = SHARED.some((it) => it === object && !Object.hasOwn(it, key));
    return defineProperty(object, key, isAdded ? { ...property, configurable: true } : property);
  };
}

/** @type {() => () => boolean} Returns a function that restores the globals, and reports whether it could. */
export function saveGlobals() {
  const saved = SHARED.map(propertiesOf);
  keepRemovable();
  return () =>
    SHARED.every(
      (object, at) =>
        Reflect.ownKeys(object).every(
          (key) => saved[at].has(key) || Reflect.deleteProperty(object, key),
        ) && [...saved[at]].every(([key, was = {}]) => Reflect.defineProperty(object, key, was)),
    );
}
