import ts from 'typescript';
import { argumentsOf, isForeign, isForeignClass, objectFlagsOf, propertiesOf } from './exposure.js';

const { TypeFlags, ObjectFlags } = ts;

/** Follows values from one type into another, and exposes whatever the types lose track of. */
export class Flows {
  #checker;

  /** @type {Map<ts.Type, Set<ts.Type>>} */
  #followed = new Map();

  /** @param {import('./exposure.js').Exposure} exposure */
  constructor(exposure) {
    this.exposure = exposure;
    this.#checker = exposure.checker;
  }

  /**
   * A value of the type `from` is used as one of the type `to`.
   * @param {ts.Type} from
   * @param {ts.Type} to
   */
  follow(from, to) {
    const followed = this.#followed.get(from) ?? new Set();
    if (from === to || followed.has(to) || !hasParts(from) || !hasParts(to)) return;
    this.#followed.set(from, followed.add(to));

    if (this.#isOpaque(to)) this.exposure.expose(from);
    else if (this.#isUnknown(from)) this.exposure.expose(to);
    else if (from.isUnion()) for (const member of this.#narrowed(from, to)) this.follow(member, to);
    else if (to.isUnion()) for (const member of this.#fitting(from, to)) this.follow(from, member);
    else if ((from.flags | to.flags) & TypeFlags.Instantiable) this.#followGeneric(from, to);
    else if (isForeignClass(from) && isForeignClass(to)) this.#followContents(from, to);
    else if (isObject(from) && isObject(to)) {
      this.#followProperties(from, to);
      this.#followEntries(from, to);
      this.#followCalls(from, to);
    }
  }

  /**
   * Whether the type says nothing of its values.
   * @param {ts.Type} type
   */
  #isUnknown(type) {
    return !!(type.flags & (TypeFlags.Any | TypeFlags.Unknown | TypeFlags.NonPrimitive));
  }

  /**
   * Whether anything fits the type, as it does `{}`.
   * @param {ts.Type} type
   */
  #isOpaque(type) {
    return (
      this.#isUnknown(type) ||
      (isObject(type) &&
        this.#checker.isTypeAssignableTo(this.#checker.getNonPrimitiveType(), type) &&
        !type.getProperties().length)
    );
  }

  /**
   * The members of a union that a cast or a guard lets through.
   * @param {ts.UnionType} from
   * @param {ts.Type} to
   */
  #narrowed({ types }, to) {
    const fitting = types.filter((member) => this.#checker.isTypeAssignableTo(member, to));
    return fitting.some(hasParts) ? fitting : types;
  }

  /**
   * The members of a union that a value can be. After a cast it may be any.
   * @param {ts.Type} from
   * @param {ts.UnionType} to
   */
  #fitting(from, { types }) {
    if (types.includes(from)) return [];
    const fitting = types.filter((member) => this.#checker.isTypeAssignableTo(from, member));
    return fitting.length ? fitting : types;
  }

  /**
   * Nothing is known of the shape of a type parameter, so the two are exposed together.
   * @param {ts.Type} from
   * @param {ts.Type} to
   */
  #followGeneric(from, to) {
    this.exposure.whenExposed(to, () => this.exposure.expose(from));
    this.exposure.whenExposed(from, () => this.exposure.expose(to));
    const constraint = from.flags & TypeFlags.Instantiable && from.getConstraint();
    if (constraint && !this.#isOpaque(constraint)) this.follow(constraint, to);
    else if (!(to.flags & TypeFlags.Instantiable) && isObject(to)) this.exposure.expose(from);
  }

  /**
   * From one container into another, such as a `Map` into an `Iterable` of pairs.
   * @param {ts.Type} from
   * @param {ts.Type} to
   */
  #followContents(from, to) {
    const checker = this.#checker;
    const given = argumentsOf(checker, from);
    const [first, ...rest] = argumentsOf(checker, to);
    if (!first) {
      this.exposure.expose(from);
      return;
    }
    const isUnpacked = checker.isTupleType(from) && !checker.isTupleType(to);
    const isMapToPairs =
      given.length === 2 &&
      !checker.isTupleType(from) &&
      from.symbol !== to.symbol &&
      checker.isTupleType(first);
    const taken = isMapToPairs ? argumentsOf(checker, first) : [first, ...(isUnpacked ? [] : rest)];
    given.forEach((each, i) => this.follow(each, taken[i] ?? first));
  }

  /**
   * @param {ts.Type} from
   * @param {ts.Type} to
   */
  #followProperties(from, to) {
    const { exposure } = this;
    const extras = new Map(propertiesOf(from).map((each) => [each.name, each]));
    for (const taken of propertiesOf(to)) {
      const given = extras.get(taken.name);
      extras.delete(taken.name);
      if (isForeign(taken) && (!given || isForeign(given))) continue;
      if (given) this.follow(this.#typeOf(given), this.#typeOf(taken));
      else this.#whenAnybodys(from, () => exposure.exposeProperty(taken));
    }

    // Plain data keeps the properties that its new type forgets, and shows them wherever it goes.
    if (isForeignClass(from) || isInstance(from)) return;
    for (const extra of extras.values()) {
      if (!isForeign(extra)) exposure.whenExposed(to, () => exposure.exposeProperty(extra));
    }
  }

  /**
   * Into a dictionary, whose keys anything may list.
   * @param {ts.Type} from
   * @param {ts.Type} to
   */
  #followEntries(from, to) {
    for (const { keyType, type: entry } of this.#checker.getIndexInfosOfType(to)) {
      this.exposure.exposeKeys(from);
      const given = this.#checker.getIndexInfosOfType(from);
      for (const { type } of given) this.follow(type, entry);
      if (!given.some((index) => index.keyType === keyType))
        this.#whenAnybodys(from, () => this.exposure.expose(entry));
      for (const each of propertiesOf(from)) {
        if (!isForeign(each)) this.follow(this.#typeOf(each), entry);
      }
    }
  }

  /**
   * Calls back if a value may hold more than its type says, put there by someone else.
   * @param {ts.Type} type
   * @param {() => void} follow
   */
  #whenAnybodys(type, follow) {
    if (objectFlagsOf(type) & ObjectFlags.ObjectLiteral) return;
    const isOurs = propertiesOf(type).every((each) => !isForeign(each));
    if (isOurs && !type.getStringIndexType() && !this.#isOpaque(type))
      this.exposure.whenExposed(type, follow);
    else follow();
  }

  /** @param {ts.Symbol} symbol */
  #typeOf(symbol) {
    return this.#checker.getTypeOfSymbol(symbol);
  }

  /**
   * Arguments flow against the function, and its result along with it.
   * @param {ts.Type} from
   * @param {ts.Type} to
   */
  #followCalls(from, to) {
    for (const given of from.getCallSignatures()) {
      for (const taken of to.getCallSignatures()) {
        given.parameters.forEach((_, i) =>
          this.follow(taken.getTypeParameterAtPosition(i), given.getTypeParameterAtPosition(i)),
        );
        this.follow(given.getReturnType(), taken.getReturnType());
      }
    }
  }
}

/**
 * Whether its values can have properties of their own.
 * @param {ts.Type} type
 */
const hasParts = (type) =>
  !!(
    type.flags &
    (TypeFlags.StructuredOrInstantiable |
      TypeFlags.Any |
      TypeFlags.Unknown |
      TypeFlags.NonPrimitive)
  );

/** @param {ts.Type} type */
const isObject = (type) => !!(type.flags & (TypeFlags.Object | TypeFlags.Intersection));

/** @param {ts.Type} type */
const isInstance = (type) => !!((type.getSymbol()?.flags ?? 0) & ts.SymbolFlags.Class);
