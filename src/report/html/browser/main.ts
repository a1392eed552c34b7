import { one } from './dom.ts';
import { unfoldForPrint } from './print.ts';
import { startReport } from './report.ts';

unfoldForPrint();
startReport(one(document.body, '.report'));
