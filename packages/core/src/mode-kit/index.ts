export * from '../definitions/distance.js';
export * from './cells.js';
export * from './food.js';
export * from './needs.js';
export * from './placing.js';
export * from './snakes.js';
