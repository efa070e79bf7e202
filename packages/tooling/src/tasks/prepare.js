// npm runs this when it installs the repository from a git URL, and the build has to happen then.
// pnpm runs it after every install in the workspace, where building is left to `npm run setup`.
import { run } from '../run.js';

if (process.env.npm_execpath?.endsWith('npm-cli.js')) run('npm', ['run', 'build']);
