<script setup lang="ts">
import '@snake/element/vue';
</script>

<template>
  <snake-game
    class="game"
    grid-size="24x16"
    theme="dark"
    wrap
    :rules="{ tickMs: 100 }"
    @snake-end="(event) => event.detail.score.toFixed()"
  >
    <p slot="end">Again?</p>
  </snake-game>
</template>
