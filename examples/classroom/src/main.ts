import '@snake/element';
import { acceptDrops } from './files/drop.js';
import { mountPupilPage } from './pupil/page.js';
import { mountTeacherPage } from './teacher/page.js';

const pupilRoot = document.querySelector('.pupil') as HTMLElement;
const teacherRoot = document.querySelector('.teacher') as HTMLElement;
const pupil = mountPupilPage(pupilRoot);
let teacher: ReturnType<typeof mountTeacherPage> | undefined;
/** Only on demand, since it loads the last league and checks its bots. */
const teacherPage = () => (teacher ??= mountTeacherPage(teacherRoot));
const links = document.querySelectorAll<HTMLAnchorElement>('nav a');
const isTeaching = () => location.hash === '#teacher';

function showPage(): void {
  pupilRoot.hidden = isTeaching();
  teacherRoot.hidden = !isTeaching();
  if (isTeaching()) void teacherPage();
  for (const link of links) {
    link.ariaCurrent = (link.hash === '#teacher') === isTeaching() ? 'page' : null;
  }
}

/** Stays in one history entry, since that entry holds what the tab remembers. */
function goTo(hash: string): void {
  history.replaceState(history.state, '', hash);
  showPage();
}

for (const link of links) {
  link.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(link.hash);
  });
}
addEventListener('hashchange', showPage);
showPage();

acceptDrops(async (uploads) => {
  const [first] = uploads;
  if (first?.file && uploads.length === 1 && !isTeaching()) return pupil.openFile(first);
  goTo('#teacher');
  return (await teacherPage()).enterFiles(uploads);
});
