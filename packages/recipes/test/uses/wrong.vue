<script setup lang="ts">
import '@snake/element/vue';
</script>

<template>
  <snake-game theme="drak" />
  <snake-game :rules="{ colls: 9 }" />
  <snake-game @snake-end="(event) => event.detail.points" />
</template>
