<script setup lang="ts">
import type { SnakeEndDetail } from '@snake/element';
import { bestTimeOf, keepIfBest, speed, speeds, theme, themes } from './player.js';
import { stages } from './stages.js';
import { PREFIX } from './stored.js';

function onEnd({ stage, elapsedMs }: SnakeEndDetail) {
  if (stage?.stars) keepIfBest(stage.name, elapsedMs / 1000);
}

/** Rounds up to a tenth, as the game's card does. */
function timeOf(stage: string) {
  const seconds = bestTimeOf(stage);
  return seconds ? `${(Math.ceil(seconds * 10) / 10).toFixed(1)} s` : '–';
}
</script>

<template>
  <h1>Maze Run</h1>

  <snake-game
    autofocus
    grid-size="22x16"
    hud="goal time"
    :storage="PREFIX"
    :stages
    :theme
    :speed
    @snake-end="onEnd($event.detail)"
  />

  <section aria-labelledby="times">
    <h2 id="times">Best times</h2>
    <dl>
      <div v-for="{ name } in stages" :key="name">
        <dt>{{ name }}</dt>
        <dd>{{ timeOf(name) }}</dd>
      </div>
    </dl>
  </section>

  <footer>
    <label>
      Theme
      <select v-model="theme">
        <option v-for="name in themes" :key="name">{{ name }}</option>
      </select>
    </label>
    <label>
      Speed
      <select v-model="speed">
        <option v-for="name in speeds" :key="name">{{ name }}</option>
      </select>
    </label>
  </footer>
</template>
