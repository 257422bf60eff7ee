import type { Report } from '@tallystone/views';

/** The libraries that draw charts are loaded only when a page is wanted. */
export async function pageOf(report: Report, style = ''): Promise<string> {
  const [{ reportPage }, { parseHTML }] = await Promise.all([
    import('@tallystone/views/report-page'),
    import('linkedom'),
  ]);
  return reportPage(report, parseHTML('<html></html>').document, style);
}
