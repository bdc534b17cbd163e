import { shown } from './figures.js';

const ROW = 28;
const LONGEST_BAR = 210;

function panel(all, key, title, left) {
  const most = Math.max(...Object.values(all).map((figures) => figures[key]));
  const bars = Object.entries(all).map(([name, figures], row) => {
    const [width, top] = [Math.max(2, Math.round((LONGEST_BAR * figures[key]) / most)), 44 + row * ROW];
    const fill = name === 'Plotpoint' ? '#8f2d1c' : '#b3a284';
    return `<rect x="${left}" y="${top}" width="${width}" height="18" rx="2" fill="${fill}"/><text x="${left + width + 6}" y="${top + 14}">${shown(figures[key])}</text>`;
  });
  return [`<text x="${left}" y="28" font-weight="bold">${title}</text>`, ...bars];
}

export function chartOf(all) {
  const height = 52 + Object.keys(all).length * ROW;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 780 ${height}" font-family="sans-serif" font-size="13" fill="#2a2018">`,
    `<rect width="780" height="${height}" rx="8" fill="#fffaef"/>`,
    ...Object.keys(all).map((name, row) => `<text x="190" y="${58 + row * ROW}" text-anchor="end">${name}</text>`),
    ...panel(all, 'perSecond', 'Commands a second (more is better)', 200),
    ...panel(all, 'p50', 'Median ms (less is better)', 500),
    '</svg>\n',
  ].join('\n');
}
