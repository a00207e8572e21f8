// Finds what a program touches of Foundry, by asking the compiler where each name is declared.
import ts from "typescript";

type Name = ts.Identifier | ts.StringLiteralLike;

// Where our own data begins: in the arguments of these functions, below these keys, and at these paths.
const TAKE_OUR_DATA = /^(SchemaField|renderTemplate|loadTemplates|call|callAll|set|mergeObject|deepClone|isEmpty)$/;
const HOLD_OUR_DATA = /^(system|actions|choices|default)$/;
const OUR_PATHS = /^(system|flags|chanceChange|houseRules|format|upgrade|actor|rules|visibility)\b/;

const isIn = (folder: string) => (node: ts.Node) => node.getSourceFile().fileName.includes(folder);
const isFoundrys = isIn("/foundry-vtt-types/src/");
const isJavaScripts = isIn("/typescript/lib/");

/** The outermost class, namespace or type around a declaration: `ChatMessage` for a field of its schema. */
function ownerOf(declaration: ts.Node): string | undefined {
  let owner: string | undefined;
  for (let node = declaration.parent; !ts.isSourceFile(node); node = node.parent) {
    const isNamed = ts.isClassLike(node) || ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
    const isNamespace = ts.isModuleDeclaration(node) && !(node.flags & ts.NodeFlags.GlobalAugmentation);
    if ((isNamed || isNamespace) && node.name && ts.isIdentifier(node.name)) owner = node.name.text;
  }
  return owner?.replace(/^(Base|Internal)/, "");
}

/** The uses in one file, as `Owner.member`. */
export function usesInScript(checker: ts.TypeChecker, file: ts.SourceFile): string[] {
  const uses = new Set<string>();
  const typeOf = (node: ts.Node) => checker.getTypeAtLocation(node);
  const alternatives = (type?: ts.Type) => (type?.isUnion() ? type.types : type ? [type] : []);
  const membersNamed = (type: ts.Type | undefined, name: string) =>
    alternatives(type).flatMap((each) => checker.getApparentType(each).getProperty(name) ?? []);
  const literalsOf = (node?: ts.Node) =>
    alternatives(node && typeOf(node)).flatMap((type) => (type.isStringLiteral() ? type.value : []));

  /** What a name destructures, fills in, overrides or refers to. */
  function symbolsAt(name: Name): ts.Symbol[] {
    const { parent, text } = name;
    if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) {
      if ((parent.propertyName ?? parent.name) === name) return membersNamed(typeOf(parent.parent), text);
    }
    if (ts.isObjectLiteralElement(parent) && parent.name === name && ts.isObjectLiteralExpression(parent.parent)) {
      return membersNamed(checker.getContextualType(parent.parent), text);
    }
    if (ts.isClassElement(parent) && parent.name === name && ts.isClassLike(parent.parent)) {
      const base = parent.parent.heritageClauses?.[0]?.types[0];
      const isStatic = ts.getCombinedModifierFlags(parent) & ts.ModifierFlags.Static;
      return base ? membersNamed(typeOf(isStatic ? base.expression : base), text) : [];
    }
    const symbol = checker.getSymbolAtLocation(name);
    return symbol ? [symbol] : [];
  }

  /** A method of ours stands for the one that it overrides, since it passes its arguments on. */
  function declarationsOf(name: Name): ts.Declaration[] {
    return symbolsAt(name)
      .flatMap((symbol) => symbol.declarations ?? [])
      .flatMap((each) =>
        ts.isMethodDeclaration(each) && ts.isIdentifier(each.name) && isIn("src/documents/")(each) && !isFoundrys(each)
          ? declarationsOf(each.name)
          : each,
      );
  }

  function foundryName(name: Name): string | undefined {
    const declarations = declarationsOf(name);
    const declaration = declarations.some(isJavaScripts) ? undefined : declarations.find(isFoundrys);
    return declaration && `${ownerOf(declaration) ?? "global"}.${name.text}`;
  }

  /** Going by its type finds the keys of an object however it was put together, and whether or not Foundry has them. */
  function addKeys(owner: string, type: ts.Type): void {
    for (const each of alternatives(type)) {
      const [element] = checker.isArrayType(each) ? checker.getTypeArguments(each as ts.TypeReference) : [];
      if (element) addKeys(owner, element);
      for (const key of each.getProperties()) {
        const written = key.declarations?.find((node) => ts.isObjectLiteralExpression(node.parent));
        if (!written || key.name === "chanceChange") continue;
        uses.add(`${owner}.${key.name}`);
        if (!HOLD_OUR_DATA.test(key.name)) addKeys(owner, checker.getTypeOfSymbol(key));
      }
    }
  }

  function addArguments({ expression, arguments: given }: ts.CallExpression | ts.NewExpression): void {
    const [first, second] = given ?? [];
    const written = expression.getText();
    const callee = ts.isPropertyAccessExpression(expression) ? expression.name : expression;
    if (/^(Reflect\.get|valueAt)$/.test(written)) {
      for (const path of literalsOf(second)) if (!OUR_PATHS.test(path)) uses.add(`read.${path}`);
    }
    const name = ts.isIdentifier(callee) && foundryName(callee);
    if (!name) return;
    const [owner = "", member = ""] = name.split(".");
    if (owner === "Hooks") for (const hook of literalsOf(first)) uses.add(`hook.${hook}`);
    if (member === "can") for (const permission of literalsOf(first)) uses.add(`permission.${permission}`);
    if (literalsOf(first).includes("core")) for (const key of literalsOf(second)) uses.add(`setting.core.${key}`);
    if (TAKE_OUR_DATA.test(member)) return;
    for (const argument of given ?? []) addKeys(member.endsWith("Field") ? "DataField" : owner, typeOf(argument));
  }

  function visit(node: ts.Node): void {
    const isType = ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node);
    if (isType || ts.isInterfaceDeclaration(node) || ts.isImportDeclaration(node)) return;
    const name = (ts.isIdentifier(node) || ts.isStringLiteralLike(node)) && foundryName(node);
    if (name) uses.add(name);
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) addArguments(node);
    if (ts.isPropertyDeclaration(node) && node.name.getText() === "DEFAULT_OPTIONS" && node.initializer) {
      addKeys("ApplicationV2", typeOf(node.initializer));
    }
    // A member of `game`, `ui` and the like that the typings lack, reached past the compiler.
    const isOnGlobal =
      ts.isPropertyAccessExpression(node) && /^(game|ui|canvas|foundry|CONFIG|CONST)\b[\w.?]*$/.test(node.getText());
    if (isOnGlobal && !checker.getSymbolAtLocation(node)?.declarations) uses.add(`read.${node.getText()}`);
    ts.forEachChild(node, visit);
  }

  visit(file);
  return [...uses].filter((use) => !use.startsWith("hook.schicksal-chance."));
}
