// The analyzer's own types describe its plugins, and leave out these two exports.
import type { AnalyzePhaseParams, Plugin } from '@custom-elements-manifest/analyzer';
import type { Package } from 'custom-elements-manifest';

declare module '@custom-elements-manifest/analyzer' {
  export const ts: AnalyzePhaseParams['ts'];
  export function create(input: {
    modules: AnalyzePhaseParams['node'][];
    plugins: Plugin[];
  }): Package;
}
