/** Ends a run by naming every suite that had tests skipped, so that a green run shows what it did not check. */
export default class SkippedReporter {
  onTestRunEnd(modules) {
    const counts = new Map();
    for (const test of modules.flatMap((module) => [...module.children.allTests('skipped')])) {
      const suite = `${test.module.relativeModuleId}: ${test.fullName.split(' > ')[0]}`;
      counts.set(suite, (counts.get(suite) ?? 0) + 1);
    }
    if (counts.size > 0) console.log('Skipped:');
    for (const [suite, count] of counts) console.log(`${String(count).padStart(6)}  ${suite}`);
  }
}
