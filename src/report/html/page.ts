export { renderHtml } from './report-file.tsx';
