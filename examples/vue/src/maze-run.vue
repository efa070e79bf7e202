<script setup lang="ts">
import type { SnakeEndDetail, SnakeGame } from '@snake/element';
import { computed, nextTick, ref, toRefs, useTemplateRef, watch } from 'vue';
import { progress, speeds, themes } from './progress.js';
import { stages, type Stage } from './stages.js';

const game = useTemplateRef<SnakeGame>('game');
const { index, theme, speed } = toRefs(progress);
const { times } = progress;
const score = ref(0);
const hasWon = ref(false);

const stage = computed(() => stages[index.value] as Stage);
const next = computed(() => stages[index.value + 1]);

function readScore() {
  score.value = game.value?.game.score ?? 0;
}

// A new speed replaces a finished game with a ready one, and no event says so.
watch(speed, readScore, { flush: 'post' });

function end({ status, elapsedMs }: SnakeEndDetail) {
  hasWon.value = status === 'won';
  if (hasWon.value) times[index.value] = Math.min(times[index.value] ?? Infinity, elapsedMs / 1000);
}

async function choose(chosen: number) {
  index.value = chosen;
  // A game under way keeps its rules. Once Vue has set the new ones, reset() takes them up.
  await nextTick();
  game.value?.reset();
  game.value?.focus();
  readScore();
}
</script>

<template>
  <h1>Maze Run</h1>

  <nav aria-label="Stages">
    <button
      v-for="({ name }, at) in stages"
      :key="name"
      :aria-current="at === index"
      :disabled="at > times.length"
      @click="choose(at)"
    >
      <b>{{ name }}</b>
      <small v-if="times[at]">{{ times[at].toFixed(1) }} s</small>
      <small v-else>{{ at > times.length ? 'Locked' : 'Open' }}</small>
    </button>
  </nav>

  <progress :value="score" :max="stage.rules.targetScore" aria-label="Food eaten" />

  <snake-game
    ref="game"
    autofocus
    grid-size="22x16"
    hud="score time"
    :rules="stage.rules"
    :theme
    :speed
    @snake-start="readScore"
    @snake-eat="readScore"
    @snake-end="end($event.detail)"
  >
    <!-- These are the element's own slots, so they take `slot`, not `v-slot`. -->
    <div slot="ready">
      <h2>{{ stage.name }}</h2>
      <p>Eat {{ stage.rules.targetScore }} apples.</p>
    </div>
    <div v-if="hasWon" slot="end">
      <h2>{{ next ? 'Stage cleared' : 'All five cleared' }}</h2>
      <button v-if="next" @click="choose(index + 1)">On to {{ next.name }}</button>
    </div>
  </snake-game>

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
