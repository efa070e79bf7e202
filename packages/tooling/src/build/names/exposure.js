import ts from 'typescript';

const { TypeFlags, ObjectFlags, SignatureKind } = ts;

/** Which property names something outside the program can see, or a string can spell. */
export class Exposure {
  /** @type {Set<string>} */
  names = new Set();
  /** @type {Set<ts.Type>} */
  #exposed = new Set();
  /** @type {Map<ts.Type, (() => void)[]>} */
  #consequences = new Map();

  /** @param {ts.TypeChecker} checker */
  constructor(checker) {
    this.checker = checker;
  }

  /**
   * Exposes the names of a type's own properties.
   * @param {ts.Type} type
   */
  exposeKeys(type) {
    if (type.isUnionOrIntersection()) for (const member of type.types) this.exposeKeys(member);
    else if (type.flags & TypeFlags.Instantiable) this.expose(type);
    else if (type.flags & TypeFlags.Object && !isForeignClass(type)) {
      for (const { name } of type.getProperties()) this.names.add(name);
      for (const parameter of this.#parametersMappedBy(type)) this.expose(parameter);
    }
  }

  /**
   * Exposes every name that can be reached from a value of this type.
   * @param {ts.Type} type
   */
  expose(type) {
    if (this.#exposed.has(type)) return;
    this.#exposed.add(type);
    this.exposeKeys(type);
    for (const part of this.#partsOf(type)) this.expose(part);
    for (const follow of this.#consequences.get(type) ?? []) follow();
  }

  /** @param {ts.Symbol} property */
  exposeProperty(property) {
    this.names.add(property.name);
    this.expose(this.checker.getTypeOfSymbol(property));
  }

  /**
   * Calls back if the type is exposed, now or later.
   * @param {ts.Type} type
   * @param {() => void} follow
   */
  whenExposed(type, follow) {
    if (this.#exposed.has(type)) follow();
    else this.#consequences.set(type, [...(this.#consequences.get(type) ?? []), follow]);
  }

  /**
   * The type parameters whose keys a type such as `Partial<T>` will have.
   * @param {ts.Type} type
   */
  #parametersMappedBy(type) {
    if (!(objectFlagsOf(type) & ObjectFlags.Mapped)) return [];
    const mentioned = [...(type.aliasTypeArguments ?? [])];
    /** @param {ts.Node} node */
    const collect = (node) => {
      if (ts.isTypeReferenceNode(node)) mentioned.push(this.checker.getTypeAtLocation(node));
      node.forEachChild(collect);
    };
    type.symbol.declarations?.forEach(collect);
    return mentioned.filter((each) => each.flags & TypeFlags.Instantiable);
  }

  /**
   * @param {ts.Type} type
   * @returns {readonly ts.Type[]}
   */
  #partsOf(type) {
    const { checker } = this;
    if (type.isUnionOrIntersection()) return type.types;
    if (type.flags & TypeFlags.Instantiable) {
      const { objectType } = /** @type {Partial<ts.IndexedAccessType>} */ (type);
      const parts = [objectType, type.getConstraint(), ...(type.aliasTypeArguments ?? [])];
      return parts.filter((part) => !!part);
    }
    if (!(type.flags & TypeFlags.Object)) return [];
    if (isForeignClass(type)) return argumentsOf(checker, type);
    const signatures = [SignatureKind.Call, SignatureKind.Construct].flatMap((kind) =>
      checker.getSignaturesOfType(type, kind),
    );
    return [
      ...[...propertiesOf(type), ...signatures.flatMap(({ parameters }) => parameters)]
        .filter((symbol) => !isForeign(symbol) || signatures.length)
        .map((symbol) => checker.getTypeOfSymbol(symbol)),
      ...signatures.map((signature) => signature.getReturnType()),
      ...checker.getIndexInfosOfType(type).map((index) => index.type),
    ];
  }
}

/**
 * Its properties, without the `#private` ones.
 * @param {ts.Type} type
 */
export const propertiesOf = (type) =>
  type.getProperties().filter(({ name }) => !name.startsWith('#'));

/** @param {ts.Type} type */
export const objectFlagsOf = (type) =>
  type.flags & TypeFlags.Object ? /** @type {ts.ObjectType} */ (type).objectFlags : 0;

/**
 * The type arguments of a generic class, interface or tuple.
 * @param {ts.TypeChecker} checker
 * @param {ts.Type} type
 */
export function argumentsOf(checker, type) {
  if (!(objectFlagsOf(type) & ObjectFlags.Reference)) return [];
  const reference = /** @type {ts.TypeReference} */ (type);
  // After these comes the type of `this`.
  return checker.getTypeArguments(reference).slice(0, reference.target.typeParameters?.length ?? 0);
}

/**
 * Whether the platform or a library declares it.
 * @param {ts.Symbol | undefined} symbol
 */
export const isForeign = (symbol) =>
  !!symbol?.declarations?.some((node) => node.getSourceFile().isDeclarationFile);

/**
 * Whether it is a tuple, or a foreign class or interface. Our own types are only its arguments.
 * @param {ts.Type} type
 */
export const isForeignClass = (type) =>
  !!(objectFlagsOf(type) & (ObjectFlags.Reference | ObjectFlags.ClassOrInterface)) &&
  (!type.getSymbol() || isForeign(type.getSymbol()));
