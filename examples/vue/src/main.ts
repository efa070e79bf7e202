import '@snake/element';
import '@snake/element/vue';
import { createApp } from 'vue';
import MazeRun from './maze-run.vue';

createApp(MazeRun).mount('#app');
