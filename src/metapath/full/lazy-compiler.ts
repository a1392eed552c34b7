import { CalculatorNeeded, FullCompiler } from './compiler.ts';

/** Compiles without the libraries for decimals and durations, and only if an expression needs them, again with them. */
export async function withLeastCompiler<Result>(compile: (compiler: FullCompiler) => Result): Promise<Result> {
  try {
    return compile(new FullCompiler());
  } catch (error) {
    if (!(error instanceof CalculatorNeeded)) throw error;
  }
  const { CALCULATOR } = await import('./arithmetic/calculator.ts');
  return compile(new FullCompiler(CALCULATOR));
}
