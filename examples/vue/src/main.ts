import '@snake/element/arcade';
import '@snake/element/vue';
import { createApp } from 'vue';
import { carryOver } from './first-format.js';
import MazeRun from './maze-run.vue';

carryOver();
createApp(MazeRun).mount('#app');
