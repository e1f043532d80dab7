// The types that the service exports and the events that it declares, as the compiler sees them.
import { join } from 'node:path'
import { ROOT } from '@persona-core/dev/workspace'
import ts from 'typescript'

const SERVICE = join(ROOT, 'plugins/persona-state')

/** A line for each exported type, each of its members however nested, and each choice of a literal union. */
export function typeSurface(): string[] {
  const { config } = ts.readConfigFile(join(SERVICE, 'tsconfig.json'), ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, SERVICE)
  const entry = join(SERVICE, 'src/contract/index.ts')
  const program = ts.createProgram([entry], options)
  const checker = program.getTypeChecker()
  const exportsOf = (file: ts.SourceFile | undefined) => {
    const module = file && checker.getSymbolAtLocation(file)
    return module ? checker.getExportsOfModule(module) : []
  }
  const declaredType = (symbol: ts.Symbol) =>
    checker.getDeclaredTypeOfSymbol(
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    )

  /** `path` holds the types on the way here, so that a recursive type ends. */
  function membersOf(type: ts.Type, path: readonly ts.Type[]): string[] {
    if (type.flags & ts.TypeFlags.TypeParameter)
      return membersOf(type.getConstraint() ?? checker.getUnknownType(), path)
    if (type.isUnion()) return type.types.flatMap((choice) => membersOf(choice, path))
    if (type.isLiteral()) return [`=${type.value}`]
    if (path.includes(type)) return []
    const inside = (inner: ts.Type) => membersOf(inner, [...path, type])
    if (checker.isArrayType(type) || checker.isTupleType(type)) {
      return checker
        .getTypeArguments(type as ts.TypeReference)
        .flatMap(inside)
        .map((member) => `[]${member}`)
    }
    return type
      .getProperties()
      .filter(isOurs)
      .flatMap((property) => {
        // The persona is large, is part of every hook's input, and has lines of its own.
        const nested = property.name === 'persona' ? [] : inside(checker.getTypeOfSymbol(property))
        return ['', ...nested].map((member) => `.${property.name}${member}`)
      })
  }

  const exported = exportsOf(program.getSourceFile(entry))
  const cordis = exportsOf(
    program.getSourceFiles().find(({ fileName }) => /cordis\/.*index\.d\.ts$/.test(fileName)),
  )
  const events = cordis
    .filter(({ name }) => name === 'Events')
    .flatMap((symbol) => declaredType(symbol).getProperties())
  return [
    ...exported.flatMap((symbol) =>
      ['', ...membersOf(declaredType(symbol), [])].map((member) => `type ${symbol.name}${member}`),
    ),
    ...events.filter(isOurs).map(({ name }) => `event ${name}`),
  ]
}

/** Members of strings, of arrays and of libraries' types are not ours to keep. */
function isOurs({ declarations = [] }: ts.Symbol): boolean {
  return declarations.every((declaration) => !declaration.getSourceFile().fileName.includes('/node_modules/'))
}
