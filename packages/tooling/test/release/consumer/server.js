import '@snake/element';
import '@snake/element/lang/de';
import '@snake/element/lang/zh-TW.js';
import '@snake/element/react';
import { SnakeGame } from '@snake/element/class';

console.log(typeof SnakeGame.prototype.start);
